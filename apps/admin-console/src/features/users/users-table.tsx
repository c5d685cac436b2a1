import { useListUsersQuery, type ListUsersApiArg, type ManagedUserResponse } from '@mirqat/api-client';
import { useCurrentUser } from '@mirqat/app-shell';
import { accountFields, fullName, isolate } from '@mirqat/domain';
import {
  EmptyState,
  LIST_PAGE_SIZE,
  ListPanel,
  Ltr,
  Person,
  roleNames,
  TextLink,
  useLocale,
  UserText,
} from '@mirqat/ui-rtl';
import { IconButton } from '@mui/material';
import { Pencil, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { DeleteUserDialog } from './delete-user-dialog';
import { EditUserDialog } from './edit-user-dialog';
import { text } from './text';
import { UserStatusChip } from './user-status-chip';

export function UsersTable({ query }: { query: ListUsersApiArg }): ReactNode {
  const { t, format } = useLocale();
  const ownId = useCurrentUser().user?.id;
  const users = useListUsersQuery({ ...query, limit: LIST_PAGE_SIZE });
  const [edited, setEdited] = useState<ManagedUserResponse | null>(null);
  const [deleted, setDeleted] = useState<ManagedUserResponse | null>(null);

  const person = (user: ManagedUserResponse): ReactNode => (
    <TextLink to={`/admin/users/${user.id}`} sx={{ display: 'block' }}>
      <Person person={user} detail={<Ltr>{user.email}</Ltr>} />
    </TextLink>
  );
  function actions(user: ManagedUserResponse): ReactNode {
    const name = isolate(fullName(user));
    return (
      <>
        <IconButton aria-label={t(text.edit, { name })} onClick={() => setEdited(user)}>
          <Pencil size={18} />
        </IconButton>
        <IconButton
          aria-label={t(text.delete, { name })}
          color="error"
          disabled={user.id === ownId}
          onClick={() => setDeleted(user)}
        >
          <Trash2 size={18} />
        </IconButton>
      </>
    );
  }
  return (
    <>
      <ListPanel
        label={t(text.title)}
        query={users}
        pageSize={LIST_PAGE_SIZE}
        empty={<EmptyState title={t(text.none)} />}
        columns={[
          { header: t(text.user), cell: person },
          { header: t(accountFields.username.label), cell: ({ username }) => <UserText>{username}</UserText> },
          { header: t(accountFields.role.label), cell: ({ role }) => t(roleNames[role]) },
          { header: t(text.status), cell: ({ status }) => <UserStatusChip status={status} /> },
          { header: t(text.joined), cell: ({ createdAt }) => format.date(createdAt) },
          { header: t(text.actions), cell: actions, isActions: true },
        ]}
      />
      {edited && <EditUserDialog user={edited} onClose={() => setEdited(null)} />}
      {deleted && <DeleteUserDialog user={deleted} onClose={() => setDeleted(null)} />}
    </>
  );
}
