import type { ManagedQuizResponse } from '@mirqat/api-client';
import { QuizFacts, quizWords } from '@mirqat/classroom';
import { useAssistsIn } from '@mirqat/courses';
import { isolate, LinkButton, StatusChip, useLocale, UserText, words } from '@mirqat/ui-rtl';
import { Box, Button, Paper, Stack, Typography } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { DeleteQuizDialog } from './delete-quiz-dialog';
import { KeyChanges } from './results/key-changes';
import { QuizDialog } from './form/quiz-dialog';
import { text } from './text';

export function QuizCard({ quiz }: { quiz: ManagedQuizResponse }): ReactNode {
  const { t, pick } = useLocale();
  const [dialog, setDialog] = useState<'edit' | 'delete' | null>(null);
  // Finding a changed key reads every answer, so the list does it only for a quiz that was edited here.
  const [wasEdited, setWasEdited] = useState(false);
  const isAssisting = useAssistsIn(quiz.course.id);
  const attempts = t(quizWords.attempts, { count: quiz.attempts });

  function edit(): void {
    setDialog('edit');
    setWasEdited(true);
  }

  return (
    <Paper component="article" sx={{ display: 'flex', flexDirection: 'column', gap: 1.5, p: { xs: 2, sm: 2.5 } }}>
      <Stack direction="row" sx={{ alignItems: 'start', justifyContent: 'space-between', gap: 2 }}>
        <Box sx={{ minWidth: 0 }}>
          <Typography variant="h3" component="h2">
            <UserText>{quiz.title}</UserText>
          </Typography>
          <Typography variant="body2" color="textSecondary">
            {`${isolate(pick(quiz.course.titleAr, quiz.course.title))} · ${attempts}`}
          </Typography>
        </Box>
        <StatusChip tone={quiz.isActive ? 'success' : 'neutral'}>
          {t(quiz.deletedAt ? text.isDeleted : quiz.isActive ? text.active : text.inactive)}
        </StatusChip>
      </Stack>
      <QuizFacts quiz={quiz} />
      {wasEdited && quiz.attempts > 0 && <KeyChanges quizId={quiz.id} />}
      <Stack direction="row" sx={{ mt: 'auto', flexWrap: 'wrap', gap: 0.5 }}>
        <LinkButton size="small" variant="outlined" to={`/teacher/quizzes/${quiz.id}/results`}>
          {t(text.results)}
        </LinkButton>
        {!quiz.deletedAt && (
          <LinkButton size="small" to={`/quiz/${quiz.id}/preview`} target="_blank">
            {t(text.preview)}
          </LinkButton>
        )}
        {!quiz.deletedAt && !isAssisting && (
          <>
            <Button size="small" onClick={edit}>
              {t(words.edit)}
            </Button>
            <Button size="small" color="error" onClick={() => setDialog('delete')} sx={{ ml: 'auto' }}>
              {t(words.delete)}
            </Button>
          </>
        )}
      </Stack>
      {dialog === 'edit' && <QuizDialog quiz={quiz} onClose={() => setDialog(null)} />}
      {dialog === 'delete' && <DeleteQuizDialog quiz={quiz} onClose={() => setDialog(null)} />}
    </Paper>
  );
}
