import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { alignLoopback, lookFromCookies, SESSION_COOKIE } from '@mirqat/domain';
import type { RequestHandler } from 'express';
import { appHeaders } from './api-proxy';
import { fillDocument } from './document';
import type { HostConfig } from './host-config';
import { withPageCache } from './page-cache';
import { siteStateReader } from './site-state';
import type { AppDefinition } from './types';

const API_TIMEOUT_MS = 3000;

/** Answers any path with the app's document, rendered on the server where the app offers that. */
export function pages(app: AppDefinition, hostConfig: HostConfig): RequestHandler {
  const template = readFileSync(join(app.clientDir, 'index.html'), 'utf8');
  const render = app.render && withPageCache(app.render);
  const { urls } = hostConfig.site;
  const api = { baseUrl: urls.api, headers: appHeaders(app.name, hostConfig), timeout: API_TIMEOUT_MS };
  const readSite = siteStateReader(api);

  return async (request, response) => {
    const publicUrl = (origin: string): string => alignLoopback(origin, request.hostname);
    const { cookie = '' } = request.headers;
    const hasSession = cookie.includes(`${SESSION_COOKIE}=`);
    const site = await readSite();
    const config = {
      storefrontUrl: publicUrl(urls.storefront),
      teacherUrl: publicUrl(urls.teacher),
      hasSession,
      firstLanguage: site.defaultLanguage,
    };
    const movedTo = app.redirect?.(request.url, config);
    if (movedTo) {
      response.redirect(movedTo);
      return;
    }
    const url = publicUrl(urls[app.name]) + request.url;
    const look = lookFromCookies(cookie, config.firstLanguage);
    const outcome = (await render?.({ url, look, config, api, settingsVersion: JSON.stringify(site) })) ?? null;
    const page = outcome === 'unavailable' ? null : outcome;
    // A browser fills the plain shell all the same, while a crawler must not keep it as the page.
    if (site.maintenanceMode && app.name !== 'admin') response.status(503).set({ 'Retry-After': '300' });
    else if (outcome === 'unavailable') response.status(503).set({ 'Retry-After': '5' });
    else response.status(page?.status ?? 200);
    response.set({ 'Cache-Control': 'no-cache' }).vary('Cookie');
    response.type('html').send(fillDocument(template, { url, language: look.language, config, site, page }));
  };
}
