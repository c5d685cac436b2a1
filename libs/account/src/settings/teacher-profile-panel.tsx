import {
  useGetPublicTeacherQuery,
  useUpdateTeacherProfileMutation,
  type PublicTeacherResponse,
  type UpdateTeacherProfileRequest,
} from '@mirqat/api-client';
import { useSite } from '@mirqat/app-shell';
import { Form, FormError, Panel, QueryView, SubmitButton, useLocale, useRecordForm, useToasts } from '@mirqat/ui-rtl';
import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { TeacherDetailFields } from '../teacher-detail-fields';
import { text } from './text';

function TeacherProfileForm({ teacher }: { teacher: PublicTeacherResponse }): ReactNode {
  const { t } = useLocale();
  const toasts = useToasts();
  const [update] = useUpdateTeacherProfileMutation();
  const form = useRecordForm({
    draftKey: `teacher-profile.${teacher.id}`,
    isLongWork: true,
    record: teacher,
    valuesOf: (saved = teacher) => ({
      specialization: saved.specialization ?? '',
      experience: saved.experience ?? '',
      bio: saved.bio ?? '',
      qualifications: saved.qualifications ?? '',
    }),
    requestOf: (values) => values as UpdateTeacherProfileRequest,
    update: (updateTeacherProfileRequest) => update({ updateTeacherProfileRequest }).unwrap(),
    onSaved: () => toasts.success(t(text.updated)),
  });
  return (
    <Form form={form}>
      <TeacherDetailFields control={form.control} />
      <FormError form={form} title={t(text.updateFailed)} />
      <SubmitButton form={form} sx={{ alignSelf: 'flex-start' }}>
        {t(text.saveTeacherProfile)}
      </SubmitButton>
    </Form>
  );
}

export function TeacherProfilePanel({ id }: { id: number }): ReactNode {
  const { t } = useLocale();
  const page = (
    <Button size="small" href={`${useSite().storefrontUrl}/teachers/${id}`}>
      {t(text.viewTeacherProfile)}
    </Button>
  );
  return (
    <Panel title={t(text.teacherProfile)} action={page}>
      <QueryView query={useGetPublicTeacherQuery({ id })}>
        {(teacher) => <TeacherProfileForm teacher={teacher} />}
      </QueryView>
    </Panel>
  );
}
