import {
  api,
  useCheckBooksQuery,
  type BooksFaultResponse,
  type GatewayCheckResponse,
  type StoreDispatch,
} from '@mirqat/api-client';
import { DataTable, Panel, PANEL_PADDING, QueryView, TextLink, useLocale, useToasts } from '@mirqat/ui-rtl';
import { Alert, Button, Stack, Typography } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useDispatch } from 'react-redux';
import { faultText, text } from './text';

const ORDERS_AT_A_TIME = 25;

function Faults({ faults }: { faults: BooksFaultResponse[] }): ReactNode {
  const { t, format } = useLocale();
  return faults.map(({ kind, orderId, expected, found }, index) => {
    const show = kind === 'numbering' ? format.number : format.money;
    return (
      <Alert key={index} severity="error">
        {t(faultText[kind], { expected: show(expected), found: show(found ?? 0) })}{' '}
        {orderId !== null && (
          <TextLink to={`/admin/orders/${orderId}`} underline="always">
            {t(text.openOrder)}
          </TextLink>
        )}
      </Alert>
    );
  });
}

export function LedgerCheck(): ReactNode {
  const { t, format } = useLocale();
  return (
    <Panel title={t(text.ledger)} isFlush>
      <QueryView query={useCheckBooksQuery()}>
        {({ accounts, faults }) => (
          <>
            <Stack spacing={1} sx={{ px: PANEL_PADDING, pb: 2 }}>
              {faults.length === 0 ? <Alert severity="success">{t(text.sound)}</Alert> : <Faults faults={faults} />}
            </Stack>
            <DataTable
              label={t(text.ledger)}
              rows={accounts.map((row, id) => ({ ...row, id }))}
              columns={[
                { header: t(text.account), cell: ({ account }) => <strong>{t(text[account])}</strong> },
                { header: t(text.debit), cell: ({ debit }) => format.money(debit) },
                { header: t(text.credit), cell: ({ credit }) => format.money(credit) },
              ]}
            />
          </>
        )}
      </QueryView>
    </Panel>
  );
}

export function GatewayCheck({ from, to }: { from: string; to: string }): ReactNode {
  const { t } = useLocale();
  const toasts = useToasts();
  const dispatch = useDispatch<StoreDispatch>();
  const [result, setResult] = useState<GatewayCheckResponse | null>(null);
  const [isBusy, setIsBusy] = useState(false);

  async function checkFrom(page: number, sofar: Omit<GatewayCheckResponse, 'total'>): Promise<void> {
    const call = api.endpoints.checkGateway.initiate(
      { from, to, page, limit: ORDERS_AT_A_TIME },
      { subscribe: false, forceRefetch: true },
    );
    const { checked, total, faults } = await dispatch(call).unwrap();
    const next = { total, checked: sofar.checked + checked, faults: [...sofar.faults, ...faults] };
    setResult(next);
    if (checked === ORDERS_AT_A_TIME) await checkFrom(page + 1, next);
  }

  function start(): void {
    setIsBusy(true);
    void checkFrom(1, { checked: 0, faults: [] })
      .catch(toasts.failure)
      .finally(() => setIsBusy(false));
  }

  const action = (
    <Button variant="outlined" loading={isBusy} onClick={start}>
      {t(text.start)}
    </Button>
  );
  return (
    <Panel title={t(text.gatewayCheck)} action={action}>
      <Stack spacing={1}>
        <Typography role="status" color="textSecondary">
          {result
            ? t(text.checked, { checked: result.checked, total: result.total, faults: result.faults.length })
            : t(text.gatewayIntro)}
        </Typography>
        {result && <Faults faults={result.faults} />}
      </Stack>
    </Panel>
  );
}
