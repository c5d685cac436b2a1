import type { BankImportResponse } from '@mirqat/api-client';
import { quizWords } from '@mirqat/classroom';
import { LinkButton, useLocale, words } from '@mirqat/ui-rtl';
import {
  Alert,
  AlertTitle,
  Button,
  Dialog,
  DialogActions,
  DialogContent,
  DialogTitle,
  Stack,
  Typography,
} from '@mui/material';
import type { ReactNode } from 'react';
import { Remarks } from './remarks';
import { importText as text } from './text';

interface Props {
  result: BankImportResponse;
  courseId: number;
  onAnother: () => void;
  onClose: () => void;
}

export function ImportResult({ result, courseId, onAnother, onClose }: Props): ReactNode {
  const { t } = useLocale();
  const { questions, newCount, existingCount, problems } = result;
  const counted = (count: number): { questions: string } => ({ questions: t(quizWords.questions, { count }) });
  const isForExams = questions.some(({ use }) => use !== 'practice');
  return (
    <Dialog open fullWidth onClose={onClose}>
      <DialogTitle>{t(text.title)}</DialogTitle>
      <DialogContent>
        <Stack spacing={2}>
          <Alert severity="success">
            <AlertTitle sx={{ fontWeight: 700, mb: 0 }}>
              {newCount > 0 ? t(text.saved, counted(newCount)) : t(text.savedBefore)}
            </AlertTitle>
            {existingCount > 0 && t(text.existing, counted(existingCount))}
          </Alert>
          <Remarks severity="warning" title={t(text.leftOut)} remarks={problems} hint={t(text.mendHint)} />
          {questions.some(({ use }) => use !== 'exam') && <Typography>{t(text.nextPractice)}</Typography>}
          {isForExams && <Typography>{t(text.nextExam)}</Typography>}
        </Stack>
      </DialogContent>
      <DialogActions sx={{ flexWrap: 'wrap', rowGap: 1 }}>
        <Button color="inherit" onClick={onClose}>
          {t(words.close)}
        </Button>
        <Button onClick={onAnother}>{t(text.another)}</Button>
        {isForExams && (
          <LinkButton variant="contained" to={`/teacher/quizzes/create?course=${courseId}&from=bank`}>
            {t(text.createQuiz)}
          </LinkButton>
        )}
      </DialogActions>
    </Dialog>
  );
}
