import type { LiveSessionResponse } from '@mirqat/api-client';
import { isBlank } from '@mirqat/domain';
import { FormDialog, useLocale, words } from '@mirqat/ui-rtl';
import { Alert, AlertTitle } from '@mui/material';
import type { ReactNode } from 'react';
import { useFormState, useWatch } from 'react-hook-form';
import { SessionFields } from './session-fields';
import { text } from './text';
import { useSessionForm } from './use-session-form';

interface Props {
  /** Leave it out to create one. */
  session?: LiveSessionResponse;
  courseId?: number;
  sectionId?: number;
  onClose: () => void;
}

export function SessionDialog({ session, courseId, sectionId, onClose }: Props): ReactNode {
  const { t } = useLocale();
  const form = useSessionForm({ session, courseId, sectionId, onSaved: onClose });
  const { control } = form;
  const required = useWatch({ control, name: ['title', 'courseId', 'scheduledDate', 'scheduledTime'] });
  const isIncomplete = useFormState({ control }).isSubmitted && required.some(isBlank);
  return (
    <FormDialog
      form={{ ...form, error: form.error && (session ? form.error : `${t(text.dialogFailedDetail)}. ${form.error}`) }}
      title={t(session ? text.editTitle : text.newSession)}
      submitLabel={t(session ? words.save : text.submit)}
      errorTitle={t(session ? words.error : text.dialogFailed)}
      isWide
      onClose={onClose}
    >
      {isIncomplete && (
        <Alert severity="error">
          <AlertTitle>{t(text.incomplete)}</AlertTitle>
          {t(text.fillRequired)}
        </Alert>
      )}
      <SessionFields control={control} isEditing={session !== undefined} isUnderWay={session?.status === 'live'} />
    </FormDialog>
  );
}
