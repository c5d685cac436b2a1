import { useExcuseStudentMutation, useUndoExemptionMutation } from '@mirqat/api-client';
import { fullName, gradebookText, type Phrase } from '@mirqat/domain';
import {
  FactList,
  FormError,
  LinkButton,
  SubmitButton,
  useApiForm,
  useLocale,
  UserText,
  useToasts,
  words,
} from '@mirqat/ui-rtl';
import { Button, Dialog, DialogActions, DialogContent, DialogTitle, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { GradeChip, type Cell } from './grade';
import { text } from './text';

function workOf({ row, column, grade: { workId } }: Cell): { to: string; label: Phrase } | null {
  if (column.kind === 'live') {
    const search = new URLSearchParams({ q: row.student.email }).toString();
    return { to: `/teacher/live-sessions/${column.subjectId}/attendance?${search}`, label: text.openRegister };
  }
  if (workId === null) return null;
  return column.kind === 'quiz'
    ? { to: `/teacher/quiz-attempts/${workId}`, label: text.openAttempt }
    : { to: `/teacher/submissions/${workId}`, label: text.openSubmission };
}

interface Props {
  courseId: number;
  cell: Cell;
  onClose: () => void;
}

export function GradeDialog({ courseId, cell, onClose }: Props): ReactNode {
  const { t, pick } = useLocale();
  const toasts = useToasts();
  const [[excuse], [undo]] = [useExcuseStudentMutation(), useUndoExemptionMutation()];
  const { row, column, grade } = cell;
  const [isExcused, isDone] = [grade.state === 'excused', grade.state === 'done'];
  const form = useApiForm({
    defaultValues: {},
    async submit() {
      const exemption = { id: courseId, userId: row.id, itemId: column.id };
      await (isExcused ? undo(exemption).unwrap() : excuse(exemption).unwrap());
      toasts.success(t(isExcused ? text.undone : text.excused));
      onClose();
    },
  });
  const work = workOf(cell);
  const facts = [
    { label: t(gradebookText.student), value: <UserText>{fullName(row.student)}</UserText> },
    { label: t(text.state), value: <GradeChip cell={cell} /> },
  ];
  return (
    <Dialog open fullWidth maxWidth="xs" onClose={() => !form.isSubmitting && onClose()}>
      <Stack component="form" noValidate onSubmit={form.onSubmit} sx={{ minHeight: 0 }}>
        <DialogTitle>
          <UserText>{pick(column.titleAr, column.title)}</UserText>
        </DialogTitle>
        <DialogContent>
          <Stack spacing={2}>
            <FactList facts={facts} />
            {work && (
              <LinkButton to={work.to} variant="contained">
                {t(work.label)}
              </LinkButton>
            )}
            {!isDone && (
              <Typography variant="body2" color="textSecondary">
                {t(isExcused ? text.undoHint : text.excuseHint)}
              </Typography>
            )}
            <FormError form={form} />
          </Stack>
        </DialogContent>
        <DialogActions>
          <Button color="inherit" disabled={form.isSubmitting} onClick={onClose}>
            {t(words.close)}
          </Button>
          {!isDone && (
            <SubmitButton form={form} variant="outlined">
              {t(isExcused ? text.undo : text.excuse)}
            </SubmitButton>
          )}
        </DialogActions>
      </Stack>
    </Dialog>
  );
}
