import { useMarkAttendanceMutation, useReadmitStudentMutation, type RegisterResponse } from '@mirqat/api-client';
import { fullName } from '@mirqat/domain';
import { useLocale, useToasts, words } from '@mirqat/ui-rtl';
import { Button, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { registerText as text } from './text';

export type RegisterLine = RegisterResponse['items'][number];

interface Props {
  /** The class's. */
  id: number;
  line: RegisterLine;
}

export function MarkButtons({ id, line }: Props): ReactNode {
  const { t } = useLocale();
  const toasts = useToasts();
  const [mark, { isLoading, originalArgs }] = useMarkAttendanceMutation();

  async function choose(isPresent: boolean): Promise<void> {
    if (isLoading) return;
    const { error } = await mark({ id, userId: line.id, markAttendanceRequest: { isPresent } });
    if (error) toasts.failure(error);
  }

  return (
    <Stack role="group" aria-label={fullName(line.student)} direction="row" sx={{ alignItems: 'center', gap: 1 }}>
      {[true, false].map((isPresent) => {
        const isChosen = line.isPresent === isPresent;
        return (
          <Button
            key={String(isPresent)}
            size="small"
            variant={isChosen ? 'contained' : 'outlined'}
            color={isChosen && !isPresent ? 'error' : 'primary'}
            aria-pressed={isChosen}
            loading={isLoading && originalArgs?.markAttendanceRequest.isPresent === isPresent}
            onClick={() => void choose(isPresent)}
          >
            {t(isPresent ? text.present : text.absent)}
          </Button>
        );
      })}
      {line.isMarked && (
        <Typography variant="body2" color="textSecondary" sx={{ order: { xs: -1, md: 0 } }}>
          {t(text.byHand)}
        </Typography>
      )}
    </Stack>
  );
}

export function ReadmitButton({ id, line }: Props): ReactNode {
  const { t } = useLocale();
  const toasts = useToasts();
  const [readmit, { isLoading }] = useReadmitStudentMutation();

  async function allowBack(): Promise<void> {
    const { error } = await readmit({ id, userId: line.id });
    if (error) toasts.failure(error);
    else toasts.success(t(words.succeeded), t(text.readmitted));
  }

  return (
    <>
      {t(text.wasRemoved)}{' '}
      <Button size="small" loading={isLoading} onClick={() => void allowBack()}>
        {t(text.readmit)}
      </Button>
    </>
  );
}
