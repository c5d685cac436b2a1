import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { alignLoopback, lookFromCookies, SESSION_COOKIE } from '@mirqat/domain';
import type { RequestHandler } from 'express';
import { LRUCache } from 'lru-cache';
import { appHeaders } from './api-proxy';
import { fillDocument } from './document';
import type { HostConfig } from './host-config';
import { PackedDocument } from './packed-document';
import { pageCache, type Page } from './page-cache';
import { siteStateReader } from './site-state';
import { withoutTrackingTags } from './tracking-tags';
import { takingTurns } from './turns';
import type { AppDefinition, RenderedPage } from './types';

const API_TIMEOUT_MS = 3000;
const MOST_SHELLS = 32;

/** Answers any path with the app's document, rendered on the server where the app offers that. */
export function pages(app: AppDefinition, hostConfig: HostConfig): RequestHandler {
  const template = readFileSync(join(app.clientDir, 'index.html'), 'utf8');
  const { urls } = hostConfig.site;
  const api = { baseUrl: urls.api, headers: appHeaders(app.name, hostConfig), timeout: API_TIMEOUT_MS };
  const readSite = siteStateReader(api, hostConfig.caches);
  const [pageFor, inTurn] = [pageCache(hostConfig.caches), takingTurns()];
  // A shell's key holds all that it is made of, so it never goes stale.
  const shells = new LRUCache<string, PackedDocument, () => PackedDocument>({
    max: MOST_SHELLS,
    memoMethod: (_key, _old, { context: make }) => make(),
  });

  return async (request, response) => {
    const { hostname } = request;
    const publicUrl = (origin: string): string => alignLoopback(origin, hostname);
    const { cookie = '' } = request.headers;
    const { site, version } = await readSite();
    const config = {
      storefrontUrl: publicUrl(urls.storefront),
      teacherUrl: publicUrl(urls.teacher),
      hasSession: cookie.includes(`${SESSION_COOKIE}=`),
      firstLanguage: site.defaultLanguage,
    };
    const movedTo = app.redirect?.(request.url, config);
    if (movedTo) {
      response.redirect(movedTo);
      return;
    }
    const url = publicUrl(urls[app.name]) + withoutTrackingTags(request.url);
    const look = lookFromCookies(cookie, config.firstLanguage);
    const pack = (page: RenderedPage | null): PackedDocument =>
      new PackedDocument(fillDocument(template, { url, language: look.language, config, site, page }));
    async function render(): Promise<Page | null> {
      // The API's limits must count the visitor, or one of them could use up the host's share for everyone.
      const headers = { ...api.headers, ...(request.ip && { 'x-forwarded-for': request.ip }) };
      const page = await app.render?.({ url, look, config, api: { ...api, headers }, inTurn });
      return page ? { status: page.status, document: pack(page) } : null;
    }

    const variant = JSON.stringify([look, config, version]);
    const outcome = app.render ? await pageFor(variant + url, render) : null;
    const page = outcome === 'unavailable' ? null : outcome;
    const isMissing = outcome === 'unavailable' && !(await app.isBrowserOnly?.(url).catch(() => false));
    // A browser fills the plain shell all the same, while a crawler must not keep it as the page.
    if (site.maintenanceMode && app.name !== 'admin') response.status(503).set({ 'Retry-After': '300' });
    else if (isMissing) response.status(503).set({ 'Retry-After': '5' });
    else response.status(page?.status ?? 200);
    await (page?.document ?? shells.memo(variant, { context: () => pack(null) })).send(request, response);
  };
}
