import {
  api,
  useListKeyChangesQuery,
  useRegradeQuestionMutation,
  type KeyChangeResponse,
  type StoreDispatch,
} from '@mirqat/api-client';
import { quizWords } from '@mirqat/classroom';
import { textAsLine } from '@mirqat/domain';
import { ConfirmDialog, Excerpt, isolate, RichText, useLocale, useToasts } from '@mirqat/ui-rtl';
import { Alert, AlertTitle, Box, Button, Stack, Typography } from '@mui/material';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useDispatch } from 'react-redux';
import { AnswerWords } from './answer-words';
import { regradeText as text } from '../text';

const ASK_AGAIN_MS = 2000;

const attemptsToRegrade = ({ earlier }: KeyChangeResponse): number =>
  earlier.reduce((sum, { canRegrade, attempts }) => sum + (canRegrade ? attempts : 0), 0);

interface KeyProps {
  label: string;
  question: Pick<KeyChangeResponse, 'type' | 'format'>;
  lines: string[];
}

function Key({ label, question, lines }: KeyProps): ReactNode {
  return (
    <Stack direction="row" sx={{ flexWrap: 'wrap', alignItems: 'baseline', columnGap: 1 }}>
      <Typography variant="body2">{label}</Typography>
      <Box sx={{ minWidth: 0, fontWeight: 500 }}>
        <AnswerWords question={question}>{lines.join('\n')}</AnswerWords>
      </Box>
    </Stack>
  );
}

function KeyChange({ quizId, change }: { quizId: number; change: KeyChangeResponse }): ReactNode {
  const { t } = useLocale();
  const toasts = useToasts();
  const [regradeQuestion] = useRegradeQuestionMutation();
  const [isAsking, setIsAsking] = useState(false);
  const { questionId, number, question, format, type, isDrawn, earlier, isRegrading } = change;
  const count = attemptsToRegrade(change);

  async function regrade(): Promise<void> {
    await regradeQuestion({ id: quizId, regradeRequest: { questionId } }).unwrap();
    toasts.success(t(text.started));
  }

  return (
    <Alert severity="warning" sx={{ '.MuiAlert-message': { flex: 1 } }}>
      <AlertTitle>{t(isDrawn ? text.drawnTitle : text.title, { number })}</AlertTitle>
      <Stack spacing={1} sx={{ alignItems: 'start' }}>
        <RichText format={format}>{question}</RichText>
        <Key label={t(text.now)} question={change} lines={change.key} />
        {earlier.map((copy, index) => (
          <div key={index}>
            <Key
              label={t(text.before, { attempts: t(quizWords.attempts, { count: copy.attempts }) })}
              question={{ type, format: copy.format }}
              lines={copy.key}
            />
            {!copy.canRegrade && <Typography variant="body2">{t(text.notOffered)}</Typography>}
            {textAsLine(copy.question, copy.format) !== textAsLine(question, format) && (
              <Excerpt lines={2}>
                {t(text.asked, { question: isolate(textAsLine(copy.question, copy.format)) })}
              </Excerpt>
            )}
          </div>
        ))}
        {count > 0 && (
          <Button
            size="small"
            variant="contained"
            loading={isRegrading}
            loadingPosition="start"
            onClick={() => setIsAsking(true)}
          >
            {t(isRegrading ? text.running : text.regrade)}
          </Button>
        )}
      </Stack>
      {isAsking && (
        <ConfirmDialog
          title={t(isDrawn ? text.drawnConfirmTitle : text.confirmTitle, { number })}
          consequence={t(text.consequence, { attempts: t(quizWords.attempts, { count }) })}
          confirmLabel={t(text.confirm)}
          onConfirm={regrade}
          onClose={() => setIsAsking(false)}
        />
      )}
    </Alert>
  );
}

/** Offers a regrade for each question whose key was changed after students were asked it. */
export function KeyChanges({ quizId }: { quizId: number }): ReactNode {
  const dispatch = useDispatch<StoreDispatch>();
  const changes = useListKeyChangesQuery({ id: quizId }).currentData;
  const isRegrading = changes?.some((change) => change.isRegrading);
  useListKeyChangesQuery({ id: quizId }, { skip: !isRegrading, pollingInterval: ASK_AGAIN_MS });

  // The results on screen are out of date once a question's regrade ends.
  const waiting = changes?.filter((change) => attemptsToRegrade(change) > 0).length ?? 0;
  const waited = useRef(waiting);
  useEffect(() => {
    if (waiting < waited.current) dispatch(api.util.invalidateTags(['TeacherMarking']));
    waited.current = waiting;
  }, [dispatch, waiting]);

  return changes?.map((change) => <KeyChange key={change.questionId} quizId={quizId} change={change} />);
}
