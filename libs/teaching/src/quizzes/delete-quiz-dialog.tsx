import { useDeleteQuizMutation, type ManagedQuizResponse } from '@mirqat/api-client';
import { quizWords } from '@mirqat/classroom';
import { ConfirmDialog, isolate, useLocale, useToasts, words } from '@mirqat/ui-rtl';
import type { ReactNode } from 'react';
import { text } from './text';

export function DeleteQuizDialog({ quiz, onClose }: { quiz: ManagedQuizResponse; onClose: () => void }): ReactNode {
  const { t } = useLocale();
  const toasts = useToasts();
  const [deleteQuiz] = useDeleteQuizMutation();
  const attempts = t(quizWords.attempts, { count: quiz.attempts });

  async function remove(): Promise<void> {
    await deleteQuiz({ id: quiz.id }).unwrap();
    toasts.success(t(words.succeeded), t(text.deleted));
  }

  return (
    <ConfirmDialog
      title={t(text.deleteTitle, { quiz: isolate(quiz.title) })}
      consequence={quiz.attempts > 0 ? t(text.deleteUsed, { attempts }) : t(text.deleteUnused)}
      confirmLabel={t(words.delete)}
      isDestructive
      onConfirm={remove}
      onClose={onClose}
    />
  );
}
