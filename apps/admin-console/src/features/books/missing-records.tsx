import {
  useGetLastRestoreQuery,
  useListMissingRecordsQuery,
  type MissingRecordResponse,
  type RestoreResponse,
} from '@mirqat/api-client';
import {
  EmptyState,
  isolate,
  LIST_PAGE_SIZE,
  ListPanel,
  Ltr,
  NO_VALUE,
  StatusChip,
  useLocale,
  UserText,
  useUrlState,
} from '@mirqat/ui-rtl';
import { Alert, Stack, Typography } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { MissingRecordActions } from './missing-record-actions';
import { recoveryText as text } from './recovery-text';

const SEARCH_REFRESH_MS = 10_000;

function Detail({ children }: { children: ReactNode }): ReactNode {
  return (
    <Typography component="div" variant="body2" color="textSecondary" sx={{ overflowWrap: 'anywhere' }}>
      {children}
    </Typography>
  );
}

function Item({ kind, title, documentNumber, transactionId, reference }: MissingRecordResponse): ReactNode {
  const { t } = useLocale();
  return (
    <div>
      <strong>{title ? <UserText>{title}</UserText> : t(text[kind])}</strong>
      {[documentNumber ?? transactionId, reference].filter(Boolean).map((code) => (
        <Detail key={code}>
          <Ltr>{code}</Ltr>
        </Detail>
      ))}
    </div>
  );
}

function Person({ email, cardLastFour }: MissingRecordResponse): ReactNode {
  const { t } = useLocale();
  if (!email && !cardLastFour) return NO_VALUE;
  return (
    <div>
      {email && <Ltr>{email}</Ltr>}
      {cardLastFour && <Detail>{t(text.card, { ending: cardLastFour })}</Detail>}
    </div>
  );
}

function Amount({ amount, refunded }: MissingRecordResponse): ReactNode {
  const { t, format } = useLocale();
  return (
    <div>
      {format.money(amount)}
      {refunded > 0 && <Detail>{t(text.refunded, { amount: format.money(refunded) })}</Detail>}
    </div>
  );
}

function Outcome({ record }: { record: MissingRecordResponse }): ReactNode {
  const { t } = useLocale();
  const { resolution, note } = record;
  if (!resolution) return <MissingRecordActions record={record} />;
  return (
    <div>
      <StatusChip tone={resolution === 'recorded' ? 'success' : 'neutral'}>{t(text[resolution])}</StatusChip>
      {note && (
        <Detail>
          <UserText>{note}</UserText>
        </Detail>
      )}
    </div>
  );
}

function AfterRestore({ restore }: { restore: RestoreResponse }): ReactNode {
  const { t, format } = useLocale();
  const { restoredAt, backupTakenAt, hadSite, series, gatewayCheckedAt } = restore;
  const records = useListMissingRecordsQuery(
    { page: useUrlState().page, limit: LIST_PAGE_SIZE },
    { refetchOnMountOrArgChange: true },
  );
  return (
    <Stack spacing={1} sx={{ mb: 3 }}>
      <Alert severity="info">
        {t(text.restored, { restoredAt: format.dateTime(restoredAt), takenAt: format.dateTime(backupTakenAt) })}{' '}
        {hadSite ? t(text.numbersGoOn) : t(text.newSeries, { series: isolate(series) })}
      </Alert>
      {!gatewayCheckedAt && <Alert severity="warning">{t(text.searching)}</Alert>}
      <ListPanel
        label={t(text.title)}
        heading={{}}
        query={records}
        pageSize={LIST_PAGE_SIZE}
        empty={<EmptyState title={t(text.none)} />}
        columns={[
          { header: t(text.item), cell: (record) => <Item {...record} /> },
          { header: t(text.person), cell: (record) => <Person {...record} /> },
          { header: t(text.amount), cell: (record) => <Amount {...record} /> },
          { header: t(text.time), cell: ({ occurredAt }) => format.dateTime(occurredAt) },
          { header: t(text.actions), cell: (record) => <Outcome record={record} />, isActions: true },
        ]}
      />
    </Stack>
  );
}

/** Shows nothing unless a restore is recent, or has left something to do. */
export function MissingRecords(): ReactNode {
  const [isSearching, setIsSearching] = useState(false);
  const { data: restore } = useGetLastRestoreQuery(undefined, {
    pollingInterval: isSearching ? SEARCH_REFRESH_MS : 0,
    skipPollingIfUnfocused: true,
  });
  if ((restore?.gatewayCheckedAt === null) !== isSearching) setIsSearching(!isSearching);
  // A finished search mounts it afresh, which reads the list again.
  return restore && <AfterRestore key={restore.gatewayCheckedAt} restore={restore} />;
}
