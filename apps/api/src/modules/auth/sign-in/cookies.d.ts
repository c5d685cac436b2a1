// The two packages with which express-session reads its cookie. They come without types.
declare module 'cookie' {
  export function parse(header: string): Record<string, string | undefined>;
}

declare module 'cookie-signature' {
  export function unsign(signed: string, secret: string): string | false;
}
