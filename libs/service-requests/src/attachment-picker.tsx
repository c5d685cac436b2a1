import { useUploadAttachmentMutation } from '@mirqat/api-client';
import { useCurrentUser, useSite } from '@mirqat/app-shell';
import { isolate, MOST_ATTACHMENTS, UPLOAD_LIMIT_MB } from '@mirqat/domain';
import { failureMessage, FileButton, oversizeMessage, useLocale, UserText } from '@mirqat/ui-rtl';
import { Chip, FormHelperText, Stack } from '@mui/material';
import { Paperclip } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useController, type Control, type FieldValues, type Path } from 'react-hook-form';
import { text } from './text';

/** As a form holds it, so that it survives in a draft. */
export interface Attachment {
  url: string;
  name: string;
}

export const urlsOf = (attachments: Attachment[]): string[] => attachments.map(({ url }) => url);

/** Uploads each file as it is chosen, into the form's `attachments`. A refused file leaves the rest as they are. */
export function AttachmentPicker<Values extends FieldValues & { attachments: Attachment[] }>({
  control,
}: {
  control: Control<Values>;
}): ReactNode {
  const { t } = useLocale();
  const [{ user }, { maxUploadSize }] = [useCurrentUser(), useSite()];
  const megabytes = Math.min(UPLOAD_LIMIT_MB.attachment, user?.role === 'student' ? maxUploadSize : Infinity);
  const [upload] = useUploadAttachmentMutation();
  const [isBusy, setIsBusy] = useState(false);
  const [refusals, setRefusals] = useState<string[]>([]);
  const { field, fieldState } = useController({
    control,
    name: 'attachments' as Path<Values>,
    rules: { validate: () => !isBusy || t(text.stillUploading) },
  });
  const attachments = field.value as Attachment[];

  async function add(files: File[]): Promise<void> {
    const [kept, refused] = [[...attachments], [] as string[]];
    setIsBusy(true);
    for (const file of files) {
      const refusal =
        kept.length >= MOST_ATTACHMENTS
          ? t(text.tooMany, { count: MOST_ATTACHMENTS })
          : oversizeMessage(file, 'attachment', t, megabytes);
      const result = refusal ? null : await upload({ body: { file } });
      if (result?.data) kept.push(result.data);
      else refused.push(`${isolate(file.name)}: ${refusal ?? failureMessage(result?.error, t)}`);
    }
    setIsBusy(false);
    setRefusals(refused);
    field.onChange(kept);
  }

  const problems = isBusy && fieldState.error ? [fieldState.error.message] : refusals;
  return (
    <div>
      <Stack direction="row" sx={{ flexWrap: 'wrap', alignItems: 'center', gap: 1 }}>
        <FileButton
          kind="attachment"
          size="small"
          startIcon={<Paperclip size={16} />}
          loading={isBusy}
          onFiles={(files) => void add(files)}
        >
          {t(text.attach)}
        </FileButton>
        {attachments.map(({ url, name }) => (
          <Chip
            key={url}
            label={<UserText>{name}</UserText>}
            aria-label={t(text.remove, { name })}
            disabled={isBusy}
            onDelete={() => field.onChange(attachments.filter((other) => other.url !== url))}
          />
        ))}
      </Stack>
      {problems.length === 0 && (
        <FormHelperText>{t(text.attachHint, { count: MOST_ATTACHMENTS, megabytes })}</FormHelperText>
      )}
      {problems.map((problem, index) => (
        <FormHelperText key={index} error role="alert">
          {problem}
        </FormHelperText>
      ))}
    </div>
  );
}
