import { useGetMyInvoiceQuery } from '@mirqat/api-client';
import { DocumentView } from '@mirqat/billing';
import { EmptyState, LinkButton, PageHeading, QueryView, useIdParam, useLocale } from '@mirqat/ui-rtl';
import { Box, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { text } from './text';

export function Component(): ReactNode {
  const { t } = useLocale();
  const id = useIdParam();
  const invoice = useGetMyInvoiceQuery({ id });
  const missing = (
    <EmptyState isPage title={t(text.noDocument)} action={<LinkButton to="/orders">{t(text.title)}</LinkButton>} />
  );
  return (
    <QueryView query={invoice} isPage refusals={{ 404: missing }}>
      {(sale) => (
        <Box sx={{ maxWidth: 640, mx: 'auto' }}>
          <PageHeading back={{ to: '/orders', label: t(text.title) }} title={sale.number} />
          <Stack spacing={3}>
            {[sale, ...sale.creditNotes].map((document) => (
              <DocumentView key={document.number} document={document} pdfPath={`/api/user/orders/${id}/invoice/pdf`} />
            ))}
          </Stack>
        </Box>
      )}
    </QueryView>
  );
}
