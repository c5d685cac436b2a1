import { useGetUserFileQuery, type UserFileResponse } from '@mirqat/api-client';
import { useCurrentUser } from '@mirqat/app-shell';
import { accountFields, fullName, paymentFields } from '@mirqat/domain';
import {
  EmptyState,
  FactList,
  LinkButton,
  Ltr,
  PageHeading,
  Panel,
  QueryView,
  roleNames,
  UrlTabs,
  useIdParam,
  useLocale,
  UserText,
  WithSidebar,
  words,
} from '@mirqat/ui-rtl';
import { Button } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { DeleteUserDialog } from '../delete-user-dialog';
import { EditUserDialog } from '../edit-user-dialog';
import { text as common } from '../text';
import { UserStatusChip } from '../user-status-chip';
import { AccountActions } from './account-actions';
import { OwnedCourses } from './owned-courses';
import { Purchases, Requests, Trials } from './record-lists';
import { StorageQuota } from './storage-quota';
import { text } from './text';

function Account({ user, isOwn }: { user: UserFileResponse; isOwn: boolean }): ReactNode {
  const { t, format } = useLocale();
  const facts = [
    { label: t(common.status), value: <UserStatusChip status={user.status} /> },
    { label: t(accountFields.role.label), value: t(roleNames[user.role]) },
    { label: t(accountFields.username.label), value: <UserText>{user.username}</UserText> },
    { label: t(paymentFields.phone.label), value: user.phone && <Ltr>{user.phone}</Ltr> },
    { label: t(text.verification), value: t(user.isEmailVerified ? text.verified : text.unverified) },
    { label: t(text.secondFactor), value: t(user.hasSecondFactor ? text.on : text.off) },
    { label: t(common.joined), value: format.date(user.createdAt) },
  ];
  return (
    <>
      <Panel title={t(text.account)}>
        <FactList facts={facts} />
        <AccountActions user={user} isOwn={isOwn} />
      </Panel>
      {user.role === 'teacher' && (
        <Panel title={t(text.storage)}>
          <StorageQuota userId={user.id} />
        </Panel>
      )}
    </>
  );
}

function UserFile({ user }: { user: UserFileResponse }): ReactNode {
  const { t } = useLocale();
  const navigate = useNavigate();
  const isOwn = useCurrentUser().user?.id === user.id;
  const [dialog, setDialog] = useState<'edit' | 'delete' | null>(null);
  const close = (): void => setDialog(null);
  const actions = (
    <>
      {user.status === 'pending' && (
        <LinkButton variant="contained" color="secondary" to={`/admin/teachers?q=${encodeURIComponent(user.email)}`}>
          {t(text.application)}
        </LinkButton>
      )}
      {user.role === 'teacher' && <LinkButton to={`/admin/courses?teacherId=${user.id}`}>{t(text.taught)}</LinkButton>}
      <Button variant="outlined" onClick={() => setDialog('edit')}>
        {t(words.edit)}
      </Button>
      {!isOwn && (
        <Button variant="outlined" color="error" onClick={() => setDialog('delete')}>
          {t(words.delete)}
        </Button>
      )}
    </>
  );
  const tabs = [
    { value: 'courses', label: t(text.courses), content: <OwnedCourses id={user.id} /> },
    { value: 'purchases', label: t(text.purchases), content: <Purchases id={user.id} /> },
    { value: 'trials', label: t(text.trials), content: <Trials id={user.id} /> },
    { value: 'requests', label: t(text.requests), content: <Requests id={user.id} /> },
  ];
  return (
    <>
      <PageHeading
        back={{ to: '/admin/users', label: t(common.title) }}
        title={fullName(user)}
        subtitle={<Ltr>{user.email}</Ltr>}
        actions={actions}
      />
      <WithSidebar sidebar={<Account user={user} isOwn={isOwn} />}>
        <div>
          <UrlTabs label={t(text.records)} tabs={tabs} />
        </div>
      </WithSidebar>
      {dialog === 'edit' && <EditUserDialog user={user} onClose={close} />}
      {dialog === 'delete' && (
        <DeleteUserDialog user={user} onDeleted={() => navigate('/admin/users', { replace: true })} onClose={close} />
      )}
    </>
  );
}

export function Component(): ReactNode {
  const { t } = useLocale();
  const user = useGetUserFileQuery({ id: useIdParam() });
  const back = <LinkButton to="/admin/users">{t(common.title)}</LinkButton>;
  return (
    <QueryView query={user} isPage refusals={{ 404: <EmptyState isPage title={t(text.notFound)} action={back} /> }}>
      {(data) => <UserFile user={data} />}
    </QueryView>
  );
}
