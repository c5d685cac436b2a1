import type { OrderWithBuyerResponse } from '@mirqat/api-client';
import { LinkButton, Ltr, OrderStatusChip, Person, UserText, words, type Column, type Locale } from '@mirqat/ui-rtl';
import { text } from './text';

export function orderColumns({ t, pick, format }: Locale): Column<OrderWithBuyerResponse>[] {
  return [
    {
      header: t(text.buyer),
      cell: ({ buyer, titleAr, title }) => (
        <Person person={buyer} detail={<UserText>{pick(titleAr, title)}</UserText>} />
      ),
    },
    { header: t(text.transaction), cell: ({ transactionId }) => <Ltr>{transactionId}</Ltr> },
    { header: t(text.date), cell: ({ createdAt }) => format.date(createdAt) },
    {
      header: t(text.amount),
      cell: ({ amount }) => <strong>{amount > 0 ? format.money(amount) : t(words.free)}</strong>,
    },
    { header: t(text.status), cell: ({ status }) => <OrderStatusChip status={status} /> },
    {
      header: t(text.actions),
      isActions: true,
      cell: ({ id, status, flag, refundRequest }) => {
        const concern =
          refundRequest === 'open' ? text['refund-requested'] : flag && status === 'failed' ? text.flagged : null;
        return (
          <LinkButton to={`/admin/orders/${id}`} size="small" color={concern ? 'error' : 'primary'}>
            {t(concern ?? text.open)}
          </LinkButton>
        );
      },
    },
  ];
}
