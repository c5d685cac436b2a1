import { useListLessonQuestionsQuery } from '@mirqat/api-client';
import { hasUnsent, useLocale, useUrlState } from '@mirqat/ui-rtl';
import type { ReactNode } from 'react';
import { LessonNotes, type Playhead } from './lesson-notes';
import { LessonQuestions } from '../messages/lesson-questions';
import { ItemPanes } from '../path/item-frame';
import { text } from './text';

const PANES = ['text', 'questions', 'notes'] as const;
type Pane = (typeof PANES)[number];

function unsentPane(lessonId: number): Pane | undefined {
  if (hasUnsent(`note.${lessonId}`)) return 'notes';
  return hasUnsent(`question.${lessonId}`) ? 'questions' : undefined;
}

interface Props {
  lessonId: number;
  playhead: Playhead;
  /** Without a player, the text is the lesson, and so it shows first. */
  hasPlayer: boolean;
  /** The lesson's own text and materials. Null when it has none. */
  children: ReactNode;
}

/** What stands under a student's lesson. The address's `pane` opens one, which is how a notification links here. */
export function LessonTabs({ lessonId, playhead, hasPlayer, children }: Props): ReactNode {
  const { t } = useLocale();
  const url = useUrlState();
  const panes = PANES.filter((pane) => pane !== 'text' || children !== null);
  const total = useListLessonQuestionsQuery({ id: lessonId, limit: 1 }).currentData?.total;
  const labels: Record<Pane, string> = {
    text: t(text.about),
    questions: total ? t(text.questionsCounted, { total }) : t(text.questions),
    notes: t(text.notes),
  };
  const contents: Record<Pane, ReactNode> = {
    text: children,
    questions: <LessonQuestions lessonId={lessonId} />,
    notes: <LessonNotes lessonId={lessonId} playhead={playhead} />,
  };

  return (
    <ItemPanes
      panes={panes.map((value) => ({ value, label: labels[value], content: contents[value] }))}
      first={url.choice('pane', panes) ?? unsentPane(lessonId) ?? (hasPlayer ? undefined : 'text')}
    />
  );
}
