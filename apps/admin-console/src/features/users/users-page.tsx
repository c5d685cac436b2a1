import { useListUsersQuery } from '@mirqat/api-client';
import { accountFields, ROLES } from '@mirqat/domain';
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
  roleNames,
  SearchBox,
  StatusChip,
  useLocale,
  UserText,
  useUrlState,
} from '@mirqat/ui-rtl';
import { Button } from '@mui/material';
import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { AddUserDialog } from './add-user-dialog';
import { text } from './text';

export function Component(): ReactNode {
  const { t, format } = useLocale();
  const url = useUrlState();
  const users = useListUsersQuery({
    q: url.text('q'),
    role: url.choice('role', ROLES),
    page: url.page,
    limit: LIST_PAGE_SIZE,
  });
  const [isAdding, setIsAdding] = useState(false);
  const add = (
    <Button variant="contained" color="secondary" startIcon={<Plus size={18} />} onClick={() => setIsAdding(true)}>
      {t(text.add)}
    </Button>
  );
  return (
    <>
      <PageHeading title={t(text.title)} actions={add} />
      <ListFilters>
        <SearchBox label={t(text.search)} />
        <FilterChips label={t(accountFields.role.label)} name="role" options={optionsFrom(roleNames, t)} />
      </ListFilters>
      <ListPanel
        label={t(text.title)}
        query={users}
        pageSize={LIST_PAGE_SIZE}
        empty={<EmptyState title={t(text.none)} />}
        columns={[
          { header: t(text.user), cell: (user) => <Person person={user} detail={<Ltr>{user.email}</Ltr>} /> },
          { header: t(accountFields.username.label), cell: ({ username }) => <UserText>{username}</UserText> },
          {
            header: t(accountFields.role.label),
            cell: ({ role }) => <StatusChip tone="neutral">{t(roleNames[role])}</StatusChip>,
          },
          { header: t(text.joined), cell: ({ createdAt }) => format.date(createdAt) },
        ]}
      />
      {isAdding && <AddUserDialog onClose={() => setIsAdding(false)} />}
    </>
  );
}
