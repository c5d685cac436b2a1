const STORAGE_NAME = 'mirqat.unanswered';

/** The key of each request that has had no answer, by its digest. It outlives a reload, which is how people retry. */
let unanswered: Record<string, string | undefined> | undefined;

function change(edit: (keys: Record<string, string | undefined>) => Record<string, string | undefined>): void {
  try {
    unanswered ??= JSON.parse(sessionStorage.getItem(STORAGE_NAME) ?? '{}') as Record<string, string>;
  } catch {
    unanswered = {};
  }
  unanswered = edit(unanswered);
  try {
    sessionStorage.setItem(STORAGE_NAME, JSON.stringify(unanswered));
  } catch {
    // Storage can be full or switched off. The keys then last as long as the page.
  }
}

/** Short on purpose: it only tells this tab's few requests apart, and gives away nothing that was typed. */
function digestOf(request: unknown): number {
  const text = JSON.stringify(request, (_name, value: unknown) =>
    value instanceof File ? [value.name, value.size, value.lastModified] : value,
  );
  let digest = 0;
  for (let index = 0; index < text.length; index++) digest = Math.imul(digest ^ text.charCodeAt(index), 16_777_619);
  return digest;
}

/** Sends a request that creates something, with the `Idempotency-Key` of its last try if that one did not succeed. */
export async function withRetryKey<Result extends { data?: unknown; error?: unknown }>(
  request: unknown,
  send: (key: string) => Result | PromiseLike<Result>,
): Promise<Result> {
  const digest = digestOf(request);
  const fresh = crypto.getRandomValues(new Uint32Array(4)).join('-');
  change((keys) => ({ [digest]: fresh, ...keys }));
  const result = await send(unanswered?.[digest] ?? fresh);
  // Any refusal, such as an expired sign-in, leaves open what became of an earlier try.
  if (!result.error) change(({ [digest]: _answered, ...keys }) => keys);
  return result;
}

/** After a deletion, the same request may be meant to make the thing again. */
export const forgetRetryKeys = (): void => change(() => ({}));
