import { FILE_URL_PREFIX } from '@mirqat/domain';

/** What stands before an address in `![…](address)`, and in the `[name]: address` that `![…][name]` refers to. */
const LEAD = String.raw`\][(:]\s{0,20}<?`;
const ADDRESS = new RegExp(String.raw`(${LEAD})(https?://[^/\s]{1,300})?${FILE_URL_PREFIX}([\w-]+)`, 'g');

/** The codes of the files that these Markdown texts show or link to. */
export const codesIn = (texts: (string | null)[]): string[] => [
  ...new Set(texts.flatMap((text) => Array.from(text?.matchAll(ADDRESS) ?? [], ([, , , code = '']) => code))),
];

export const withoutOrigins = (markdown: string, origins: string[]): string =>
  markdown.replace(ADDRESS, (whole, lead: string, origin: string | undefined, code: string) =>
    origin && origins.includes(origin) ? lead + FILE_URL_PREFIX + code : whole,
  );
