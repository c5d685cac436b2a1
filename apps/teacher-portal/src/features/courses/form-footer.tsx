import { FormError, LinkButton, SubmitButton, useLocale, words, type Submission } from '@mirqat/ui-rtl';
import { Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { uploadText } from './text';
import type { Upload } from './use-upload';

/** How a page words the form that it shares with another. */
export interface FormWording {
  submitLabel: string;
  errorTitle?: string;
  cancelTo: string;
}

/** Saving waits for the upload, so that nothing is saved without its file. */
export function FormFooter({
  form,
  upload,
  submitLabel,
  errorTitle,
  cancelTo,
}: FormWording & { form: Submission; upload: Upload }): ReactNode {
  const { t } = useLocale();
  return (
    <>
      <FormError form={form} title={errorTitle} />
      <Stack direction="row" sx={{ flexWrap: 'wrap', alignItems: 'center', gap: 1.5 }}>
        <SubmitButton form={form} color="secondary" size="large" disabled={upload.active !== null}>
          {submitLabel}
        </SubmitButton>
        <LinkButton to={cancelTo} color="inherit">
          {t(words.cancel)}
        </LinkButton>
        {upload.active && (
          <Typography variant="body2" color="textSecondary">
            {t(uploadText.wait)}
          </Typography>
        )}
      </Stack>
    </>
  );
}
