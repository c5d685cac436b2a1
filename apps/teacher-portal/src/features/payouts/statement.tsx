import { useListStatementLinesQuery, type StatementLineResponse } from '@mirqat/api-client';
import { isolate } from '@mirqat/domain';
import { EmptyState, LIST_PAGE_SIZE, ListPanel, Ltr, useLocale, useUrlState } from '@mirqat/ui-rtl';
import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { text } from './text';

function Explanation({ line }: { line: StatementLineResponse }): ReactNode {
  const { t, pick, format } = useLocale();
  const { kind, gross, vat, sharePercent, couponCode, pendingUntil, isHeld } = line;
  const sum = [
    gross !== null && t(text.share, { share: format.percent(sharePercent ?? 0), gross: format.money(gross) }),
    vat && t(text.lessVat, { vat: format.money(vat) }),
    couponCode && t(text.withCoupon, { code: isolate(couponCode) }),
    pendingUntil && t(text.pendingUntil, { date: format.date(pendingUntil) }),
    isHeld && t(text.isHeld),
  ];
  return (
    <>
      <Typography variant="subtitle1">
        {t(text[kind], { title: isolate(pick(line.titleAr, line.title) ?? '') })}
      </Typography>
      <Typography variant="body2" color="textSecondary">
        {sum.filter(Boolean).join(' · ')}
      </Typography>
    </>
  );
}

export function Statement(): ReactNode {
  const { t, format } = useLocale();
  const lines = useListStatementLinesQuery({ page: useUrlState().page, limit: LIST_PAGE_SIZE });
  return (
    <ListPanel
      label={t(text.statement)}
      heading={{}}
      query={lines}
      pageSize={LIST_PAGE_SIZE}
      empty={<EmptyState title={t(text.noLines)} />}
      columns={[
        { header: t(text.line), cell: (line) => <Explanation line={line} /> },
        { header: t(text.reference), cell: ({ reference }) => <Ltr>{reference}</Ltr> },
        { header: t(text.date), cell: ({ date }) => format.date(date) },
        { header: t(text.amount), cell: ({ amount }) => <strong>{format.money(amount)}</strong> },
      ]}
    />
  );
}
