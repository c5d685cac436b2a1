import { escapeHtml } from '@mirqat/domain';
import { Router } from 'express';
import { LRUCache } from 'lru-cache';
import { appHeaders } from './api-proxy';
import type { HostConfig } from './host-config';
import type { AppDefinition } from './types';

const KEEP_SITEMAP_MS = 5 * 60 * 1000;
const API_TIMEOUT_MS = 10_000;

interface SitemapEntry {
  path: string;
  updatedAt?: string;
}

function sitemapOf(origin: string, entries: SitemapEntry[]): string {
  const urls = entries.map(
    ({ path, updatedAt }) =>
      `<url><loc>${escapeHtml(origin + path)}</loc>${updatedAt ? `<lastmod>${updatedAt}</lastmod>` : ''}</url>`,
  );
  return `<?xml version="1.0" encoding="UTF-8"?>\n<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n${urls.join('\n')}\n</urlset>\n`;
}

/** `robots.txt`, and a sitemap for an app that has public pages. Any other app turns crawlers away. */
export function robots({ name, crawling }: AppDefinition, config: HostConfig): Router {
  const { [name]: origin, api } = config.site.urls;
  const rules = crawling
    ? [...crawling.privatePaths.map((path) => `Disallow: ${path}`), '', `Sitemap: ${origin}/sitemap.xml`]
    : ['Disallow: /'];
  const router = Router().get('/robots.txt', (_request, response) => {
    response.type('text').send(['User-agent: *', ...rules, ''].join('\n'));
  });
  if (!crawling) return router;

  const sitemaps = new LRUCache<string, string>({
    max: 1,
    ttl: KEEP_SITEMAP_MS,
    async fetchMethod() {
      const answer = await fetch(`${api}/api/site/map`, {
        headers: appHeaders(name, config),
        signal: AbortSignal.timeout(API_TIMEOUT_MS),
      });
      if (!answer.ok) throw new Error(`The API answered ${answer.status}`);
      return sitemapOf(origin, [
        ...crawling.fixedPaths.map((path) => ({ path })),
        ...((await answer.json()) as SitemapEntry[]),
      ]);
    },
  });
  return router.get('/sitemap.xml', async (_request, response) => {
    const sitemap = await sitemaps.fetch(origin).catch(() => undefined);
    if (sitemap) response.type('xml').send(sitemap);
    else response.sendStatus(503);
  });
}
