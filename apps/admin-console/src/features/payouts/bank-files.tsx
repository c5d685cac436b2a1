import { useExportPayoutsMutation, useListPayoutBatchesQuery, type PayoutExportResponse } from '@mirqat/api-client';
import { ExportButtons } from '@mirqat/downloads';
import { ConfirmDialog, EmptyState, ListPanel, useLocale } from '@mirqat/ui-rtl';
import { Alert, Button, Stack, Typography } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { batchText as text } from './text';

const AT_FIRST = 3;
const AT_MOST = 100;

function Outcome({ outcome: { batchId, size, stopped } }: { outcome: PayoutExportResponse }): ReactNode {
  const { t } = useLocale();
  return (
    <Alert severity={batchId === null || stopped > 0 ? 'warning' : 'success'}>
      {batchId === null ? t(text.nothing) : t(text.made, { id: batchId, size })}{' '}
      {stopped > 0 && t(text.stopped, { stopped })}
    </Alert>
  );
}

export function BankFiles(): ReactNode {
  const { t, format } = useLocale();
  const [limit, setLimit] = useState(AT_FIRST);
  const batches = useListPayoutBatchesQuery({ limit });
  const [make, { data: outcome }] = useExportPayoutsMutation();
  const [isConfirming, setIsConfirming] = useState(false);
  const action = (
    <Button variant="contained" onClick={() => setIsConfirming(true)}>
      {t(text.make)}
    </Button>
  );
  return (
    <Stack spacing={1} sx={{ mb: 3 }}>
      {outcome && <Outcome outcome={outcome} />}
      <ListPanel
        label={t(text.title)}
        heading={{ action }}
        query={batches}
        empty={<EmptyState title={t(text.none)} />}
        columns={[
          {
            header: t(text.file),
            cell: ({ id, exportedAt }) => (
              <>
                <strong>{t(text.named, { id })}</strong>
                <Typography variant="body2" color="textSecondary">
                  {format.dateTime(exportedAt)}
                </Typography>
              </>
            ),
          },
          { header: t(text.total), cell: ({ total }) => format.money(total) },
          { header: t(text.waiting), cell: ({ waiting, size }) => t(text.outOf, { waiting, size }) },
          {
            header: t(text.download),
            isActions: true,
            cell: ({ id, waiting }) =>
              waiting > 0 && (
                <Stack direction="row" sx={{ flexWrap: 'wrap', justifyContent: 'flex-end', gap: 1 }}>
                  <ExportButtons path={`/api/admin/payouts/batches/${id}/file`} />
                </Stack>
              ),
          },
        ]}
      />
      {limit === AT_FIRST && (batches.data?.total ?? 0) > AT_FIRST && (
        <Button onClick={() => setLimit(AT_MOST)}>{t(text.earlier)}</Button>
      )}
      {isConfirming && (
        <ConfirmDialog
          title={t(text.make)}
          consequence={t(text.consequence)}
          confirmLabel={t(text.confirm)}
          onConfirm={() => make().unwrap()}
          onClose={() => setIsConfirming(false)}
        />
      )}
    </Stack>
  );
}
