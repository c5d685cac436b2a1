import type { StoreDispatch } from '@mirqat/api-client';
import type { PageHead } from '@mirqat/domain';
import { asFailure, type Speaker } from '@mirqat/ui-rtl';
import type { Params } from 'react-router-dom';
import type { Site } from '../site/site';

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

/** The head of a page about one record, or a 404. Any other failure leaves the page to the browser. */
export function headOrNotFound<Data>(
  { data, error }: { data?: Data; error?: unknown },
  notFoundTitle: string,
  headOf: (data: Data) => PageHead,
): PageHead & { status?: number } {
  if (data) return headOf(data);
  if (asFailure(error)?.statusCode === 404) return { status: 404, title: notFoundTitle };
  throw new Error('The API did not give the page’s record', { cause: error });
}
