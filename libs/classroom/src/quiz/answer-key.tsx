import type { Answer, Question } from '@mirqat/domain';
import { useLocale, UserParagraphs, UserText, type Tone } from '@mirqat/ui-rtl';
import { Box, Stack, Typography } from '@mui/material';
import { Check, Circle, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { choicesOf } from './question-card';
import { text } from './text';

/** A labelled piece of someone's text on a tinted ground. */
export function Passage({
  label,
  tone = 'neutral',
  children,
}: {
  label: string;
  tone?: Tone;
  children: string;
}): ReactNode {
  return (
    <Box sx={{ px: 2, py: 1.5, borderRadius: 1, bgcolor: `wash.${tone}` }}>
      <Typography variant="body2" component="div" color="textSecondary">
        {label}
      </Typography>
      <UserParagraphs>{children}</UserParagraphs>
    </Box>
  );
}

function Choice({ label, isCorrect, isGiven }: { label: string; isCorrect: boolean; isGiven: boolean }): ReactNode {
  const { t } = useLocale();
  const tone = isCorrect ? 'success' : isGiven ? 'error' : null;
  const Icon = isCorrect ? Check : isGiven ? X : Circle;
  return (
    <Stack
      component="li"
      direction="row"
      spacing={1.5}
      sx={{
        alignItems: 'center',
        px: 1.5,
        py: 1,
        border: 1,
        borderRadius: 1,
        borderColor: tone && isGiven ? `${tone}.main` : 'divider',
        bgcolor: tone && `wash.${tone}`,
        svg: { color: tone ? `${tone}.main` : 'brand.outline' },
      }}
    >
      <Icon size={18} {...(isCorrect && { role: 'img', 'aria-label': t(text.correct) })} />
      <Box sx={{ flex: 1, minWidth: 0 }}>
        <UserText>{label}</UserText>
      </Box>
      {isGiven && (
        <Typography variant="body2" color="textSecondary">
          {t(text.given)}
        </Typography>
      )}
    </Stack>
  );
}

interface Props {
  question: Omit<Question, 'question' | 'points' | 'skill' | 'difficulty'>;
  /** What a student answered. Leave it out to show the key alone. */
  given?: { answer: Answer | null; tone: Tone; feedback: string | null };
}

/** A question's right answer and explanation, beside what was answered. */
export function AnswerKey({ question, given }: Props): ReactNode {
  const { t } = useLocale();
  const { type, correctAnswer, acceptedAnswers, explanation } = question;
  const choices = choicesOf(question, t);
  // While the key is held back, a choice that earned its points is still shown as right.
  const rightChoice = correctAnswer ?? (given?.tone === 'success' ? given.answer : null);
  return (
    <Stack spacing={1}>
      {choices.length > 0 && (
        <Stack component="ul" spacing={1} sx={{ m: 0, p: 0, listStyle: 'none' }}>
          {choices.map(({ value, label }) => (
            <Choice key={value} label={label} isCorrect={value === rightChoice} isGiven={value === given?.answer} />
          ))}
        </Stack>
      )}
      {given?.answer === null && <Typography color="textSecondary">{t(text.unanswered)}</Typography>}
      {typeof given?.answer === 'string' && (
        <Passage label={t(text.given)} tone={type === 'essay' ? 'neutral' : given.tone}>
          {given.answer}
        </Passage>
      )}
      {type === 'short_answer' && correctAnswer !== null && given?.tone !== 'success' && (
        <Passage label={t(text.correct)} tone="success">
          {[correctAnswer, ...acceptedAnswers].join('\n')}
        </Passage>
      )}
      {type === 'essay' && !given && <Typography color="textSecondary">{t(text.byTeacher)}</Typography>}
      {given?.feedback && (
        <Passage label={t(text.feedback)} tone="warning">
          {given.feedback}
        </Passage>
      )}
      {explanation && <Passage label={t(text.explanation)}>{explanation}</Passage>}
    </Stack>
  );
}
