import { reasonField } from '@mirqat/domain';
import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { FormDialog } from '../forms/form-dialog';
import { TextInput } from '../forms/text-input';
import { useApiForm } from '../forms/use-api-form';

interface Props {
  title: string;
  consequence: string;
  submitLabel: string;
  isDestructive?: boolean;
  draftKey: string;
  onSubmit: (request: { reason: string }) => Promise<unknown>;
  onClose: () => void;
}

/** Confirms something for which a reason must be given. Render it only while it should be open. */
export function ReasonDialog({ consequence, draftKey, onSubmit, ...dialog }: Props): ReactNode {
  const form = useApiForm({
    draftKey,
    defaultValues: { reason: '' },
    submit: (values) => onSubmit(values).then(dialog.onClose),
  });
  return (
    <FormDialog form={form} {...dialog}>
      <Typography color="textSecondary">{consequence}</Typography>
      <TextInput control={form.control} name="reason" field={reasonField} rows={3} />
    </FormDialog>
  );
}
