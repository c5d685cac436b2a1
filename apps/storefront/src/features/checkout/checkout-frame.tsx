import { useGetCheckoutOptionsQuery, type OrderResponse, type PriceResponse } from '@mirqat/api-client';
import { PageHeading, Panel, QueryView, useLocale, useUrlState, type QueryState } from '@mirqat/ui-rtl';
import { Alert, AlertTitle, Box } from '@mui/material';
import type { ReactNode } from 'react';
import { CardForm, type Pay } from './card-form';
import { text } from './text';

interface Props<Price> {
  back: { to: string; label: string };
  /** The buyer's latest order for the same thing. */
  latest: OrderResponse | null;
  price: QueryState<Price>;
  finalPrice?: (shown: PriceResponse) => Promise<PriceResponse>;
  summary: (price: Price) => ReactNode;
  onPay: (payment: Parameters<Pay>[0], shown: Price) => ReturnType<Pay>;
}

/** The page on which anything is paid for. */
export function CheckoutFrame<Price extends PriceResponse>({
  back,
  latest,
  price: query,
  finalPrice,
  summary,
  onPay,
}: Props<Price>): ReactNode {
  const { t } = useLocale();
  const options = useGetCheckoutOptionsQuery();
  // The attempt that the buyer has just come back from.
  const earlier = useUrlState().integer('order') === latest?.id ? latest : null;
  const company = latest?.status === 'failed' ? latest.company : null;
  return (
    <Box sx={{ maxWidth: 980, mx: 'auto' }}>
      <PageHeading back={back} title={t(text.title)} />
      {/* On top, because a buyer who comes back from their bank lands there. */}
      {earlier && (
        <Alert severity={earlier.isCancelled ? 'info' : 'error'} sx={{ mb: 3 }}>
          <AlertTitle sx={{ fontWeight: 700 }}>{t(earlier.isCancelled ? text.anotherCard : text.failed)}</AlertTitle>
          {earlier.message}
        </Alert>
      )}
      <QueryView query={query}>
        {(price) => (
          <Box
            sx={{
              display: 'grid',
              gap: 3,
              alignItems: 'start',
              gridTemplateColumns: { xs: 'minmax(0, 1fr)', md: 'minmax(0, 1fr) 360px' },
            }}
          >
            <Box sx={{ order: { md: 1 } }}>{summary(price)}</Box>
            <Panel title={t(text.card)}>
              <QueryView query={options}>
                {(data) => (
                  <CardForm
                    price={price}
                    finalPrice={finalPrice}
                    options={data}
                    company={company}
                    onPay={(payment) => onPay(payment, price)}
                  />
                )}
              </QueryView>
            </Panel>
          </Box>
        )}
      </QueryView>
    </Box>
  );
}
