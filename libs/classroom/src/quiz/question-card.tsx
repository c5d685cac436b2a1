import type { Question, TextFormat } from '@mirqat/domain';
import { PANEL_PADDING, RichText, useLocale, type Translate } from '@mirqat/ui-rtl';
import { Box, Paper, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { QuestionPassage } from './question-passage';
import { questionTypeNames, quizWords } from './text';

/** What can be picked, each with the value that the API takes for it. Empty for a written answer. */
export function choicesOf(
  { type, options }: Pick<Question, 'type' | 'options'>,
  t: Translate,
): { value: number; label: string }[] {
  if (type !== 'true_false') return options.map((label, value) => ({ value, label }));
  return [
    { value: 1, label: t(quizWords.true) },
    { value: 0, label: t(quizWords.false) },
  ];
}

/** Whether a list's question has the passage of the one before it. */
export const repeatsPassage = (questions: Pick<Question, 'passage'>[], index: number): boolean =>
  questions[index]?.passage === questions[index - 1]?.passage;

export function QuestionText({
  id,
  format,
  children,
}: {
  id?: string;
  format: TextFormat;
  children: string;
}): ReactNode {
  return (
    <Box id={id} sx={{ fontWeight: 500 }}>
      <RichText format={format}>{children}</RichText>
    </Box>
  );
}

interface Props {
  number: number;
  question: Pick<Question, 'question' | 'type' | 'points' | 'format' | 'passage'>;
  /** For a list, where the question before this one has shown the same passage. */
  isPassageFolded?: boolean;
  /** Given to the question's text, so that an input can be labelled by it. */
  textId?: string;
  /** Given to the heading, which can then take the focus. */
  headingId?: string;
  /** Stands at the end of the heading's row. */
  action?: ReactNode;
  /** Replaces the question's points. */
  badge?: ReactNode;
  children: ReactNode;
}

export function QuestionCard(props: Props): ReactNode {
  const { number, question, isPassageFolded, textId, headingId, action, badge, children } = props;
  const { t } = useLocale();
  const name = t(quizWords.questionNumber, { number });
  return (
    <Paper component="section" aria-label={name} sx={{ p: PANEL_PADDING, minWidth: 0 }}>
      <Stack spacing={2}>
        <Stack direction="row" sx={{ alignItems: 'baseline', flexWrap: 'wrap', columnGap: 1.5 }}>
          <Typography variant="h3" component="h2" color="primary" {...(headingId && { id: headingId, tabIndex: -1 })}>
            {name}
          </Typography>
          <Typography variant="body2" color="textSecondary" sx={{ flex: 1 }}>
            {t(questionTypeNames[question.type])}
          </Typography>
          {badge ?? (
            <Typography variant="body2" color="textSecondary">
              {t(quizWords.points, { count: question.points })}
            </Typography>
          )}
          {action}
        </Stack>
        {question.passage && (
          <QuestionPassage format={question.format} isFolded={isPassageFolded}>
            {question.passage}
          </QuestionPassage>
        )}
        <QuestionText id={textId} format={question.format}>
          {question.question}
        </QuestionText>
        {children}
      </Stack>
    </Paper>
  );
}
