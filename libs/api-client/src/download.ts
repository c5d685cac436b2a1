import { failureFrom, languageHeader, type ApiFailure } from './base-api';

const KEEP_FOR_SAVING_MS = 60_000;

/** A name outside ASCII comes encoded, beside a plain one that has question marks in its place. */
function nameIn(disposition: string): string {
  const encoded = /filename\*=UTF-8''([^;]+)/i.exec(disposition)?.[1];
  return encoded ? decodeURIComponent(encoded) : (/filename="?([^";]+)/.exec(disposition)?.[1] ?? '');
}

/** Saves what a route answers, under the name that it gives. Resolves to the failure, if there was one. */
export async function downloadFile(url: string): Promise<ApiFailure | null> {
  try {
    const answer = await fetch(url, { headers: languageHeader() });
    if (!answer.ok) return failureFrom(answer.status, await answer.json());
    const href = URL.createObjectURL(await answer.blob());
    const download = nameIn(answer.headers.get('content-disposition') ?? '');
    Object.assign(document.createElement('a'), { href, download }).click();
    setTimeout(() => URL.revokeObjectURL(href), KEEP_FOR_SAVING_MS);
    return null;
  } catch {
    return failureFrom(0, null);
  }
}
