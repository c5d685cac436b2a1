import { inspect } from 'node:util';
import { LRUCache } from 'lru-cache';
import type { RenderedPage, Renderer, RenderRequest } from './types';

const KEEP_MS = 5000;
const MOST_PAGES = 200;
/** A render mostly waits for the API, so this bounds memory and the API's queue rather than processor time. */
const MOST_RENDERS_AT_ONCE = 64;

/** Null for a page that only the browser renders. */
type Outcome = RenderedPage | null | 'unavailable';

/** Rendering is costly, so a page is kept for a few seconds and shared by those who ask while it is being made. */
export function withPageCache(render: Renderer): (request: RenderRequest) => Promise<Outcome> {
  const pages = new LRUCache<string, Promise<Outcome>>({ max: MOST_PAGES, ttl: KEEP_MS });
  let rendering = 0;

  async function renderOnce(key: string, request: RenderRequest): Promise<Outcome> {
    rendering++;
    try {
      const page = await render(request);
      // A course that is missing now may be approved in a moment.
      if (page?.status !== 200) pages.delete(key);
      return page;
    } catch (error) {
      pages.delete(key);
      console.error(
        JSON.stringify({ level: 50, time: Date.now(), msg: 'Could not render a page', err: inspect(error) }),
      );
      return 'unavailable';
    } finally {
      rendering--;
    }
  }

  return (request) => {
    const key = JSON.stringify([request.url, request.look, request.config, request.settingsVersion]);
    const kept = pages.get(key);
    if (kept) return kept;
    if (rendering >= MOST_RENDERS_AT_ONCE) return Promise.resolve('unavailable');
    const page = renderOnce(key, request);
    pages.set(key, page);
    return page;
  };
}
