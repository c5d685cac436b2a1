import type { StoreDispatch } from '@mirqat/api-client';
import type { PageHead } from '@mirqat/domain';
import type { Speaker } from '@mirqat/ui-rtl';
import type { Params } from 'react-router-dom';
import type { Site } from './site';

export interface PreloadContext extends Speaker {
  dispatch: StoreDispatch;
  params: Params;
  url: URL;
  site: Site;
}

/** A route that exports this as its `handle` is also rendered on the server, as a signed-out visitor sees it. */
export interface ServerPage {
  /** Fetches what the page's hooks will ask for. If it throws, the browser renders the page instead. */
  preload: (context: PreloadContext) => Promise<PageHead & { status?: number }>;
}
