import { useEndSignInMutation, useListSignInsQuery, type SignInResponse } from '@mirqat/api-client';
import {
  LIST_PAGE_SIZE,
  ListPanel,
  Ltr,
  NO_VALUE,
  StatusChip,
  useLocale,
  useToasts,
  useUrlState,
} from '@mirqat/ui-rtl';
import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { text } from './text';

function DeviceAction({ signIn: { id, isCurrent } }: { signIn: SignInResponse }): ReactNode {
  const { t } = useLocale();
  const toasts = useToasts();
  const [endSignIn, { isLoading }] = useEndSignInMutation();
  if (isCurrent) return <StatusChip tone="success">{t(text.thisDevice)}</StatusChip>;
  const end = (): void =>
    void endSignIn({ id })
      .unwrap()
      .then(() => toasts.success(t(text.deviceSignedOut)), toasts.failure);
  return (
    <Button size="small" color="error" loading={isLoading} onClick={end}>
      {t(text.signOutDevice)}
    </Button>
  );
}

export function DeviceList(): ReactNode {
  const { t, format } = useLocale();
  const signIns = useListSignInsQuery({ page: useUrlState().page, limit: LIST_PAGE_SIZE });
  const nameOf = ({ browser, system }: SignInResponse): ReactNode =>
    (browser ?? system) ? <Ltr>{[browser, system].filter(Boolean).join(' · ')}</Ltr> : t(text.unknownDevice);
  return (
    <ListPanel
      label={t(text.devices)}
      heading={{}}
      query={signIns}
      pageSize={LIST_PAGE_SIZE}
      // The device that is asking is always one of them.
      empty={null}
      columns={[
        { header: t(text.device), cell: (signIn) => <strong>{nameOf(signIn)}</strong> },
        { header: t(text.address), cell: ({ address }) => <Ltr>{address ?? NO_VALUE}</Ltr> },
        { header: t(text.lastSeen), cell: ({ lastSeenAt }) => format.dateTime(lastSeenAt) },
        { header: t(text.actions), cell: (signIn) => <DeviceAction signIn={signIn} />, isActions: true },
      ]}
    />
  );
}
