import { useListAuditEntriesQuery, useListAuditSubjectsQuery, type AuditLogEntryResponse } from '@mirqat/api-client';
import { billingFields, DATE_SORTS, definePhrases, fullName } from '@mirqat/domain';
import {
  DayFilter,
  EmptyState,
  FilterSelect,
  LIST_PAGE_SIZE,
  ListFilters,
  ListPanel,
  Ltr,
  NO_VALUE,
  PageHeading,
  SearchBox,
  SortSelect,
  TextLink,
  useLocale,
  UserText,
  useUrlState,
} from '@mirqat/ui-rtl';
import type { ReactNode } from 'react';
import { Details } from './details';

const text = definePhrases('audit', {
  title: { ar: 'سجل العمليات', en: 'Audit log' },
  intro: {
    ar: 'كل إجراء إداري وكل تغيير في المال. لا يُعدَّل فيه شيء ولا يُحذف.',
    en: 'Every admin action and every change to money. Nothing in it can be edited or removed.',
  },
  search: { ar: 'ابحث بالإجراء أو الشخص أو الدورة', en: 'Search by action, person or course' },
  kind: { ar: 'نوع السجل', en: 'Kind of record' },
  allKinds: { ar: 'كل الأنواع', en: 'All kinds' },
  none: { ar: 'لا عمليات مطابقة', en: 'No entries match' },
  reversed: { ar: 'تاريخ البداية بعد تاريخ النهاية', en: 'The first day is after the last' },
  action: { ar: 'الإجراء', en: 'Action' },
  subject: { ar: 'على', en: 'On' },
  actor: { ar: 'المنفذ', en: 'By' },
  system: { ar: 'النظام', en: 'The system' },
  details: { ar: 'التفاصيل', en: 'Details' },
  time: { ar: 'الوقت', en: 'Time' },
});

const PAGES: Partial<Record<string, string>> = {
  user: 'users',
  course: 'courses',
  order: 'orders',
  request: 'requests',
};

function subjectOf({ subjectType, subjectId, subjectName }: AuditLogEntryResponse): ReactNode {
  if (subjectName === null) return subjectId === 0 ? NO_VALUE : <Ltr>{`#${subjectId}`}</Ltr>;
  const name = <UserText>{subjectName}</UserText>;
  const section = PAGES[subjectType];
  return section ? <TextLink to={`/admin/${section}/${subjectId}`}>{name}</TextLink> : name;
}

export function Component(): ReactNode {
  const { t, pick, format } = useLocale();
  const url = useUrlState();
  const subjects = useListAuditSubjectsQuery().data ?? [];
  const subjectType = url.text('subjectType');
  const [from, to] = [url.day('from'), url.day('to')];
  const entries = useListAuditEntriesQuery({
    q: url.text('q'),
    subjectType,
    from,
    to,
    sort: url.choice('sort', DATE_SORTS),
    page: url.page,
    limit: LIST_PAGE_SIZE,
  });
  const kinds = subjects.map((subject) => ({
    value: subject.subjectType,
    label: pick(subject.labelAr, subject.label),
  }));
  return (
    <>
      <PageHeading title={t(text.title)} subtitle={t(text.intro)} />
      <ListFilters>
        <SearchBox label={t(text.search)} />
        <FilterSelect
          label={t(text.kind)}
          value={subjectType ?? ''}
          options={[{ value: '', label: t(text.allKinds) }, ...kinds]}
          onChange={(value) => url.update({ subjectType: value })}
        />
        <SortSelect sorts={DATE_SORTS} />
        <DayFilter name="from" label={t(billingFields.from.label)} />
        <DayFilter name="to" label={t(billingFields.to.label)} />
      </ListFilters>
      <ListPanel
        label={t(text.title)}
        query={entries}
        pageSize={LIST_PAGE_SIZE}
        empty={<EmptyState title={t(from && to && from > to ? text.reversed : text.none)} />}
        columns={[
          { header: t(text.action), cell: ({ labelAr, label }) => <strong>{pick(labelAr, label)}</strong> },
          { header: t(text.subject), cell: subjectOf },
          {
            header: t(text.actor),
            cell: ({ actor }) => (actor ? <UserText>{fullName(actor)}</UserText> : t(text.system)),
          },
          { header: t(text.details), cell: ({ details }) => <Details details={details} /> },
          { header: t(text.time), cell: ({ createdAt }) => format.dateTime(createdAt) },
        ]}
      />
    </>
  );
}
