import { inspect } from 'node:util';
import { LRUCache } from 'lru-cache';
import type { RenderedPage, Renderer } from './types';

const KEEP_MS = 5000;
const MOST_PAGES = 200;
const MOST_RENDERS_AT_ONCE = 4;

/**
 * Rendering is costly, so a page is kept for a few seconds and shared by those who ask while it is being made. When
 * the host is busy or the API is down, the answer is null: the plain shell, which the browser fills.
 */
export function withPageCache(render: Renderer): Renderer {
  const pages = new LRUCache<string, Promise<RenderedPage | null>>({ max: MOST_PAGES, ttl: KEEP_MS });
  let rendering = 0;
  return (request) => {
    const key = JSON.stringify([request.url, request.look, request.config]);
    const kept = pages.get(key);
    if (kept) return kept;
    if (rendering >= MOST_RENDERS_AT_ONCE) return Promise.resolve(null);
    rendering++;
    const page = render(request)
      .catch((error: unknown) => {
        console.error(
          JSON.stringify({ level: 50, time: Date.now(), msg: 'Could not render a page', err: inspect(error) }),
        );
        return null;
      })
      .then((rendered) => {
        rendering--;
        // A course that is missing now may be approved in a moment.
        if (rendered?.status !== 200) pages.delete(key);
        return rendered;
      });
    pages.set(key, page);
    return page;
  };
}
