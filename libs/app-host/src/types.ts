import type { AppName, Look, PageHead, RuntimeConfig } from '@mirqat/domain';

export interface RenderRequest {
  /** The page's public address. */
  url: string;
  look: Look;
  config: RuntimeConfig;
  /** For the part of a render that blocks the process. */
  inTurn: <Result>(work: () => Result) => Promise<Result>;
  /** Carries no cookie, so what is rendered is always the signed-out view. */
  api: { baseUrl: string; headers: Record<string, string>; timeout: number };
}

export interface RenderedPage {
  status: number;
  siteName: string;
  head: PageHead;
  styleTags: string;
  html: string;
  state: unknown;
}

/** Gives null for a page that only the browser renders. */
export type Renderer = (request: RenderRequest) => Promise<RenderedPage | null>;

export interface AppDefinition {
  name: AppName;
  clientDir: string;
  render?: Renderer;
  /** Whether `render` gives null for this address, so that a busy host does not call its shell a failure. */
  isBrowserOnly?: (url: string) => Promise<boolean>;
  /** For an app with public pages: those that the API does not list, and the prefixes that crawlers should skip. */
  crawling?: { fixedPaths: string[]; privatePaths: string[] };
  /** Where a path of this host has moved to, if it has. */
  redirect?: (pathAndQuery: string, config: RuntimeConfig) => string | null;
}
