import { isBlank } from '@mirqat/domain';
import { LinkButton, SERVER_ERROR, SubmitButton, useLocale, words } from '@mirqat/ui-rtl';
import { Alert, AlertTitle, Button, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useFormState } from 'react-hook-form';
import { text } from './text';
import type { AuthoringForm, Revisioned } from './use-authoring-form';

interface NoticeProps<Values extends Revisioned> {
  form: AuthoringForm<Values>;
  errorTitle?: string;
}

/** Whatever stands between the teacher and a save. */
export function FormNotices<Values extends Revisioned>({ form, errorTitle }: NoticeProps<Values>): ReactNode {
  const { t } = useLocale();
  const { errors } = useFormState({ control: form.control });
  const lacksFields = Object.keys(errors).some(
    (name) => errors[name]?.type !== SERVER_ERROR && isBlank(form.methods.getValues()[name]),
  );
  return (
    <>
      {lacksFields && <Alert severity="error">{t(text.fillRequired)}</Alert>}
      {form.error && (
        <Alert severity={form.conflict ? 'warning' : 'error'}>
          {errorTitle && <AlertTitle sx={{ fontWeight: 700 }}>{errorTitle}</AlertTitle>}
          {form.error}
          {form.conflict && (
            <Stack direction="row" sx={{ mt: 1, flexWrap: 'wrap', gap: 1 }}>
              <Button size="small" variant="outlined" color="inherit" onClick={form.conflict.takeNewer}>
                {t(text.takeNewer)}
              </Button>
              <Button size="small" color="error" onClick={form.conflict.keepMine}>
                {t(text.keepMine)}
              </Button>
            </Stack>
          )}
        </Alert>
      )}
      {form.isUploading && (
        <Typography variant="body2" color="textSecondary">
          {t(text.waitForUpload)}
        </Typography>
      )}
      {form.leaveWarning}
    </>
  );
}

export function FormFooter<Values extends Revisioned>({
  submitLabel,
  cancelTo,
  ...notices
}: NoticeProps<Values> & { submitLabel: string; cancelTo: string }): ReactNode {
  const { t } = useLocale();
  return (
    <>
      <FormNotices {...notices} />
      <Stack direction="row" sx={{ flexWrap: 'wrap', alignItems: 'center', gap: 1.5 }}>
        <SubmitButton form={notices.form} color="secondary" size="large" disabled={notices.form.isUploading}>
          {submitLabel}
        </SubmitButton>
        <LinkButton to={cancelTo} color="inherit">
          {t(words.cancel)}
        </LinkButton>
      </Stack>
    </>
  );
}
