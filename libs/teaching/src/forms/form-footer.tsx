import { isBlank } from '@mirqat/domain';
import { FormError, LinkButton, SubmitButton, useLocale, words } from '@mirqat/ui-rtl';
import { Alert, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useFormState, type FieldValues } from 'react-hook-form';
import { StickyBar } from './sticky-bar';
import { text } from './text';
import type { AuthoringForm } from './use-authoring-form';

interface NoticeProps<Values extends FieldValues> {
  form: AuthoringForm<Values>;
  errorTitle?: string;
}

/** Whatever stands between the teacher and a save. */
export function FormNotices<Values extends FieldValues>({ form, errorTitle }: NoticeProps<Values>): ReactNode {
  const { t } = useLocale();
  const { errors } = useFormState({ control: form.control });
  const lacksFields = Object.keys(errors).some(
    (name) => errors[name]?.type === 'validate' && isBlank(form.methods.getValues()[name]),
  );
  return (
    <>
      {lacksFields && <Alert severity="error">{t(text.fillRequired)}</Alert>}
      <FormError form={form} title={errorTitle} />
      {form.isUploading && (
        <Typography variant="body2" color="textSecondary">
          {t(text.waitForUpload)}
        </Typography>
      )}
    </>
  );
}

export function FormFooter<Values extends FieldValues>({
  submitLabel,
  cancelTo,
  ...notices
}: NoticeProps<Values> & { submitLabel: string; cancelTo: string }): ReactNode {
  const { t } = useLocale();
  return (
    <StickyBar>
      <FormNotices {...notices} />
      <Stack direction="row" sx={{ flexWrap: 'wrap', alignItems: 'center', gap: 1.5 }}>
        <SubmitButton form={notices.form} color="secondary" disabled={notices.form.isUploading}>
          {submitLabel}
        </SubmitButton>
        <LinkButton to={cancelTo} color="inherit">
          {t(words.cancel)}
        </LinkButton>
      </Stack>
    </StickyBar>
  );
}
