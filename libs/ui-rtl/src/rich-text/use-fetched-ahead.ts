import { useEffect } from 'react';
import { MATHS_FONT, PARTS } from './parts';
import { pictureAddress } from './picture-address';

/** Parsing an exam's texts in one go would freeze a phone. */
const WORK_MS = 12;

async function fetchAhead(texts: string[], held: Map<string, HTMLImageElement>, signal: AbortSignal): Promise<void> {
  await PARTS.markdown.load();
  const parser = PARTS.markdown.read();
  if (typeof parser === 'string') return;
  let restedAt = performance.now();
  for (const text of texts) {
    if (signal.aborted) return;
    const { parts, pictures } = parser.needsOf(text);
    for (const name of parts) void PARTS[name].load();
    if (parts.some((name) => name !== 'code')) void MATHS_FONT.load();
    for (const src of pictures.map(pictureAddress))
      if (!held.has(src)) held.set(src, Object.assign(new Image(), { src }));
    if (performance.now() - restedAt < WORK_MS) continue;
    await new Promise((resolve) => setTimeout(resolve));
    restedAt = performance.now();
  }
}

/** Fetches the code, the font and the pictures of Markdown that is shown later, when there may be no connection. */
export function useFetchedAhead(texts: string[]): void {
  // The list is made anew at each render, so it is compared by its content.
  const joined = [...new Set(texts)].join('\0');
  useEffect(() => {
    if (!joined) return undefined;
    const fetching = new AbortController();
    // A private picture is asked for again at each showing, unless the page still holds it.
    const held = new Map<string, HTMLImageElement>();
    void fetchAhead(joined.split('\0'), held, fetching.signal);
    return () => {
      fetching.abort();
      held.clear();
    };
  }, [joined]);
}
