import type { ManagedQuizResponse } from '@mirqat/api-client';
import { DEFAULT_TIME_LIMIT, questionFields, quizFields } from '@mirqat/domain';
import { FormDialog, useLocale, useToasts, words } from '@mirqat/ui-rtl';
import { Alert, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { QuizContents } from './quiz-contents';
import { QuizSettings } from './quiz-settings';
import { text } from '../text';
import { useQuizForm } from './use-quiz-form';

interface Props {
  /** Leave it out to create one. */
  quiz?: ManagedQuizResponse;
  courseId?: number;
  sectionId?: number;
  onClose: () => void;
}

export function QuizDialog({ quiz, courseId, sectionId, onClose }: Props): ReactNode {
  const { t } = useLocale();
  const toasts = useToasts();
  const form = useQuizForm({
    quiz,
    courseId,
    sectionId,
    defaultMinutes: DEFAULT_TIME_LIMIT,
    onSaved() {
      toasts.success(t(words.succeeded), t(quiz ? text.updated : text.created));
      onClose();
    },
  });
  const isStarted = quiz !== undefined && quiz.attempts > 0;

  return (
    <FormDialog
      form={form}
      title={t(quiz ? text.editTitle : text.newQuiz)}
      submitLabel={t(text.save)}
      errorTitle={t(words.error)}
      isWide
      onClose={onClose}
    >
      {isStarted && <Alert severity="info">{t(text.editsSpareAttempts)}</Alert>}
      <QuizSettings control={form.control} fixedCourse={isStarted ? quiz.course : undefined} />
      <Typography variant="h3" sx={{ mb: -2 }}>
        {t(quizFields.questions.label)}
      </Typography>
      <QuizContents form={form} points={{ field: questionFields.points, initial: 1 }} keepsOne />
    </FormDialog>
  );
}
