import { choicesOf, questionTypeNames, quizWords } from '@mirqat/classroom';
import { difficultyNames, textAsLine, type Question, type QuestionUse } from '@mirqat/domain';
import { isolate, RichText, useLocale } from '@mirqat/ui-rtl';
import { Box, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { examText as text } from './text';
import type { ListedQuestion } from './use-quiz-form';

interface SummaryProps {
  question: Question & { use?: QuestionUse };
  /** Stands before the question's text. */
  prefix?: string;
  note?: string | false;
}

/** A question in a few lines, for a list. It holds no blocks, so it can be a checkbox's label. */
export function QuestionSummary({ question, prefix, note }: SummaryProps): ReactNode {
  const { t } = useLocale();
  const { type, format, points, correctAnswer, skill, difficulty, use = 'exam' } = question;
  const choice = choicesOf(question, t).find(({ value }) => value === correctAnswer)?.label;
  const key = choice ? textAsLine(choice, format) : Array.isArray(correctAnswer) ? null : correctAnswer;
  const facts = [
    t(questionTypeNames[type]),
    t(quizWords.points, { count: points }),
    skill && isolate(skill),
    difficulty && t(difficultyNames[difficulty]),
    key !== null && isolate(String(key)),
    note,
  ];
  return (
    <Box component="span" sx={{ display: 'grid', minWidth: 0, '& > *': { minWidth: 0 } }}>
      <Typography
        variant="subtitle1"
        component="span"
        sx={{ display: 'flex', alignItems: 'baseline', columnGap: 0.5, img: { maxHeight: 64, width: 'auto' } }}
      >
        {prefix}
        <Box component="span" sx={{ minWidth: 0 }}>
          <RichText format={format} isInline>
            {question.question}
          </RichText>
        </Box>
      </Typography>
      <Typography variant="body2" component="span" color="textSecondary">
        {facts.filter(Boolean).join(' · ')}
      </Typography>
      {use !== 'exam' && (
        <Typography variant="body2" component="span" color="warning">
          {t(text.inPractice)}
        </Typography>
      )}
    </Box>
  );
}

interface Props {
  number: number;
  question: ListedQuestion;
  children: ReactNode;
}

export function QuestionRow({ number, question, children }: Props): ReactNode {
  const { t, format } = useLocale();
  return (
    <Stack
      component="li"
      direction="row"
      sx={{ flexWrap: 'wrap', alignItems: 'center', columnGap: 1, py: 1, borderTop: 1, borderColor: 'divider' }}
    >
      <Box sx={{ flex: '1 1 240px', minWidth: 0 }}>
        <QuestionSummary question={question} prefix={`${format.number(number)}. `} />
        {question.isEdited && (
          <Typography variant="body2" color="primary">
            {t(question.id ? text.editReaches : text.editCopies)}
          </Typography>
        )}
      </Box>
      <Stack direction="row" sx={{ ml: 'auto', flexWrap: 'wrap', alignItems: 'center', justifyContent: 'end' }}>
        {children}
      </Stack>
    </Stack>
  );
}
