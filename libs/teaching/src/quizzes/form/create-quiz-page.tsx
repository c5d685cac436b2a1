import { integerRule, questionFields, quizFields } from '@mirqat/domain';
import {
  Form,
  FormError,
  LinkButton,
  PageHeading,
  Panel,
  SubmitButton,
  useLocale,
  useToasts,
  useUrlState,
  words,
} from '@mirqat/ui-rtl';
import { Box, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { StickyBar } from '../../forms/sticky-bar';
import { QuizContents } from './quiz-contents';
import { QuizSettings } from './quiz-settings';
import { text } from '../text';
import { useQuizForm } from './use-quiz-form';

/** This page offers narrower ranges than the dialog and the API. */
const MINUTES = { ...quizFields.timeLimit, rule: integerRule(5, 180) };
const POINTS = { field: { ...questionFields.points, rule: integerRule(1, 20) }, initial: 5 };

export function Component(): ReactNode {
  const { t } = useLocale();
  const [toasts, navigate, url] = [useToasts(), useNavigate(), useUrlState()];
  const form = useQuizForm({
    courseId: url.integer('course'),
    defaultMinutes: 30,
    async onSaved() {
      toasts.success(t(words.succeeded), t(text.created));
      await navigate('/teacher/quizzes');
    },
  });

  return (
    <Box sx={{ maxWidth: 860 }}>
      <PageHeading back={{ to: '/teacher/quizzes', label: t(text.title) }} title={t(text.create)} />
      <Form form={form}>
        <Panel title={t(text.settings)}>
          <QuizSettings control={form.control} timeLimit={MINUTES} />
        </Panel>
        <Panel title={t(quizFields.questions.label)}>
          <QuizContents form={form} points={POINTS} startsAsExam={url.text('from') === 'bank'} />
        </Panel>
        <StickyBar>
          <FormError form={form} title={t(text.createFailed)} />
          <Stack direction="row" spacing={1.5}>
            <SubmitButton form={form} color="secondary">
              {t(text.save)}
            </SubmitButton>
            <LinkButton to="/teacher/quizzes" color="inherit">
              {t(words.cancel)}
            </LinkButton>
          </Stack>
        </StickyBar>
      </Form>
    </Box>
  );
}
