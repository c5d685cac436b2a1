import { useGetBalanceQuery, useListMyPayoutsQuery, type BankAccountResponse } from '@mirqat/api-client';
import { Iban, PayoutState } from '@mirqat/billing';
import { isolate, payoutReference } from '@mirqat/domain';
import {
  EmptyState,
  ListPanel,
  Ltr,
  PageHeading,
  Panel,
  QueryView,
  StatCard,
  StatGrid,
  useLocale,
  UserText,
} from '@mirqat/ui-rtl';
import { Button, Stack, Typography } from '@mui/material';
import { Hourglass, Landmark, Send, Wallet } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { BankAccountDialog, RequestDialog } from './payout-dialogs';
import { Statement } from './statement';
import { text } from './text';

const LATEST = { limit: 10 };

function Account({ account }: { account: BankAccountResponse | null }): ReactNode {
  const { t } = useLocale();
  const [isEditing, setIsEditing] = useState(false);
  const edit = (
    <Button size="small" variant="outlined" onClick={() => setIsEditing(true)}>
      {t(account ? text.changeAccount : text.addAccount)}
    </Button>
  );
  return (
    <Panel title={t(text.account)} action={edit}>
      <Typography variant="subtitle1">{account && <UserText>{account.holderName}</UserText>}</Typography>
      <Typography color="textSecondary">{account ? <Iban>{account.iban}</Iban> : t(text.noAccount)}</Typography>
      {isEditing && <BankAccountDialog account={account} onClose={() => setIsEditing(false)} />}
    </Panel>
  );
}

export function Component(): ReactNode {
  const { t, format } = useLocale();
  const [balance, payouts] = [useGetBalanceQuery(), useListMyPayoutsQuery(LATEST)];
  const [isRequesting, setIsRequesting] = useState(false);
  const payable = balance.data?.payable ?? 0;
  const request = balance.data?.bankAccount && payable > 0 && (
    <Button variant="contained" color="secondary" onClick={() => setIsRequesting(true)}>
      {t(text.request)}
    </Button>
  );
  return (
    <>
      <PageHeading title={t(text.title)} actions={request} />
      <Stack spacing={3}>
        <QueryView query={balance}>
          {({ pending, held, onItsWay, paidOut, bankAccount }) => (
            <>
              <StatGrid>
                <StatCard
                  icon={Wallet}
                  label={t(text.payable)}
                  value={format.money(payable)}
                  note={payable < 0 ? t(text.negative) : held > 0 && t(text.held, { amount: format.money(held) })}
                />
                <StatCard icon={Hourglass} label={t(text.pending)} value={format.money(pending)} />
                <StatCard icon={Send} label={t(text.onItsWay)} value={format.money(onItsWay)} />
                <StatCard icon={Landmark} label={t(text.paidOut)} value={format.money(paidOut)} />
              </StatGrid>
              <Account account={bankAccount} />
            </>
          )}
        </QueryView>
        <ListPanel
          label={t(text.requests)}
          heading={{}}
          query={payouts}
          empty={<EmptyState title={t(text.noRequests)} description={t(text.noRequestsHint)} />}
          columns={[
            { header: t(text.amount), cell: ({ amount }) => <strong>{format.money(amount)}</strong> },
            { header: t(text.reference), cell: ({ id }) => <Ltr>{payoutReference(id)}</Ltr> },
            { header: t(text.toAccount), cell: ({ iban }) => t(text.ending, { ending: isolate(iban.slice(-4)) }) },
            { header: t(text.date), cell: ({ createdAt }) => format.date(createdAt) },
            { header: t(text.status), cell: (payout) => <PayoutState payout={payout} /> },
          ]}
        />
        <Statement />
      </Stack>
      {isRequesting && <RequestDialog payable={payable} onClose={() => setIsRequesting(false)} />}
    </>
  );
}
