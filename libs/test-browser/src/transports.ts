import { network, NO_ANSWER, type Reply } from './network';

/** Counts the pages that were closed. Like a real tab, a closed page sends nothing more and hears nothing more. */
let closedPages = 0;
let isConnected = false;

function exchange(...request: Parameters<typeof network.exchange>): Promise<Reply> {
  const page = closedPages;
  return new Promise((resolve, reject) => {
    if (isConnected) network.exchange(...request).then((answer) => page === closedPages && resolve(answer), reject);
  });
}

/** Node's `Request` takes neither a relative address nor jsdom's `AbortSignal`. */
class PageRequest extends Request {
  constructor(input: string | URL | Request, { signal, ...init }: RequestInit = {}) {
    super(input instanceof Request ? input : new URL(input, location.href).href, init);
    const own = signal ?? (input instanceof PageRequest ? input.signal : new AbortController().signal);
    Object.defineProperty(this, 'signal', { value: own });
  }
}

/** React passes it a form element, which Node's refuses, and then has no use for the result. */
class PageFormData extends FormData {
  constructor(_form?: HTMLFormElement) {
    super();
  }
}

class PageResponse extends Response {
  /** Node's own would make objects that fail the page's `instanceof Object`. */
  override json = async (): Promise<unknown> => JSON.parse(await this.text());
}

async function pageFetch(input: string | URL | Request, init?: RequestInit): Promise<Response> {
  const request = new PageRequest(input, init);
  const isForm = request.headers.get('content-type')?.startsWith('multipart/form-data');
  const body = isForm ? await request.formData() : await request.text();
  const { status, text, headers } = await new Promise<Reply>((resolve, reject) => {
    request.signal.addEventListener('abort', () => reject(new DOMException('Aborted', 'AbortError')));
    exchange(request.method, request.url, request.headers, body).then(resolve, reject);
  });
  if (status === 0) throw new TypeError('Failed to fetch');
  return new PageResponse(text, { status, headers });
}

/** As much of `XMLHttpRequest` as the uploads use. It reports no progress. */
class PageXhr extends EventTarget {
  readonly upload = new EventTarget();
  onload?: () => void;
  onerror?: (event: Event) => void;
  private method = '';
  private address = '';
  private readonly headers = new Headers();
  private answer = NO_ANSWER;
  private isAborted = false;

  get status(): number {
    return this.answer.status;
  }

  get responseText(): string {
    return this.answer.text ?? '';
  }

  get response(): unknown {
    return JSON.parse(this.answer.text ?? 'null') as unknown;
  }

  open(method: string, address: string): void {
    this.method = method;
    this.address = address;
  }

  setRequestHeader(name: string, value: string): void {
    this.headers.append(name, value);
  }

  getResponseHeader(name: string): string | null {
    return this.answer.headers.get(name);
  }

  send(body: unknown): void {
    void exchange(this.method, this.address, this.headers, body).then((answer) => {
      if (this.isAborted) return;
      this.answer = answer;
      if (answer.status === 0) this.onerror?.(new ProgressEvent('error'));
      else this.onload?.();
      this.dispatchEvent(new ProgressEvent('loadend'));
    });
  }

  abort(): void {
    this.isAborted = true;
    this.dispatchEvent(new ProgressEvent('loadend'));
  }
}

export function connect(): void {
  Object.assign(globalThis, {
    FormData: PageFormData,
    Request: PageRequest,
    fetch: pageFetch,
    XMLHttpRequest: PageXhr,
  });
  isConnected = true;
}

export function disconnect(): void {
  closedPages++;
  isConnected = false;
}
