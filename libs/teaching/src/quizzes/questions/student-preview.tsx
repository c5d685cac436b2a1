import { QuestionCard, QuestionInput } from '@mirqat/classroom';
import { indexesOf, pointsFor, Problem, type Answer, type Question } from '@mirqat/domain';
import { useLocale, words } from '@mirqat/ui-rtl';
import { Alert, Button, Dialog, DialogActions, DialogContent, DialogTitle, Typography } from '@mui/material';
import { useId, useState, type ReactNode } from 'react';
import { markingHints, text } from './text';

/** A student never gets a matching or an ordering in the order of its key. */
function disordered(question: Question): Question {
  const { type, options, correctAnswer } = question;
  if (type !== 'matching' && type !== 'ordering') return question;
  const key = indexesOf(correctAnswer).map((index) => options.length - 1 - index);
  return { ...question, options: options.toReversed(), correctAnswer: key };
}

function Trial({ question }: { question: Question }): ReactNode {
  const { t, format } = useLocale();
  const textId = useId();
  const [answer, setAnswer] = useState<Answer | null>(null);
  const earned = pointsFor(question, answer);
  const result =
    earned === null ? t(markingHints.essay) : t(text.earns, { earned: format.points(earned), total: question.points });
  return (
    <>
      <QuestionCard number={1} {...{ question, textId }}>
        <QuestionInput {...{ question, answer }} onChange={setAnswer} labelledBy={textId} />
      </QuestionCard>
      <Typography role="status" color="textSecondary" sx={{ mt: 2 }}>
        {answer === null ? t(text.tryIt) : result}
      </Typography>
    </>
  );
}

/** The teacher can answer the question, and sees what the answer would earn. */
export function StudentPreview(props: { question: Question | Problem; onClose: () => void }): ReactNode {
  const { question, onClose } = props;
  const { t } = useLocale();
  return (
    <Dialog open fullWidth onClose={onClose}>
      <DialogTitle>{t(text.previewTitle)}</DialogTitle>
      <DialogContent sx={{ px: { xs: 1, sm: 3 } }}>
        {question instanceof Problem ? (
          <Alert severity="warning">{t(question.phrase, question.values)}</Alert>
        ) : (
          <Trial question={disordered(question)} />
        )}
      </DialogContent>
      <DialogActions>
        <Button onClick={onClose}>{t(words.close)}</Button>
      </DialogActions>
    </Dialog>
  );
}
