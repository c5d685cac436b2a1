import { useListLessonQuestionsQuery } from '@mirqat/api-client';
import { hasUnsent, useLocale, useUrlState } from '@mirqat/ui-rtl';
import { Tab, Tabs } from '@mui/material';
import { useId, useState, type ReactNode } from 'react';
import { LessonNotes, type Playhead } from './lesson-notes';
import { LessonQuestions } from '../messages/lesson-questions';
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
  /** The lesson's own text and materials. Null when it has none. */
  children: ReactNode;
}

/** What stands under a student's lesson. The address's `pane` opens one, which is how a notification links here. */
export function LessonTabs({ lessonId, playhead, children }: Props): ReactNode {
  const { t } = useLocale();
  const [id, url] = [useId(), useUrlState()];
  const panes = PANES.filter((pane) => pane !== 'text' || children !== null);
  const [chosen, setChosen] = useState(() => url.choice('pane', panes) ?? unsentPane(lessonId) ?? panes[0]);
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
    <>
      <Tabs
        aria-label={t(text.panes)}
        value={chosen}
        onChange={(_event, pane: Pane) => setChosen(pane)}
        sx={{ borderBottom: 1, borderColor: 'divider' }}
      >
        {panes.map((pane) => (
          <Tab key={pane} id={id + pane} value={pane} label={labels[pane]} sx={{ minWidth: 0, px: 1.5 }} />
        ))}
      </Tabs>
      {/* All stay mounted, so that a look at another keeps a half-written note or question. */}
      {panes.map((pane) => (
        <div key={pane} role="tabpanel" aria-labelledby={id + pane} hidden={pane !== chosen}>
          {contents[pane]}
        </div>
      ))}
    </>
  );
}
