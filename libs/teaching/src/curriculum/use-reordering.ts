import { arrayMove } from '@dnd-kit/sortable';
import { useUpdateItemMutation, type CurriculumResponse } from '@mirqat/api-client';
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
  const [updateItem] = useUpdateItemMutation();
  const [unsaved, setUnsaved] = useState<Row[] | null>(null);
  const saving = useRef(Promise.resolve());
  const rows = unsaved ?? rowsOf(curriculum);

  function move(from: number, to: number): void {
    const item = rows[from]?.item;
    if (!item || from === to) return;
    const moved = arrayMove(rows, from, to);
    const { order, section } = placeAt(moved, to);
    setUnsaved(moved);
    saving.current = saving.current.then(async () => {
      const { error } = await updateItem({ id: item.id, updateItemRequest: { order, sectionId: section?.id ?? null } });
      if (error) toasts.failure(error, t(text.moveFailed));
      await reload();
      setUnsaved((latest) => (latest === moved ? null : latest));
    });
  }

  return { rows, move };
}
