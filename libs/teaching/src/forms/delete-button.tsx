import { ConfirmDialog, useLocale, useToasts, words } from '@mirqat/ui-rtl';
import { IconButton } from '@mui/material';
import { Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';

export interface Deletion {
  title: string;
  consequence: string;
  /** The notice of success. */
  done: string;
  remove: () => Promise<unknown>;
}

export function DeleteDialog({ done, remove, ...dialog }: Deletion & { onClose: () => void }): ReactNode {
  const { t } = useLocale();
  const toasts = useToasts();
  return (
    <ConfirmDialog
      {...dialog}
      isDestructive
      confirmLabel={t(words.delete)}
      onConfirm={() => remove().then(() => toasts.success(done))}
    />
  );
}

export function DeleteButton({ label, ...deletion }: Deletion & { label: string }): ReactNode {
  const [isAsking, setIsAsking] = useState(false);
  return (
    <>
      <IconButton aria-label={label} title={label} onClick={() => setIsAsking(true)}>
        <Trash2 size={18} />
      </IconButton>
      {isAsking && <DeleteDialog {...deletion} onClose={() => setIsAsking(false)} />}
    </>
  );
}
