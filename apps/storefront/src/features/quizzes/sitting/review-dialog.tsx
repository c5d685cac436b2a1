import {
  api,
  useFinishSectionMutation,
  useSubmitAttemptMutation,
  type AttemptQuestionResponse,
  type AttemptResponse,
  type StoreDispatch,
} from '@mirqat/api-client';
import { isolate } from '@mirqat/domain';
import { FormDialog, useApiForm, useLocale } from '@mirqat/ui-rtl';
import { Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useDispatch } from 'react-redux';
import type { Outboxes } from '../outbox/use-outboxes';
import { progressOf } from './progress';
import { QuestionGrid } from './question-grid';
import { text } from './text';

interface Props extends Pick<Outboxes, 'answers'> {
  attempt: AttemptResponse;
  questions: AttemptQuestionResponse[];
  onPick: (questionId: number) => void;
  onClose: () => void;
}

/** What is left to do, before the attempt is handed in or its section is ended. */
export function ReviewDialog({ attempt, questions, answers, onPick, onClose }: Props): ReactNode {
  const { t } = useLocale();
  const dispatch = useDispatch<StoreDispatch>();
  const [[submitAttempt], [finishSection]] = [useSubmitAttemptMutation(), useFinishSectionMutation()];
  const { id, section } = attempt;
  const next = attempt.sections[section + 1];

  const form = useApiForm({
    defaultValues: {},
    async submit() {
      const failure = await answers.outbox.flush();
      if (failure) throw Object.assign(new Error(), failure, { message: failure.message });
      const call = next ? finishSection({ id, finishSectionRequest: { section } }) : submitAttempt({ id });
      // The next section's clock is already running, so it does not wait for another request.
      await dispatch(api.util.upsertQueryData('getAttempt', { id }, await call.unwrap()));
    },
  });

  const groups = [
    { name: text.refusedOnes, members: questions.filter((one) => answers.refusals[one.id]) },
    { name: text.flaggedOnes, members: questions.filter((one) => one.isFlagged) },
    { name: text.unfinishedOnes, members: questions.filter((one) => progressOf(one) === 'unfinished') },
    { name: text.unansweredOnes, members: questions.filter((one) => progressOf(one) === 'unanswered') },
  ].filter(({ members }) => members.length > 0);

  return (
    <FormDialog
      form={form}
      title={t(next ? text.endSectionTitle : text.submitTitle)}
      submitLabel={t(next ? text.startNext : text.submitNow)}
      onClose={onClose}
    >
      <Typography>{next ? t(text.noWayBack, { next: isolate(next.title) }) : t(text.final)}</Typography>
      {groups.length === 0 && <Typography color="textSecondary">{t(text.allAnswered)}</Typography>}
      {groups.map(({ name, members }) => {
        const label = t(name, { total: members.length });
        return (
          <Stack key={label} spacing={1}>
            <Typography variant="subtitle2">{label}</Typography>
            <QuestionGrid label={label} questions={members} onPick={(picked) => !form.isSubmitting && onPick(picked)} />
          </Stack>
        );
      })}
    </FormDialog>
  );
}
