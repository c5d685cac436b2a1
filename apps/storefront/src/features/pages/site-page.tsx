import { api, useGetPageQuery } from '@mirqat/api-client';
import { ContactDetails, headOrNotFound, NotFoundPage, notFoundText, type ServerPage } from '@mirqat/app-shell';
import { definePhrases, excerptOf } from '@mirqat/domain';
import { Markdown, PageHeading, Panel, QueryView, useLocale } from '@mirqat/ui-rtl';
import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router-dom';

const text = definePhrases('sitePage', {
  updated: { ar: 'آخر تحديث: {{date}}', en: 'Last updated {{date}}' },
  contact: { ar: 'تواصل معنا', en: 'Contact us' },
});

/** As the address has it, so Arabic is still encoded, ready for the API's address. */
const slugIn = (pathname: string): string => pathname.split('/').findLast(Boolean)?.toLowerCase() ?? '';

export const handle: ServerPage = {
  async preload({ dispatch, url, t, pick }) {
    const slug = slugIn(url.pathname);
    return headOrNotFound(await dispatch(api.endpoints.getPage.initiate({ slug })), t(notFoundText.title), (page) => ({
      title: pick(page.titleAr, page.title),
      description: excerptOf(pick(page.contentAr, page.content) ?? ''),
      canonicalPath: page.path,
    }));
  },
};

export function Component(): ReactNode {
  const { t, pick, format } = useLocale();
  const slug = slugIn(useLocation().pathname);
  return (
    <QueryView query={useGetPageQuery({ slug })} isPage refusals={{ 404: <NotFoundPage /> }}>
      {(page) => (
        <Box sx={{ maxWidth: 800, mx: 'auto' }}>
          <PageHeading
            title={pick(page.titleAr, page.title)}
            subtitle={t(text.updated, { date: format.date(page.updatedAt) })}
          />
          <Panel>
            <Markdown>{pick(page.contentAr, page.content) ?? ''}</Markdown>
          </Panel>
          {slug === 'support' && (
            <Panel title={t(text.contact)} sx={{ mt: 3 }}>
              <ContactDetails isForSupport />
            </Panel>
          )}
        </Box>
      )}
    </QueryView>
  );
}
