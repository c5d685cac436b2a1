import { arrayMove } from '@dnd-kit/sortable';
import { useUpdateLessonMutation, type CurriculumResponse } from '@mirqat/api-client';
import { useLocale, useToasts } from '@mirqat/ui-rtl';
import { useRef, useState } from 'react';
import { placeAt, rowsOf, type Row } from './rows';
import { text } from './text';

/** Shows a move at once and saves moves in turn. After the last, or a refusal, the list is the API's again. */
export function useReordering(
  curriculum: CurriculumResponse,
  reload: () => PromiseLike<unknown>,
): { rows: Row[]; move: (from: number, to: number) => void } {
  const { t } = useLocale();
  const toasts = useToasts();
  const [updateLesson] = useUpdateLessonMutation();
  const [unsaved, setUnsaved] = useState<Row[] | null>(null);
  const saving = useRef(Promise.resolve());
  const rows = unsaved ?? rowsOf(curriculum);

  function move(from: number, to: number): void {
    const lesson = rows[from]?.lesson;
    if (!lesson || from === to) return;
    const moved = arrayMove(rows, from, to);
    const { number, section } = placeAt(moved, to);
    // A course with no sections may have gaps in its numbers, so the lesson takes the number of the one it displaces.
    const order = curriculum.lessons[number - 1]?.order ?? number;
    setUnsaved(moved);
    saving.current = saving.current.then(async () => {
      const { error } = await updateLesson({
        id: lesson.id,
        updateLessonRequest: { order, sectionId: section?.id ?? null },
      });
      if (error) toasts.failure(error, t(text.moveFailed));
      await reload();
      setUnsaved((latest) => (latest === moved ? null : latest));
    });
  }

  return { rows, move };
}
