import { UNSENT_RECORDINGS } from '@mirqat/ui-rtl';

const NAME_HEADER = 'x-file-name';

/** Storage can be full, switched off or absent. The recording then lasts as long as the page. */
async function withStore<Result>(work: (store: Cache) => Promise<Result>): Promise<Result | null> {
  try {
    return await work(await caches.open(UNSENT_RECORDINGS));
  } catch {
    return null;
  }
}

const addressOf = (shelf: string, file?: File): string => `/${UNSENT_RECORDINGS}/${shelf}/${file?.lastModified ?? ''}`;

/** Keeps a recording on this device until it is uploaded. `shelf` names its owner and what it is for. */
export async function keepRecording(shelf: string, file: File): Promise<void> {
  const headers = { 'content-type': file.type, [NAME_HEADER]: encodeURIComponent(file.name) };
  await withStore((store) => store.put(addressOf(shelf, file), new Response(file, { headers })));
}

export async function forgetRecording(shelf: string, file: File): Promise<void> {
  await withStore((store) => store.delete(addressOf(shelf, file)));
}

/** Each keeps its date, so that a retry after a reload is known to be the same upload. */
export async function keptRecordings(shelf: string): Promise<File[]> {
  const files = await withStore(async (store) => {
    const found: File[] = [];
    for (const request of await store.keys()) {
      const date = request.url.split(addressOf(shelf))[1];
      const kept = date && (await store.match(request));
      if (!kept) continue;
      const sound = await kept.blob();
      const name = decodeURIComponent(kept.headers.get(NAME_HEADER) ?? '');
      found.push(new File([sound], name, { type: sound.type, lastModified: Number(date) }));
    }
    return found;
  });
  return files ?? [];
}
