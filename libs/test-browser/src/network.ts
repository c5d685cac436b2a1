/** A request as the server would see it. A JSON body is parsed. */
export interface SentRequest {
  /** The method and the path, such as `GET /api/courses/3`. An address on another site keeps its origin. */
  route: string;
  query: Record<string, string>;
  headers: Record<string, string>;
  body: unknown;
}

export class Reply {
  constructor(
    readonly status: number,
    readonly text: string | null,
    readonly headers: Headers,
  ) {}
}

export const reply = (status: number, body?: unknown, headers: Record<string, string> = {}): Reply =>
  body === undefined
    ? new Reply(status, null, new Headers(headers))
    : new Reply(status, JSON.stringify(body), new Headers({ 'content-type': 'application/json', ...headers }));

export const refusal = (statusCode: number, code: string, message: string, fields?: Record<string, string>): Reply =>
  reply(statusCode, { statusCode, code, message, fields });

export const list = (...items: unknown[]): Reply => reply(200, items, { 'x-total-count': String(items.length) });

/** The connection fails. The page cannot tell whether the server got the request. */
export const NO_ANSWER = reply(0);

/** A `Reply`, or the body of a 200. It may also be a promise of either, or a function of the request that gives one. */
type Answer = unknown;
type Responder = (request: SentRequest) => Answer;

const isResponder = (answer: Answer): answer is Responder => typeof answer === 'function';

/** An answer that stays on its way until the test calls `release`. */
export function held(): Promise<Answer> & { release: (answer: Answer) => void } {
  let release: (answer: Answer) => void = () => undefined;
  const answer = new Promise((resolve) => (release = resolve));
  return Object.assign(answer, { release });
}

/** Everything beyond the page's `fetch` and `XMLHttpRequest`. */
class Network {
  private readonly answers = new Map<string, Answer[]>();
  private requests: SentRequest[] = [];
  /** The routes that the page asked for and the test had no answer to. */
  readonly unexpected = new Set<string>();

  /** The answers are used in turn, and the last one from then on. They replace the route's earlier ones. */
  on(route: string, ...answers: Answer[]): void {
    this.answers.set(route, answers);
  }

  sent(route: string): SentRequest[] {
    return this.requests.filter((request) => request.route === route);
  }

  bodies(route: string): unknown[] {
    return this.sent(route).map(({ body }) => body);
  }

  reset(): void {
    this.answers.clear();
    this.unexpected.clear();
    this.requests = [];
  }

  async exchange(method: string, address: string, headers: Headers, body: unknown): Promise<Reply> {
    const { origin, pathname, searchParams } = new URL(address, location.href);
    const request: SentRequest = {
      route: `${method} ${origin === location.origin ? '' : origin}${pathname}`,
      query: Object.fromEntries(searchParams),
      headers: Object.fromEntries(headers),
      body: typeof body === 'string' && body ? JSON.parse(body) : body,
    };
    this.requests.push(request);
    const answers = this.answers.get(request.route);
    if (!answers) {
      this.unexpected.add(request.route);
      return NO_ANSWER;
    }
    const next = answers.length > 1 ? answers.shift() : answers[0];
    const answer = await (isResponder(next) ? next(request) : next);
    return answer instanceof Reply ? answer : reply(200, answer);
  }
}

export const network = new Network();
