import { useGetAttemptQuery, useSubmitAttemptMutation, type AttemptResponse } from '@mirqat/api-client';
import { isBlank } from '@mirqat/domain';
import { ConfirmDialog, useLocale } from '@mirqat/ui-rtl';
import { Alert, Box, Button, Paper, Stack, Typography } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { AnswerInput } from './answer-input';
import type { AnswerOutbox, OutboxState } from './answer-outbox';
import { Countdown } from './countdown';
import { text } from './text';
import { useRereading } from './use-answer-outbox';

const ASK_AGAIN_MS = 1500;

interface Props {
  attempt: AttemptResponse;
  /** When its `secondsLeft` arrived. */
  receivedAt: number;
  outbox: AnswerOutbox;
  sent: OutboxState;
}

/** An open attempt. */
export function Sitting({ attempt, receivedAt, outbox, sent }: Props): ReactNode {
  const { t, format } = useLocale();
  const { id, questions } = attempt;
  const { answers, status, refusals } = sent;
  const isAnyRefused = Object.values(refusals).some(Boolean);
  useRereading(id);
  const [submitAttempt] = useSubmitAttemptMutation();
  const [isAsking, setIsAsking] = useState(false);
  const endsAt = receivedAt + attempt.secondsLeft * 1000;
  const [endedAt, setEndedAt] = useState<number | null>(null);
  // The attempt stays open through the grace, which is for answers on their way and not for more writing.
  const isTimeUp = endedAt === endsAt || attempt.secondsLeft === 0;
  // Reading an overdue attempt closes it. If this device's clock jumped instead, the answer puts the timer right.
  useGetAttemptQuery({ id }, { skip: !isTimeUp, pollingInterval: ASK_AGAIN_MS, refetchOnMountOrArgChange: true });

  const given = questions.map((question) => (question.id in answers ? answers[question.id] : question.answer) ?? null);
  const missing = given.flatMap((answer, index) => (isBlank(answer) ? [format.number(index + 1)] : []));

  function end(): void {
    setEndedAt(endsAt);
    void outbox.flush();
  }

  async function submit(): Promise<void> {
    const failure = await outbox.flush();
    if (failure) throw Object.assign(new Error(), failure, { message: failure.message });
    await submitAttempt({ id }).unwrap();
  }

  const unanswered = missing.length > 0 && t(text.unanswered, { numbers: missing.join(t(text.listSeparator)) });
  return (
    <Stack spacing={2} sx={{ '& :is(input, textarea)': { scrollMarginBottom: 120 } }}>
      {questions.map((question, index) => (
        <AnswerInput
          key={question.id}
          number={index + 1}
          question={question}
          answer={given[index] ?? null}
          refusal={refusals[question.id]}
          outbox={outbox}
          isLocked={isTimeUp}
        />
      ))}
      <Paper sx={{ position: 'sticky', bottom: 8, zIndex: 1, p: 1.5, boxShadow: 4 }}>
        {(isTimeUp || status === 'offline') && (
          <Alert severity="warning" sx={{ mb: 1.5 }}>
            {t(isTimeUp ? (status === 'offline' ? text.timeUpOffline : text.timeUp) : text.offline)}
          </Alert>
        )}
        <Stack direction="row" spacing={1.5} sx={{ alignItems: 'center' }}>
          <Countdown endsAt={endsAt} onEnd={end} />
          <Box sx={{ flex: 1, minWidth: 0 }}>
            <Typography variant="body2" sx={{ fontWeight: 500 }}>
              {t(text.answered, { answered: questions.length - missing.length, total: questions.length })}
            </Typography>
            {((status === 'saved' && !isAnyRefused) || status === 'saving') && (
              <Typography variant="body2" color="textSecondary">
                {t(text[status])}
              </Typography>
            )}
          </Box>
          <Button variant="contained" color="secondary" disabled={isTimeUp} onClick={() => setIsAsking(true)}>
            {t(text.submit)}
          </Button>
        </Stack>
      </Paper>
      {isAsking && (
        <ConfirmDialog
          title={t(text.submitTitle)}
          consequence={[unanswered, t(text.final)].filter(Boolean).join(' ')}
          confirmLabel={t(text.submitNow)}
          onConfirm={submit}
          onClose={() => setIsAsking(false)}
        />
      )}
    </Stack>
  );
}
