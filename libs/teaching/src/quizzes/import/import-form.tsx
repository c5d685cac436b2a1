import { isReadable, useImportToBankMutation, type BankImportResponse } from '@mirqat/api-client';
import { quizWords } from '@mirqat/classroom';
import { TaughtCourseInput } from '@mirqat/courses';
import { BANK_FILE_MB, quizFields } from '@mirqat/domain';
import {
  failureMessage,
  FileButton,
  FormDialog,
  isolate,
  isUnanswered,
  oversizeMessage,
  useApiForm,
  useLocale,
} from '@mirqat/ui-rtl';
import { Alert, Button, Stack, Typography } from '@mui/material';
import { useEffect, useState, type ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import aiken from '../templates/questions-aiken.txt?url';
import gift from '../templates/questions-gift.txt?url';
import csv from '../templates/questions.csv?url';
import docx from '../templates/questions.docx?url';
import xlsx from '../templates/questions.xlsx?url';
import { ImportChoices, type ImportValues } from './import-choices';
import { PreviewedQuestions } from './previewed-questions';
import { Remarks } from './remarks';
import { importText as text } from './text';

const TEMPLATES = [
  { name: 'Word', url: docx, file: 'questions.docx' },
  { name: 'Excel', url: xlsx, file: 'questions.xlsx' },
  { name: 'CSV', url: csv, file: 'questions.csv' },
  { name: 'Aiken', url: aiken, file: 'questions-aiken.txt' },
  { name: 'GIFT', url: gift, file: 'questions-gift.txt' },
];

function Templates(): ReactNode {
  const { t } = useLocale();
  return (
    <Stack direction="row" sx={{ flexWrap: 'wrap', alignItems: 'center' }}>
      <Typography variant="body2">{t(text.templates)}</Typography>
      {TEMPLATES.map(({ name, url, file }) => (
        <Button key={name} size="small" href={url} download={file} sx={{ minWidth: 44 }}>
          {name}
        </Button>
      ))}
    </Stack>
  );
}

function Summary({ file, preview }: { file: File; preview: BankImportResponse }): ReactNode {
  const { t } = useLocale();
  const counted = (count: number): string => t(quizWords.questions, { count });
  return (
    <>
      <div role="status">
        <Typography variant="subtitle1" component="p" sx={{ overflowWrap: 'anywhere' }}>
          {t(text.read, { file: isolate(file.name), questions: counted(preview.questions.length) })}
        </Typography>
        {preview.existingCount > 0 && (
          <Typography color="textSecondary">
            {t(text.existing, { questions: counted(preview.existingCount) })}
          </Typography>
        )}
      </div>
      <Remarks severity="error" title={t(text.problems)} remarks={preview.problems} hint={t(text.mendHint)} />
      <Remarks severity="warning" title={t(text.warnings)} remarks={preview.warnings} />
    </>
  );
}

interface Props {
  courseId?: number;
  /** Leaves no choice of course. */
  isCourseFixed?: boolean;
  submitLabel: string;
  /** Whether saving would do anything, and what the teacher should know first. */
  judge: (preview: BankImportResponse) => { canSave: boolean; notice?: string };
  onSaved: (result: BankImportResponse, courseId: number) => void;
  onClose: () => void;
}

/** Previews a file, and then saves its questions in a course's bank. */
export function ImportForm({ courseId, isCourseFixed, submitLabel, judge, onSaved, onClose }: Props): ReactNode {
  const { t } = useLocale();
  const [file, setFile] = useState<File | null>(null);
  const [fileProblem, setFileProblem] = useState<string | null>(null);
  const [retries, setRetries] = useState(0);
  const [read, reading] = useImportToBankMutation();
  const [save] = useImportToBankMutation();
  const form = useApiForm<ImportValues>({
    defaultValues: { courseId: String(courseId ?? ''), skill: '', difficulty: '', use: 'exam' },
    async submit({ skill, difficulty, use }) {
      if (!file) return;
      const body = { file, courseId: course, skill, difficulty: difficulty || undefined, use };
      try {
        onSaved(await save({ body }).unwrap(), course);
      } catch (error) {
        // Teachers mend the file while its preview is open, and a browser then refuses to send it.
        if (!isUnanswered(error) || (await isReadable(file))) throw error;
        refuse(t(text.fileChanged));
      }
    },
  });
  const course: number = Number(useWatch({ control: form.control, name: 'courseId' }));

  useEffect(() => {
    if (!file || !course) return undefined;
    const request = read({ body: { file, courseId: course, dryRun: true } });
    return () => request.abort();
  }, [file, course, read, retries]);

  function refuse(problem: string): void {
    setFile(null);
    setFileProblem(problem);
  }

  function choose(chosen: File): void {
    const oversize = oversizeMessage(chosen, 'document', t, BANK_FILE_MB);
    form.clearError();
    setFile(oversize ? null : chosen);
    setFileProblem(oversize);
  }

  const sent = reading.originalArgs?.body;
  const isCurrent = sent?.file === file && sent.courseId === course;
  const preview = isCurrent && reading.isSuccess ? reading.data : undefined;
  const { canSave = false, notice } = preview ? judge(preview) : {};
  const readAgain = isUnanswered(reading.error) && (
    <Button size="small" color="inherit" onClick={() => setRetries(retries + 1)}>
      {t(text.readAgain)}
    </Button>
  );

  return (
    <FormDialog
      form={form}
      isWide
      title={t(text.title)}
      submitLabel={submitLabel}
      busyLabel={t(text.saving)}
      isSubmitDisabled={!canSave}
      onClose={onClose}
    >
      {!preview && <Typography color="textSecondary">{t(text.intro)}</Typography>}
      {!isCourseFixed && <TaughtCourseInput control={form.control} name="courseId" field={quizFields.course} />}
      <Stack direction="row" sx={{ flexWrap: 'wrap', alignItems: 'center', justifyContent: 'space-between', gap: 1 }}>
        <FileButton kind="questions" loading={reading.isLoading} disabled={form.isSubmitting} onFile={choose}>
          {t(preview ? text.chooseAnother : text.choose)}
        </FileButton>
        <Templates />
      </Stack>
      {file && !preview && !(isCurrent && reading.isError) && (
        <Typography role="status">{t(course ? text.reading : text.courseFirst)}</Typography>
      )}
      {fileProblem && <Alert severity="error">{fileProblem}</Alert>}
      {isCurrent && reading.error && (
        <Alert severity="error" action={readAgain}>
          {failureMessage(reading.error, t)}
        </Alert>
      )}
      {file && preview && (
        <>
          <Summary file={file} preview={preview} />
          {notice && <Alert severity="warning">{notice}</Alert>}
          <ImportChoices control={form.control} preview={preview} />
          <PreviewedQuestions preview={preview} />
        </>
      )}
    </FormDialog>
  );
}
