import { useRemoveAvatarMutation, useUploadAvatarMutation, type CurrentUserResponse } from '@mirqat/api-client';
import {
  failureMessage,
  FileButton,
  Ltr,
  oversizeMessage,
  Panel,
  Person,
  roleNames,
  StatusChip,
  useLocale,
  UserText,
  useToasts,
} from '@mirqat/ui-rtl';
import { Alert, Button, Stack } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { text } from './text';

export function ProfileCard({ user }: { user: CurrentUserResponse }): ReactNode {
  const { t } = useLocale();
  const toasts = useToasts();
  const [upload, uploading] = useUploadAvatarMutation();
  const [remove, removing] = useRemoveAvatarMutation();
  const [problem, setProblem] = useState<string | null>(null);

  async function choose(file: File): Promise<void> {
    const oversize = oversizeMessage(file, 'image', t);
    setProblem(oversize);
    if (oversize) return;
    const { error } = await upload({ body: { file } });
    if (error) setProblem(failureMessage(error, t));
    else toasts.success(t(text.updated));
  }

  const detail = (
    <>
      <div>
        <UserText>{`@${user.username}`}</UserText>
      </div>
      <Ltr>{user.email}</Ltr>
    </>
  );
  return (
    <Panel>
      <Stack direction="row" sx={{ flexWrap: 'wrap', alignItems: 'center', gap: 2, overflowWrap: 'anywhere' }}>
        <Person person={user} size={72} detail={detail} />
        <Stack direction="row" spacing={1} sx={{ flex: 1 }}>
          <StatusChip tone="neutral">{t(roleNames[user.role])}</StatusChip>
          <StatusChip tone={user.isEmailVerified ? 'success' : 'warning'}>
            {t(user.isEmailVerified ? text.verified : text.unverified)}
          </StatusChip>
        </Stack>
        <Stack direction="row" spacing={1}>
          <FileButton kind="image" loading={uploading.isLoading} onFile={(file) => void choose(file)}>
            {t(text.choosePicture)}
          </FileButton>
          {user.profileImageUrl && (
            <Button
              color="error"
              loading={removing.isLoading}
              onClick={() => void remove().unwrap().catch(toasts.failure)}
            >
              {t(text.removePicture)}
            </Button>
          )}
        </Stack>
      </Stack>
      {problem && (
        <Alert severity="error" sx={{ mt: 2 }}>
          {problem}
        </Alert>
      )}
    </Panel>
  );
}
