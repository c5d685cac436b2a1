import { useListWaitersQuery } from '@mirqat/api-client';
import { EmptyState, LIST_PAGE_SIZE, ListPanel, Ltr, Person, useLocale, useUrlState } from '@mirqat/ui-rtl';
import type { ReactNode } from 'react';
import { text } from './text';

/** In the order of their turns. */
export function WaitingList({ intakeId }: { intakeId: number }): ReactNode {
  const { t, format } = useLocale();
  const waiters = useListWaitersQuery({ id: intakeId, page: useUrlState().page, limit: LIST_PAGE_SIZE });
  return (
    <ListPanel
      label={t(text.waiting)}
      query={waiters}
      pageSize={LIST_PAGE_SIZE}
      empty={<EmptyState title={t(text.nobodyWaits)} description={t(text.waitingHint)} />}
      columns={[
        {
          header: t(text.student),
          cell: ({ student }) => <Person person={student} detail={<Ltr>{student.email}</Ltr>} />,
        },
        { header: t(text.joined), cell: ({ createdAt }) => format.dateTime(createdAt) },
        {
          header: t(text.turn),
          cell: ({ offeredUntil }) =>
            offeredUntil ? t(text.heldUntil, { moment: format.dateTime(offeredUntil) }) : t(text.inLine),
        },
      ]}
    />
  );
}
