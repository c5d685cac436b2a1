import { ItemKindIcon, itemKindNames } from '@mirqat/courses';
import { ITEM_KINDS, type ItemKind } from '@mirqat/domain';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { coursePath } from '../../courses/with-course';
import { SessionDialog } from '../../live/session-dialog';
import { QuizDialog } from '../../quizzes/form/quiz-dialog';
import type { Action } from '../action-menu';

export function addActions(add: (kind: ItemKind) => void): Action[] {
  return ITEM_KINDS.map((kind) => ({
    icon: <ItemKindIcon item={{ kind, lesson: null }} size={18} />,
    label: itemKindNames[kind],
    act: () => add(kind),
  }));
}

const PAGES: Partial<Record<ItemKind, string>> = { lesson: 'lessons/create', assignment: 'assignments/create' };

interface Adding {
  /** With no section, the item goes to the end of the course. */
  add: (kind: ItemKind, sectionId?: number) => void;
  dialog: ReactNode;
}

/** Opens the form of a new item: a page that comes back to the list, or a dialog over it. */
export function useAdding(courseId: number): Adding {
  const navigate = useNavigate();
  const [adding, setAdding] = useState<{ kind: ItemKind; sectionId?: number } | null>(null);
  const props = { courseId, sectionId: adding?.sectionId, onClose: () => setAdding(null) };
  return {
    add(kind, sectionId) {
      const page = PAGES[kind];
      if (page) void navigate(`${coursePath(courseId)}/${page}${sectionId ? `?section=${sectionId}` : ''}`);
      else setAdding({ kind, sectionId });
    },
    dialog: adding && (adding.kind === 'quiz' ? <QuizDialog {...props} /> : <SessionDialog {...props} />),
  };
}
