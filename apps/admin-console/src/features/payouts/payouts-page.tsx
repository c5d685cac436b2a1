import { useListAllPayoutsQuery } from '@mirqat/api-client';
import { Iban, PayoutState, payoutStatusNames } from '@mirqat/billing';
import { PAYOUT_STATUSES, payoutReference } from '@mirqat/domain';
import {
  EmptyState,
  FilterChips,
  LIST_PAGE_SIZE,
  ListFilters,
  ListPanel,
  Ltr,
  optionsFrom,
  PageHeading,
  Person,
  useLocale,
  UserText,
  useUrlState,
} from '@mirqat/ui-rtl';
import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { BankFiles } from './bank-files';
import { PayoutActions } from './payout-actions';
import { batchText, text } from './text';

export function Component(): ReactNode {
  const { t, format } = useLocale();
  const url = useUrlState();
  const payouts = useListAllPayoutsQuery({
    status: url.choice('status', PAYOUT_STATUSES),
    page: url.page,
    limit: LIST_PAGE_SIZE,
  });
  return (
    <>
      <PageHeading title={t(text.title)} subtitle={t(text.intro)} />
      <BankFiles />
      <ListFilters>
        <FilterChips label={t(text.status)} name="status" options={optionsFrom(payoutStatusNames, t)} />
      </ListFilters>
      <ListPanel
        label={t(text.title)}
        query={payouts}
        pageSize={LIST_PAGE_SIZE}
        empty={<EmptyState title={t(text.none)} />}
        columns={[
          {
            header: t(text.teacher),
            cell: ({ teacher, createdAt }) => <Person person={teacher} detail={format.date(createdAt)} />,
          },
          {
            header: t(text.account),
            cell: ({ holderName, iban }) => (
              <>
                <div>
                  <UserText>{holderName}</UserText>
                </div>
                <Iban>{iban}</Iban>
              </>
            ),
          },
          {
            header: t(text.amount),
            cell: ({ id, amount, batchId }) => (
              <>
                <strong>{format.money(amount)}</strong>
                <Typography variant="body2" color="textSecondary">
                  <Ltr>{payoutReference(id)}</Ltr>
                  {batchId !== null && ` · ${t(batchText.named, { id: batchId })}`}
                </Typography>
              </>
            ),
          },
          { header: t(text.status), cell: (payout) => <PayoutState payout={payout} /> },
          { header: t(text.actions), cell: (payout) => <PayoutActions payout={payout} />, isActions: true },
        ]}
      />
    </>
  );
}
