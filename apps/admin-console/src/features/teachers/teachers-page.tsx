import { useGetTeacherCountsQuery, useListTeachersQuery, type ApplicationResponse } from '@mirqat/api-client';
import { APPLICATION_STATUSES, applicationFields as fields, USER_SORTS } from '@mirqat/domain';
import {
  ApplicationStatusChip,
  applicationStatusNames,
  EmptyState,
  experienceNames,
  FilterChips,
  LinkButton,
  LIST_PAGE_SIZE,
  ListFilters,
  ListPanel,
  Ltr,
  NO_VALUE,
  PageHeading,
  Person,
  SearchBox,
  SortSelect,
  specializationNames,
  StatCard,
  StatGrid,
  useLocale,
  useUrlState,
  words,
} from '@mirqat/ui-rtl';
import { Box, Button } from '@mui/material';
import { BadgeCheck, Hourglass, Percent, Plus, Presentation } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { ApplicationDialog } from './application-dialog';
import { text } from './text';

export function Component(): ReactNode {
  const { t, format } = useLocale();
  const url = useUrlState();
  const teachers = useListTeachersQuery({
    q: url.text('q'),
    status: url.choice('status', APPLICATION_STATUSES),
    sort: url.choice('sort', USER_SORTS),
    page: url.page,
    limit: LIST_PAGE_SIZE,
  });
  const counts = useGetTeacherCountsQuery().data;
  const figure = (count: number | undefined): string | null => (count === undefined ? null : format.number(count));
  const counted = (label: string, count: number | undefined): string =>
    count === undefined ? label : `${label} (${format.number(count)})`;
  const [opened, setOpened] = useState<ApplicationResponse | null>(null);
  const openButton = (application: ApplicationResponse): ReactNode => {
    const isPending = application.status === 'pending';
    return (
      <Button size="small" variant={isPending ? 'contained' : 'text'} onClick={() => setOpened(application)}>
        {t(isPending ? text.review : text.details)}
      </Button>
    );
  };
  const add = (
    <LinkButton to="/admin/users?add=teacher" variant="contained" color="secondary" startIcon={<Plus size={18} />}>
      {t(text.add)}
    </LinkButton>
  );
  return (
    <>
      <PageHeading title={t(text.title)} actions={add} />
      <Box sx={{ mb: 3 }}>
        <StatGrid>
          <StatCard icon={Presentation} label={t(text.total)} value={figure(counts?.total)} />
          <StatCard icon={Hourglass} label={t(text.pendingCount)} value={figure(counts?.pending)} />
          <StatCard icon={BadgeCheck} label={t(text.approvedCount)} value={figure(counts?.approved)} />
          <StatCard
            icon={Percent}
            label={t(text.approvalRate)}
            value={counts ? format.percent(counts.approvalRate) : null}
          />
        </StatGrid>
      </Box>
      <ListFilters>
        <SearchBox label={t(text.search)} />
        <FilterChips
          label={t(text.status)}
          name="status"
          allLabel={counted(t(words.all), counts?.total)}
          options={APPLICATION_STATUSES.map((value) => ({
            value,
            label: counted(t(applicationStatusNames[value]), counts?.[value]),
          }))}
        />
        <SortSelect sorts={USER_SORTS} />
      </ListFilters>
      <ListPanel
        label={t(text.title)}
        query={teachers}
        pageSize={LIST_PAGE_SIZE}
        empty={
          counts?.total === 0 ? (
            <EmptyState title={t(text.noneYet)} description={t(text.noneYetHint)} />
          ) : (
            <EmptyState title={t(text.none)} />
          )
        }
        columns={[
          { header: t(text.teacher), cell: ({ user }) => <Person person={user} detail={<Ltr>{user.email}</Ltr>} /> },
          {
            header: t(fields.specialization.label),
            cell: ({ specialization }) => (specialization ? t(specializationNames[specialization]) : NO_VALUE),
          },
          {
            header: t(fields.experience.label),
            cell: ({ experience }) => (experience ? t(experienceNames[experience]) : NO_VALUE),
          },
          { header: t(text.status), cell: ({ status }) => <ApplicationStatusChip status={status} /> },
          { header: t(text.applied), cell: ({ createdAt }) => format.date(createdAt) },
          { header: t(text.actions), cell: openButton, isActions: true },
        ]}
      />
      {opened && <ApplicationDialog application={opened} onClose={() => setOpened(null)} />}
    </>
  );
}
