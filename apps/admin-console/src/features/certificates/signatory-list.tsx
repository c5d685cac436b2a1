import { useUploadSignatureMutation } from '@mirqat/api-client';
import { MAX_SIGNATORIES, signatoryFields as fields } from '@mirqat/domain';
import { FieldRow, FileButton, oversizeMessage, TextInput, useLocale, useToasts } from '@mirqat/ui-rtl';
import { Button, IconButton, Stack, Typography } from '@mui/material';
import { ArrowUp, Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useController, useFieldArray, type Control } from 'react-hook-form';
import { NEW_SIGNATORY, type DesignValues } from './design-values';
import { text } from './text';

interface Props {
  control: Control<DesignValues>;
  /** While a picture is on its way, the rows keep their places and the form is not saved. */
  isUploading: boolean;
  onUploading: (isUploading: boolean) => void;
}

function SignatureInput({ control, index, isUploading, onUploading }: Props & { index: number }): ReactNode {
  const { t } = useLocale();
  const toasts = useToasts();
  const { value, onChange } = useController({ control, name: `signatories.${index}.signatureId` }).field;
  const [upload, { isLoading }] = useUploadSignatureMutation();
  const fail = (error: unknown): void => toasts.failure(error, t(text.uploadFailed));
  function send(file: File): void {
    const message = oversizeMessage(file, 'image', t);
    if (message) {
      fail({ statusCode: 400, code: 'FILE_TOO_LARGE', message });
      return;
    }
    onUploading(true);
    void upload({ body: { file } })
      .unwrap()
      .then(({ id }) => onChange(id), fail)
      .finally(() => onUploading(false));
  }
  return (
    <Stack spacing={0.75}>
      <Stack direction="row" sx={{ flexWrap: 'wrap', gap: 1 }}>
        <FileButton kind="image" loading={isLoading} disabled={isUploading} onFile={send}>
          {t(value === null ? text.upload : text.replace)}
        </FileButton>
        {value !== null && (
          <Button color="error" onClick={() => onChange(null)}>
            {t(text.clear)}
          </Button>
        )}
      </Stack>
      {value === null && (
        <Typography variant="body2" color="textSecondary">
          {t(text.signatureHint)}
        </Typography>
      )}
    </Stack>
  );
}

export function SignatoryList(props: Props): ReactNode {
  const { control, isUploading } = props;
  const { t } = useLocale();
  const list = useFieldArray({ control, name: 'signatories' });
  return (
    <>
      {list.fields.map(({ id }, index) => {
        const place = { number: index + 1 };
        const row = `signatories.${index}` as const;
        return (
          <Stack
            key={id}
            role="group"
            aria-label={t(text.signatory, place)}
            spacing={2}
            sx={{ pt: 1.5, borderTop: 1, borderColor: 'divider' }}
          >
            <Stack direction="row" sx={{ alignItems: 'center' }}>
              <Typography variant="h3" sx={{ flexGrow: 1 }}>
                {t(text.signatory, place)}
              </Typography>
              {index > 0 && (
                <IconButton
                  aria-label={t(text.moveUp, place)}
                  disabled={isUploading}
                  onClick={() => list.swap(index, index - 1)}
                >
                  <ArrowUp size={18} />
                </IconButton>
              )}
              <IconButton aria-label={t(text.remove, place)} disabled={isUploading} onClick={() => list.remove(index)}>
                <Trash2 size={18} />
              </IconButton>
            </Stack>
            <FieldRow>
              <TextInput control={control} name={`${row}.nameAr`} field={fields.nameAr} />
              <TextInput control={control} name={`${row}.titleAr`} field={fields.titleAr} />
            </FieldRow>
            <FieldRow>
              <TextInput control={control} name={`${row}.name`} field={fields.name} isOptional isLtr />
              <TextInput control={control} name={`${row}.title`} field={fields.title} isOptional isLtr />
            </FieldRow>
            <SignatureInput {...props} index={index} />
          </Stack>
        );
      })}
      {list.fields.length < MAX_SIGNATORIES && (
        <Button startIcon={<Plus size={18} />} onClick={() => list.append(NEW_SIGNATORY)} sx={{ alignSelf: 'start' }}>
          {t(text.add)}
        </Button>
      )}
    </>
  );
}
