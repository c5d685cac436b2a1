import { useGetTeacherStorageQuery, useSetTeacherStorageMutation, type StorageUseResponse } from '@mirqat/api-client';
import { GIGABYTE, storageQuotaField, typedNumber } from '@mirqat/domain';
import { FormDialog, QueryView, TextInput, useLocale, useRecordForm, useToasts, words } from '@mirqat/ui-rtl';
import { Button, Skeleton, Stack, Typography } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { text } from './text';

interface DialogProps {
  userId: number;
  storage: StorageUseResponse;
  onClose: () => void;
}

function QuotaDialog({ userId, storage, onClose }: DialogProps): ReactNode {
  const { t } = useLocale();
  const toasts = useToasts();
  const [setStorage] = useSetTeacherStorageMutation();
  const form = useRecordForm({
    record: storage,
    valuesOf: (saved = storage) => ({ gigabytes: String(saved.totalSpace / GIGABYTE) }),
    requestOf: ({ gigabytes }) => ({ gigabytes: typedNumber(gigabytes) }),
    update: (_changes, _saved, storageQuotaRequest) => setStorage({ userId, storageQuotaRequest }).unwrap(),
    onSaved() {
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
      {(storage) => (
        <Stack direction="row" sx={{ alignItems: 'center', justifyContent: 'space-between', gap: 2 }}>
          <Typography>
            {t(text.storageUse, { used: format.bytes(storage.usedSpace), total: format.bytes(storage.totalSpace) })}
          </Typography>
          <Button variant="outlined" size="small" onClick={() => setIsEditing(true)}>
            {t(text.changeStorage)}
          </Button>
          {isEditing && <QuotaDialog userId={userId} storage={storage} onClose={() => setIsEditing(false)} />}
        </Stack>
      )}
    </QueryView>
  );
}
