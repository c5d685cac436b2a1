import type { Phrase } from '@mirqat/domain';
import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { FormDialog } from '../forms/form-dialog';
import { useApiForm } from '../forms/use-api-form';

interface Props {
  title: string;
  /** What will happen, and what will be lost. */
  consequence: ReactNode;
  /** Why it cannot be done now. */
  obstacle?: ReactNode;
  confirmLabel: string;
  cancelLabel?: string;
  isDestructive?: boolean;
  errorTitle?: string;
  fallback?: Phrase;
  /** If it rejects, the dialog stays open and shows why. */
  onConfirm: () => unknown;
  onClose: () => void;
}

/** Render it only while it should be open. */
export function ConfirmDialog({
  consequence,
  obstacle,
  confirmLabel,
  fallback,
  onConfirm,
  ...dialog
}: Props): ReactNode {
  const form = useApiForm({
    defaultValues: {},
    fallback,
    submit: () => Promise.resolve(onConfirm()).then(dialog.onClose),
  });
  return (
    <FormDialog form={form} submitLabel={confirmLabel} isSubmitDisabled={Boolean(obstacle)} {...dialog}>
      <Typography color="textSecondary">{consequence}</Typography>
      {obstacle}
    </FormDialog>
  );
}
