import type { AttemptQuestionResponse } from '@mirqat/api-client';
import { QuestionCard, QuestionInput } from '@mirqat/classroom';
import { useLocale } from '@mirqat/ui-rtl';
import { Alert, IconButton } from '@mui/material';
import { Flag } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import type { Outboxes } from '../outbox/use-outboxes';
import { text } from './text';
import { headingIdOf } from './use-place';

interface Props extends Outboxes {
  question: AttemptQuestionResponse;
  isLocked: boolean;
}

/** A question to answer or flag. Its passage is left to the layout, which shows it once for all that share it. */
export function AskedQuestion({ question, answers, flags, isLocked }: Props): ReactNode {
  const { t } = useLocale();
  const textId = useId();
  const { id, number, answer, isFlagged } = question;
  const refusal = answers.refusals[id];
  const flag = (
    <IconButton
      aria-label={t(text.flag)}
      title={t(text.flag)}
      aria-pressed={isFlagged}
      color={isFlagged ? 'warning' : 'default'}
      disabled={isLocked}
      onClick={() => flags.outbox.give(id, !isFlagged)}
      sx={{ alignSelf: 'center', m: -1, ml: 0, bgcolor: isFlagged ? 'wash.warning' : undefined }}
    >
      <Flag size={20} fill={isFlagged ? 'currentColor' : 'none'} />
    </IconButton>
  );
  return (
    <QuestionCard
      number={number}
      question={{ ...question, passage: null }}
      textId={textId}
      headingId={headingIdOf(id)}
      action={flag}
    >
      <div onBlur={() => typeof answer === 'string' && void answers.outbox.flush()}>
        <QuestionInput
          question={question}
          answer={answer}
          onChange={(given) => answers.outbox.give(id, given)}
          isLocked={isLocked}
          labelledBy={textId}
        />
      </div>
      {refusal && <Alert severity="error">{refusal}</Alert>}
    </QuestionCard>
  );
}
