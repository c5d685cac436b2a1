import { useListTeachersQuery, type ApplicationResponse } from '@mirqat/api-client';
import { APPLICATION_STATUSES, applicationFields as fields } from '@mirqat/domain';
import {
  ApplicationStatusChip,
  applicationStatusNames,
  EmptyState,
  experienceNames,
  FilterChips,
  LIST_PAGE_SIZE,
  ListFilters,
  ListPanel,
  Ltr,
  NO_VALUE,
  optionsFrom,
  PageHeading,
  Person,
  SearchBox,
  specializationNames,
  useLocale,
  useUrlState,
} from '@mirqat/ui-rtl';
import { Button } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { ApplicationDialog } from './application-dialog';
import { text } from './text';

export function Component(): ReactNode {
  const { t, format } = useLocale();
  const url = useUrlState();
  const teachers = useListTeachersQuery({
    q: url.text('q'),
    status: url.choice('status', APPLICATION_STATUSES),
    page: url.page,
    limit: LIST_PAGE_SIZE,
  });
  const [opened, setOpened] = useState<ApplicationResponse | null>(null);
  const openButton = (application: ApplicationResponse): ReactNode => {
    const isPending = application.status === 'pending';
    return (
      <Button size="small" variant={isPending ? 'contained' : 'text'} onClick={() => setOpened(application)}>
        {t(isPending ? text.review : text.details)}
      </Button>
    );
  };
  return (
    <>
      <PageHeading title={t(text.title)} />
      <ListFilters>
        <SearchBox label={t(text.search)} />
        <FilterChips label={t(text.status)} name="status" options={optionsFrom(applicationStatusNames, t)} />
      </ListFilters>
      <ListPanel
        label={t(text.title)}
        query={teachers}
        pageSize={LIST_PAGE_SIZE}
        empty={<EmptyState title={t(text.none)} />}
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
          { header: t(text.applied), cell: ({ createdAt }) => format.date(createdAt) },
          { header: t(text.status), cell: ({ status }) => <ApplicationStatusChip status={status} /> },
          { header: t(text.actions), cell: openButton, isActions: true },
        ]}
      />
      {opened && <ApplicationDialog application={opened} onClose={() => setOpened(null)} />}
    </>
  );
}
