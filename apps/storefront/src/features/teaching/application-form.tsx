import { useApplyToTeachMutation, type ApplicationResponse, type ApplyToTeachRequest } from '@mirqat/api-client';
import { useCurrentUser, useSignInPath } from '@mirqat/app-shell';
import { applicationFields as fields, UPLOAD_LIMIT_MB } from '@mirqat/domain';
import {
  asFailure,
  experienceNames,
  FieldRow,
  FileButton,
  Form,
  FormError,
  optionsFrom,
  oversizeMessage,
  SelectInput,
  specializationNames,
  SubmitButton,
  TextInput,
  useApiForm,
  useLocale,
  UserText,
  useToasts,
} from '@mirqat/ui-rtl';
import { Button, FormHelperText, Stack, Typography } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { text } from './text';

function CvPicker({ cv, onChange }: { cv: File | undefined; onChange: (cv: File | undefined) => void }): ReactNode {
  const { t } = useLocale();
  const [error, setError] = useState<string | null>(null);
  function choose(file: File): void {
    const problem = oversizeMessage(file, 'cv', t);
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
        {error ?? t(text.cvHint, { megabytes: UPLOAD_LIMIT_MB.cv })}
      </FormHelperText>
    </div>
  );
}

/** `earlier` is a rejected application, which the new one starts from. */
export function ApplicationForm({ earlier }: { earlier: ApplicationResponse | null }): ReactNode {
  const { t } = useLocale();
  const { user } = useCurrentUser();
  const [toasts, navigate, signInPath] = [useToasts(), useNavigate(), useSignInPath()];
  const [apply] = useApplyToTeachMutation();
  const [cv, setCv] = useState<File>();
  const form = useApiForm({
    draftKey: 'application',
    defaultValues: {
      specialization: earlier?.specialization ?? '',
      experience: earlier?.experience ?? '',
      bio: earlier?.bio ?? '',
      qualifications: earlier?.qualifications ?? '',
    },
    async submit(values) {
      try {
        await apply({ body: { ...(values as ApplyToTeachRequest), cv } }).unwrap();
        toasts.success(t(text.sent), t(text.pendingDetail));
      } catch (error) {
        if (asFailure(error)?.statusCode === 401) void navigate(signInPath);
        throw error;
      }
    },
  });
  const { control } = form;
  return (
    <Form form={form}>
      <FieldRow>
        <SelectInput
          control={control}
          name="specialization"
          field={fields.specialization}
          options={optionsFrom(specializationNames, t)}
        />
        <SelectInput
          control={control}
          name="experience"
          field={fields.experience}
          options={optionsFrom(experienceNames, t)}
        />
      </FieldRow>
      <TextInput control={control} name="bio" field={fields.bio} rows={4} hint={t(text.bioHint)} />
      <TextInput control={control} name="qualifications" field={fields.qualifications} rows={2} isOptional />
      {/* A file cannot be carried through the sign-in page. */}
      {user ? (
        <CvPicker cv={cv} onChange={setCv} />
      ) : (
        <Typography variant="body2" color="textSecondary">
          {t(text.signInFirst)}
        </Typography>
      )}
      <FormError form={form} />
      <SubmitButton form={form} color="secondary" size="large" sx={{ alignSelf: { sm: 'flex-start' } }}>
        {t(text.submit)}
      </SubmitButton>
    </Form>
  );
}
