import { IDEMPOTENCY_HEADER, SIGNED_OUT_EVENT } from '@mirqat/domain';
import {
  createApi,
  fetchBaseQuery,
  type BaseQueryFn,
  type FetchArgs,
  type FetchBaseQueryError,
} from '@reduxjs/toolkit/query/react';
import { idleHeader } from './presence';
import { forgetRetryKeys, withRetryKey } from './retry-keys';

/** The API's error shape. When no such answer came, `statusCode` may be 0 and there is no message. */
export interface ApiFailure {
  statusCode: number;
  code: string;
  message?: string;
  fields?: Record<string, string>;
  current?: unknown;
}

/** How a store on the server reaches the API. In a browser there is none: it calls its own origin. */
export interface ServerAccess {
  baseUrl: string;
  headers: Record<string, string>;
  timeout: number;
}

export function failureFrom(statusCode: number, body: unknown): ApiFailure {
  return body instanceof Object && 'code' in body && 'statusCode' in body
    ? (body as ApiFailure)
    : { statusCode, code: 'NO_ANSWER' };
}

export const languageHeader = (): Record<string, string> => ({ 'accept-language': document.documentElement.lang });

/** A body with a file in it travels as a multipart form. */
function encode(body: unknown): unknown {
  const entries = Object.entries((body ?? {}) as Record<string, string | Blob | undefined>);
  if (!entries.some(([, value]) => value instanceof Blob)) return body;
  const form = new FormData();
  for (const [name, value] of entries) if (value !== undefined) form.append(name, value);
  return form;
}

/** Not given as default headers, which a request with any of its own would replace. */
function addPageHeaders(headers: Headers): void {
  for (const [name, value] of Object.entries({ ...languageHeader(), ...idleHeader() })) headers.set(name, value);
}

const statusOf = ({ status }: FetchBaseQueryError): number => (typeof status === 'number' ? status : 0);

const baseQuery: BaseQueryFn<FetchArgs, unknown, ApiFailure> = async (request, api, options) => {
  const { server } = api.extra as { server?: ServerAccess };
  const send = fetchBaseQuery(server ?? { baseUrl: '/', prepareHeaders: addPageHeaders });
  // A playback report may be the last thing that a closing tab does.
  const keepalive = api.endpoint === 'reportPlayback';
  const sendWith = (headers: FetchArgs['headers']): ReturnType<typeof send> =>
    send({ ...request, headers, body: encode(request.body), keepalive }, api, options);
  const { data, error, meta } = await (IDEMPOTENCY_HEADER in (request.headers ?? {})
    ? withRetryKey(request, (key) => sendWith({ [IDEMPOTENCY_HEADER]: key }))
    : sendWith(request.headers));
  if (request.method === 'DELETE' && !error) forgetRetryKeys();
  if (error?.status === 401 && !server) dispatchEvent(new Event(SIGNED_OUT_EVENT));
  // Being signed out is an answer, not a failure.
  if (error?.status === 401 && api.endpoint === 'getCurrentUser') return { data: null };
  if (error) return { error: failureFrom(statusOf(error), error.data) };
  const total = meta?.response?.headers.get('x-total-count');
  return { data: total ? { items: data, total: Number(total) } : data };
};

/** Other people change the data too, so a screen that opens reloads what is older than this. */
const FRESH_SECONDS = 10;

export const baseApi = createApi({ baseQuery, refetchOnMountOrArgChange: FRESH_SECONDS, endpoints: () => ({}) });
