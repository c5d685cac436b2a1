import type { PostRequest } from '@mirqat/api-client';
import { serviceFields } from '@mirqat/domain';
import { FormDialog, TextInput, useApiForm } from '@mirqat/ui-rtl';
import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { AttachmentPicker, urlsOf, type Attachment } from './attachment-picker';

interface Props {
  title: string;
  hint: string;
  draftKey: string;
  takesFiles?: boolean;
  isDestructive?: boolean;
  onSubmit: (post: PostRequest) => Promise<unknown>;
  onClose: () => void;
}

/** A step that comes with some words, and perhaps files. Its title also labels its button. */
export function PostDialog({ hint, draftKey, takesFiles = false, onSubmit, ...dialog }: Props): ReactNode {
  const form = useApiForm({
    draftKey,
    defaultValues: { body: '', attachments: [] as Attachment[] },
    submit: ({ body, attachments }) => onSubmit({ body, attachments: urlsOf(attachments) }).then(dialog.onClose),
  });
  return (
    <FormDialog form={form} submitLabel={dialog.title} {...dialog}>
      <Typography color="textSecondary">{hint}</Typography>
      <TextInput control={form.control} name="body" field={serviceFields.body} rows={3} isOptional />
      {takesFiles && <AttachmentPicker control={form.control} />}
    </FormDialog>
  );
}
