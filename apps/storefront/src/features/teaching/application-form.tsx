import { TeacherDetailFields } from '@mirqat/account';
import { useApplyToTeachMutation, type ApplicationResponse, type ApplyToTeachRequest } from '@mirqat/api-client';
import { useCurrentUser, useSignInIfExpired, useSite } from '@mirqat/app-shell';
import { UPLOAD_LIMIT_MB } from '@mirqat/domain';
import {
  FileButton,
  Form,
  FormError,
  oversizeMessage,
  SubmitButton,
  useApiForm,
  useLocale,
  UserText,
  useToasts,
  words,
} from '@mirqat/ui-rtl';
import { Button, FormHelperText, Stack, Typography } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { text } from './text';

/** A new file, or the one that the earlier application holds. */
type Cv = File | { name: string } | undefined;

function CvPicker({ cv, onChange }: { cv: Cv; onChange: (cv: Cv) => void }): ReactNode {
  const { t } = useLocale();
  const [error, setError] = useState<string | null>(null);
  const megabytes = Math.min(UPLOAD_LIMIT_MB.cv, useSite().maxUploadSize);
  function choose(file: File): void {
    const problem = oversizeMessage(file, 'cv', t, megabytes);
    setError(problem);
    if (!problem) onChange(file);
  }
  return (
    <div>
      <Stack direction="row" sx={{ flexWrap: 'wrap', alignItems: 'center', gap: 1.5 }}>
        <FileButton kind="cv" onFile={choose}>
          {t(text.cv)}
        </FileButton>
        {cv && (
          <Typography variant="body2" sx={{ minWidth: 0 }}>
            <UserText>{cv.name}</UserText>
          </Typography>
        )}
        {cv && (
          <Button size="small" color="error" onClick={() => onChange(undefined)}>
            {t(text.removeCv)}
          </Button>
        )}
      </Stack>
      <FormHelperText error={error !== null} role={error ? 'alert' : undefined}>
        {error ?? t(text.cvHint, { megabytes })}
      </FormHelperText>
    </div>
  );
}

/** `earlier` is a rejected application, which the new one starts from. */
export function ApplicationForm({ earlier }: { earlier: ApplicationResponse | null }): ReactNode {
  const { t } = useLocale();
  const { user } = useCurrentUser();
  const [toasts, signInIfExpired] = [useToasts(), useSignInIfExpired()];
  const [apply] = useApplyToTeachMutation();
  const [cv, setCv] = useState<Cv>(earlier?.cvName ? { name: earlier.cvName } : undefined);
  const form = useApiForm({
    draftKey: 'application',
    survivesReload: true,
    defaultValues: {
      specialization: earlier?.specialization ?? '',
      experience: earlier?.experience ?? '',
      bio: earlier?.bio ?? '',
      qualifications: earlier?.qualifications ?? '',
    },
    async submit(values) {
      const attachment = cv instanceof File ? { cv } : { keepCv: cv !== undefined };
      await apply({ body: { ...(values as ApplyToTeachRequest), ...attachment } })
        .unwrap()
        .catch(signInIfExpired);
      toasts.success(t(text.sent), t(text.pendingDetail));
    },
  });
  return (
    <Form form={form}>
      <TeacherDetailFields control={form.control} />
      {/* A file cannot be carried through the sign-in page. */}
      {user ? (
        <CvPicker cv={cv} onChange={setCv} />
      ) : (
        <Typography variant="body2" color="textSecondary">
          {t(text.signInFirst)}
        </Typography>
      )}
      <FormError form={form} title={t(words.error)} />
      <SubmitButton form={form} color="secondary" size="large" sx={{ alignSelf: { sm: 'flex-start' } }}>
        {t(text.submit)}
      </SubmitButton>
    </Form>
  );
}
