import {
  useDeleteAssignmentMutation,
  useGetTaughtQuizQuery,
  useGetTutorialQuery,
  type LiveSessionResponse,
} from '@mirqat/api-client';
import { isolate, useLocale, words } from '@mirqat/ui-rtl';
import { Button, Dialog, DialogActions, DialogContent, DialogTitle } from '@mui/material';
import type { ComponentType, ReactNode } from 'react';
import { DialogFor } from '../../forms/authoring-dialog';
import { DeleteDialog } from '../../forms/delete-button';
import { useLessonDeletion } from '../../lessons/lesson-parts';
import { CancelSessionDialog, isCancellable, isEditable } from '../../live/cancel-dialog';
import { SessionCard } from '../../live/session-card';
import { SessionDialog } from '../../live/session-dialog';
import { DeleteQuizDialog } from '../../quizzes/delete-quiz-dialog';
import { QuizDialog } from '../../quizzes/form/quiz-dialog';
import type { Item } from '../rows';
import { text } from './text';

interface Props {
  item: Item;
  onClose: () => void;
}

/** What can still be done with a class that is past changing: its attendance and its recording. */
function HeldClassDialog({ session, onClose }: { session: LiveSessionResponse; onClose: () => void }): ReactNode {
  const { t } = useLocale();
  return (
    <Dialog open fullWidth onClose={onClose}>
      <DialogTitle>{t(text.heldClass)}</DialogTitle>
      <DialogContent>
        <SessionCard session={session} />
      </DialogContent>
      <DialogActions>
        <Button onClick={onClose}>{t(words.close)}</Button>
      </DialogActions>
    </Dialog>
  );
}

function EditQuiz({ item, onClose }: Props): ReactNode {
  return (
    <DialogFor query={useGetTaughtQuizQuery({ id: item.subjectId })} onClose={onClose}>
      {(quiz) => <QuizDialog quiz={quiz} onClose={onClose} />}
    </DialogFor>
  );
}

function EditClass({ item, onClose }: Props): ReactNode {
  return (
    <DialogFor query={useGetTutorialQuery({ id: item.subjectId })} onClose={onClose}>
      {(session) =>
        isEditable(session) ? (
          <SessionDialog session={session} onClose={onClose} />
        ) : (
          <HeldClassDialog session={session} onClose={onClose} />
        )
      }
    </DialogFor>
  );
}

/** For the kinds that have no page of their own to be edited on. */
export function EditItemDialog(props: Props): ReactNode {
  if (props.item.kind === 'quiz') return <EditQuiz {...props} />;
  return props.item.kind === 'live' && <EditClass {...props} />;
}

function DeleteLesson({ item, onClose }: Props): ReactNode {
  return <DeleteDialog {...useLessonDeletion({ ...item, id: item.subjectId })} onClose={onClose} />;
}

function DeleteQuiz({ item, onClose }: Props): ReactNode {
  return (
    <DialogFor query={useGetTaughtQuizQuery({ id: item.subjectId })} onClose={onClose}>
      {(quiz) => <DeleteQuizDialog quiz={quiz} onClose={onClose} />}
    </DialogFor>
  );
}

function DeleteAssignment({ item, onClose }: Props): ReactNode {
  const { t, pick } = useLocale();
  const [deleteAssignment] = useDeleteAssignmentMutation();
  return (
    <DeleteDialog
      title={t(text.deleteAssignment)}
      consequence={t(text.deleteAssignmentWarning, { name: isolate(pick(item.titleAr, item.title)) })}
      done={t(text.assignmentDeleted)}
      remove={() => deleteAssignment({ id: item.subjectId }).unwrap()}
      onClose={onClose}
    />
  );
}

function CancelClass({ item, onClose }: Props): ReactNode {
  return (
    <DialogFor query={useGetTutorialQuery({ id: item.subjectId })} onClose={onClose}>
      {(session) =>
        isCancellable(session) ? (
          <CancelSessionDialog session={session} onClose={onClose} />
        ) : (
          <HeldClassDialog session={session} onClose={onClose} />
        )
      }
    </DialogFor>
  );
}

const DELETIONS: Record<Item['kind'], ComponentType<Props>> = {
  lesson: DeleteLesson,
  quiz: DeleteQuiz,
  assignment: DeleteAssignment,
  live: CancelClass,
};

export function DeleteItemDialog(props: Props): ReactNode {
  const Deletion = DELETIONS[props.item.kind];
  return <Deletion {...props} />;
}
