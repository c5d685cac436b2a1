import { indexesOf, rightPlaces, type Answer, type Question, type QuestionType } from '@mirqat/domain';
import { useLocale, type Tone, type Translate } from '@mirqat/ui-rtl';
import { Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { LabelledText } from '../labelled-text';
import { ChoicesKey, MatchingKey, OrderingKey } from './list-keys';
import { text } from './text';

const LISTS: Partial<Record<QuestionType, typeof ChoicesKey>> = {
  multiple_choice: ChoicesKey,
  multiple_select: ChoicesKey,
  true_false: ChoicesKey,
  matching: MatchingKey,
  ordering: OrderingKey,
};

/** The tone of a mark: all of the points, none, or some. One that waits for the teacher is as some. */
export const toneOfMark = (earned: number | null, points: number): Tone =>
  earned === points ? 'success' : earned === 0 ? 'error' : 'warning';

interface Props {
  /** While the key is held back, `correctAnswer` is null. */
  question: Omit<Question, 'question' | 'passage' | 'points' | 'skill' | 'difficulty'>;
  /** What a student answered, with `toneOfMark`, or `neutral` if the mark is not shown. Leave it out for the key alone. */
  given?: { answer: Answer | null; tone: Tone; feedback: string | null };
}

/** How much of a list was right, when it was not all of it. */
function tally({ type, correctAnswer }: Props['question'], answer: number[], t: Translate): string | null {
  const key = indexesOf(correctAnswer);
  const total = key.length;
  if (type !== 'multiple_select') {
    const right = rightPlaces(key, answer).filter(Boolean).length;
    return right < total ? t(text.places, { right, total }) : null;
  }
  const right = answer.filter((index) => key.includes(index)).length;
  const wrong = answer.length - right;
  return total > 0 && (right < total || wrong > 0) ? t(text.ticks, { right, total, wrong }) : null;
}

/** A question's right answer and explanation, beside what was answered. */
export function AnswerKey({ question, given }: Props): ReactNode {
  const { t } = useLocale();
  const { type, format, correctAnswer, acceptedAnswers, tolerance, explanation } = question;
  const List = LISTS[type];
  // While the key is held back, an answer that earned all its points is still shown as right.
  const right = correctAnswer ?? (given?.tone === 'success' ? given.answer : null);
  const credit = Array.isArray(given?.answer)
    ? [given.tone === 'warning' && t(text.partly), tally(question, given.answer, t)].filter(Boolean).join(' ')
    : '';
  const isNumeric = type === 'numeric';
  const margin = tolerance ? ` (${t(text.tolerance, { tolerance: String(tolerance) })})` : '';
  return (
    <Stack spacing={1}>
      {credit && <Typography sx={{ fontWeight: 500 }}>{credit}</Typography>}
      {List && <List question={question} right={right} given={given} />}
      {given?.answer === null && <Typography color="textSecondary">{t(text.unanswered)}</Typography>}
      {!List && given && given.answer !== null && (
        <LabelledText label={t(text.given)} tone={type === 'essay' ? 'neutral' : given.tone} isNumeric={isNumeric}>
          {String(given.answer)}
        </LabelledText>
      )}
      {!List && correctAnswer !== null && (given?.tone !== 'success' || margin) && (
        <LabelledText label={t(text.correct) + margin} tone="success" isNumeric={isNumeric}>
          {[correctAnswer, ...acceptedAnswers].join('\n')}
        </LabelledText>
      )}
      {type === 'essay' && !given && <Typography color="textSecondary">{t(text.byTeacher)}</Typography>}
      {given?.feedback && (
        <LabelledText label={t(text.feedback)} tone="warning">
          {given.feedback}
        </LabelledText>
      )}
      {explanation && (
        <LabelledText label={t(text.explanation)} format={format}>
          {explanation}
        </LabelledText>
      )}
    </Stack>
  );
}
