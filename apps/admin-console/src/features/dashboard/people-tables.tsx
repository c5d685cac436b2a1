import { useListTeachersQuery, useListUsersQuery, type ApplicationResponse } from '@mirqat/api-client';
import { accountFields, APPLICATION_STATUSES, applicationFields, ROLES } from '@mirqat/domain';
import {
  ApplicationStatusChip,
  applicationStatusNames,
  EmptyState,
  FilterChips,
  LinkButton,
  ListFilters,
  ListPanel,
  Ltr,
  NO_VALUE,
  optionsFrom,
  Person,
  roleNames,
  SearchBox,
  specializationNames,
  StatusChip,
  useLocale,
  useUrlState,
} from '@mirqat/ui-rtl';
import { Button } from '@mui/material';
import { Plus } from 'lucide-react';
import { useState, type ComponentType, type ReactNode } from 'react';
import { text } from './text';

export const TABLE_ROWS = 5;

export interface PeopleControls {
  AddUserDialog: ComponentType<{ onClose: () => void }>;
  ApplicationActions: ComponentType<{ application: ApplicationResponse }>;
}

export function UsersTable({ AddUserDialog }: Pick<PeopleControls, 'AddUserDialog'>): ReactNode {
  const { t, format } = useLocale();
  const url = useUrlState();
  const users = useListUsersQuery({
    q: url.text('q'),
    role: url.choice('role', ROLES),
    page: url.page,
    limit: TABLE_ROWS,
  });
  const [isAdding, setIsAdding] = useState(false);
  return (
    <>
      <ListFilters>
        <SearchBox label={t(text.searchPeople)} />
        <FilterChips label={t(accountFields.role.label)} name="role" options={optionsFrom(roleNames, t)} />
        <Button variant="outlined" startIcon={<Plus size={18} />} onClick={() => setIsAdding(true)}>
          {t(text.addUser)}
        </Button>
      </ListFilters>
      <ListPanel
        label={t(text.users)}
        query={users}
        pageSize={TABLE_ROWS}
        empty={<EmptyState title={t(text.noUsers)} />}
        columns={[
          { header: t(text.name), cell: (user) => <Person person={user} detail={<Ltr>{user.email}</Ltr>} /> },
          {
            header: t(accountFields.role.label),
            cell: ({ role }) => <StatusChip tone="neutral">{t(roleNames[role])}</StatusChip>,
          },
          { header: t(text.joined), cell: ({ createdAt }) => format.date(createdAt) },
          {
            header: t(text.actions),
            isActions: true,
            cell: ({ id }) => (
              <LinkButton to={`/admin/users/${id}`} size="small">
                {t(text.open)}
              </LinkButton>
            ),
          },
        ]}
      />
      {isAdding && <AddUserDialog onClose={() => setIsAdding(false)} />}
    </>
  );
}

export function TeachersTable({ ApplicationActions }: Pick<PeopleControls, 'ApplicationActions'>): ReactNode {
  const { t, format } = useLocale();
  const url = useUrlState();
  const teachers = useListTeachersQuery({
    q: url.text('q'),
    status: url.choice('status', APPLICATION_STATUSES),
    page: url.page,
    limit: TABLE_ROWS,
  });
  return (
    <>
      <ListFilters>
        <SearchBox label={t(text.searchPeople)} />
        <FilterChips label={t(text.status)} name="status" options={optionsFrom(applicationStatusNames, t)} />
      </ListFilters>
      <ListPanel
        label={t(text.teachersTab)}
        query={teachers}
        pageSize={TABLE_ROWS}
        empty={<EmptyState title={t(text.noTeachers)} />}
        columns={[
          { header: t(text.name), cell: ({ user }) => <Person person={user} detail={<Ltr>{user.email}</Ltr>} /> },
          {
            header: t(applicationFields.specialization.label),
            cell: ({ specialization }) => (specialization ? t(specializationNames[specialization]) : NO_VALUE),
          },
          { header: t(text.date), cell: ({ createdAt }) => format.date(createdAt) },
          { header: t(text.status), cell: ({ status }) => <ApplicationStatusChip status={status} /> },
          {
            header: t(text.actions),
            cell: (application) => <ApplicationActions application={application} />,
            isActions: true,
          },
        ]}
      />
    </>
  );
}
