import { useGetTeacherStorageQuery, useSetTeacherStorageMutation } from '@mirqat/api-client';
import { GIGABYTE, storageQuotaField, toAsciiDigits } from '@mirqat/domain';
import { FormDialog, QueryView, TextInput, useApiForm, useLocale, useToasts, words } from '@mirqat/ui-rtl';
import { Button, Skeleton, Stack, Typography } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { text } from './text';

function QuotaDialog({ userId, bytes, onClose }: { userId: number; bytes: number; onClose: () => void }): ReactNode {
  const { t } = useLocale();
  const toasts = useToasts();
  const [setStorage] = useSetTeacherStorageMutation();
  const form = useApiForm({
    defaultValues: { gigabytes: String(bytes / GIGABYTE) },
    async submit({ gigabytes }) {
      await setStorage({ userId, storageQuotaRequest: { gigabytes: Number(toAsciiDigits(gigabytes)) } }).unwrap();
      toasts.success(t(words.succeeded), t(text.storageChanged));
      onClose();
    },
  });
  return (
    <FormDialog form={form} title={t(text.storage)} submitLabel={t(words.save)} onClose={onClose}>
      <TextInput
        control={form.control}
        name="gigabytes"
        field={storageQuotaField}
        inputMode="numeric"
        hint={t(text.storageHint)}
      />
    </FormDialog>
  );
}

/** The room that a teacher's uploads take, and may take. */
export function StorageQuota({ userId }: { userId: number }): ReactNode {
  const { t, format } = useLocale();
  const [isEditing, setIsEditing] = useState(false);
  return (
    <QueryView query={useGetTeacherStorageQuery({ userId })} skeleton={<Skeleton height={52} />}>
      {({ usedSpace, totalSpace }) => (
        <Stack direction="row" sx={{ alignItems: 'center', justifyContent: 'space-between', gap: 2 }}>
          <Typography>
            {t(text.storageUse, { used: format.bytes(usedSpace), total: format.bytes(totalSpace) })}
          </Typography>
          <Button variant="outlined" size="small" onClick={() => setIsEditing(true)}>
            {t(text.changeStorage)}
          </Button>
          {isEditing && <QuotaDialog userId={userId} bytes={totalSpace} onClose={() => setIsEditing(false)} />}
        </Stack>
      )}
    </QueryView>
  );
}
