import { useImportStudentsMutation, type ManagedCourseResponse, type StudentImportResponse } from '@mirqat/api-client';
import { useSite } from '@mirqat/app-shell';
import { isolate, MAX_IMPORTED_STUDENTS, MEGABYTE, problems, STUDENT_FILE_MB } from '@mirqat/domain';
import {
  failureMessage,
  FileButton,
  Form,
  FormError,
  LabelledSwitch,
  LinkButton,
  PageHeading,
  Panel,
  SubmitButton,
  useApiForm,
  useLocale,
} from '@mirqat/ui-rtl';
import { Alert, AlertTitle, Button, Stack, Typography } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { CoursePicker } from '../course-picker';
import { intakeIdFor, IntakePicker, type IntakeChoice } from '../intake-picker';
import { text as common } from '../text';
import { ImportCounts, ImportRemarks, ImportRows } from './import-preview';
import template from './students.csv?url';
import { text } from './text';

/** The preview, or what came of it, with the options that can still be chosen. */
function Review({ file, preview }: { file: File; preview: StudentImportResponse }): ReactNode {
  const { t, format } = useLocale();
  const { isEmailConfigured } = useSite();
  const [importStudents, { data: saved }] = useImportStudentsMutation();
  const [course, setCourse] = useState<ManagedCourseResponse | null>(null);
  const [invite, setInvite] = useState(true);
  const form = useApiForm<IntakeChoice>({
    defaultValues: { intakeId: '' },
    submit: (choice) =>
      importStudents({ body: { file }, courseId: course?.id, intakeId: intakeIdFor(course, choice), invite }).unwrap(),
  });
  function choose(chosen: ManagedCourseResponse | null): void {
    setCourse(chosen);
    form.methods.reset();
  }
  const result = saved ?? preview;
  return (
    <>
      <ImportCounts result={result} />
      <ImportRemarks title={t(text.problems)} hint={t(text.problemsHint)} rows={result.problems} />
      <ImportRemarks title={t(text.warnings)} hint={t(text.warningsHint)} rows={result.warnings} />
      {saved && (
        <Alert severity="success">
          <AlertTitle>
            {t(text.done, { total: format.number(saved.rows.filter(({ isNew }) => isNew).length) })}
          </AlertTitle>
          {course && t(text.enrolling)} {invite && t(isEmailConfigured ? text.inviting : text.invitationsStay)}
          <div>
            <LinkButton to="/admin/users" variant="outlined" size="small" sx={{ mt: 1 }}>
              {t(text.toUsers)}
            </LinkButton>
          </div>
        </Alert>
      )}
      {!saved && result.rows.length > 0 && (
        <Panel title={t(text.options, { file: isolate(file.name) })}>
          <Form form={form}>
            <CoursePicker label={t(text.enrol)} course={course} onChange={choose} />
            {course?.hasIntakes && <IntakePicker courseId={course.id} control={form.control} />}
            <LabelledSwitch
              label={t(text.invite)}
              hint={t(isEmailConfigured ? text.inviteHint : text.invitationsStay)}
              isOn={invite}
              onChange={setInvite}
            />
            <FormError form={form} />
            <div>
              <SubmitButton form={form} color="secondary">
                {t(text.run)}
              </SubmitButton>
            </div>
          </Form>
        </Panel>
      )}
      <ImportRows rows={result.rows} />
    </>
  );
}

export function Component(): ReactNode {
  const { t, format } = useLocale();
  const [preview, { data, error, isLoading, requestId, reset }] = useImportStudentsMutation();
  const [file, setFile] = useState<File | null>(null);
  const isTooLarge = (chosen: File): boolean => chosen.size >= STUDENT_FILE_MB * MEGABYTE;

  function read(chosen: File): void {
    setFile(chosen);
    if (isTooLarge(chosen)) reset();
    else void preview({ body: { file: chosen }, dryRun: true });
  }
  return (
    <>
      <PageHeading back={{ to: '/admin/users', label: t(common.title) }} title={t(common.import)} />
      <Stack spacing={3}>
        <Panel>
          <Typography color="textSecondary">{t(text.intro, { max: format.number(MAX_IMPORTED_STUDENTS) })}</Typography>
          <Stack direction="row" sx={{ mt: 2, flexWrap: 'wrap', gap: 1 }}>
            <FileButton kind="import" loading={isLoading} onFile={read}>
              {t(text.choose)}
            </FileButton>
            <Button href={template} download="students.csv">
              {t(text.template)}
            </Button>
          </Stack>
        </Panel>
        {file && isTooLarge(file) && (
          <Alert severity="error">{t(problems.fileTooLarge, { megabytes: STUDENT_FILE_MB })}</Alert>
        )}
        {error && <Alert severity="error">{failureMessage(error, t)}</Alert>}
        {file && data && <Review key={requestId} file={file} preview={data} />}
      </Stack>
    </>
  );
}
