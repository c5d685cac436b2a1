import {
  closestCenter,
  DndContext,
  KeyboardSensor,
  PointerSensor,
  useSensor,
  useSensors,
  type Announcements,
  type UniqueIdentifier,
} from '@dnd-kit/core';
import {
  arrayMove,
  SortableContext,
  sortableKeyboardCoordinates,
  useSortable,
  verticalListSortingStrategy,
} from '@dnd-kit/sortable';
import type { CurriculumResponse } from '@mirqat/api-client';
import type { ItemKind } from '@mirqat/domain';
import { isolate, useLocale } from '@mirqat/ui-rtl';
import { Box, IconButton } from '@mui/material';
import { GripVertical } from 'lucide-react';
import type { ReactNode } from 'react';
import { ItemRow } from './items/item-row';
import { placeAt, type Row } from './rows';
import { SectionRow } from './section-row';
import { text } from './text';
import { useReordering } from './use-reordering';

/** A heading makes way for a dragged item like any row, but has no handle of its own. */
function SortableRow({ row, children }: { row: Row; children: (handle: ReactNode) => ReactNode }): ReactNode {
  const { t, pick } = useLocale();
  const { attributes, listeners, setNodeRef, setActivatorNodeRef, transform, transition, isDragging } = useSortable({
    id: row.id,
    attributes: { roleDescription: t(text.sortable) },
  });
  const handle = row.item && (
    <IconButton
      ref={setActivatorNodeRef}
      {...attributes}
      {...listeners}
      aria-label={t(text.moveNamed, { name: isolate(pick(row.item.titleAr, row.item.title)) })}
      sx={{ cursor: isDragging ? 'grabbing' : 'grab', touchAction: 'none' }}
    >
      <GripVertical size={18} />
    </IconButton>
  );
  return (
    <Box
      component="li"
      ref={setNodeRef}
      style={{ transform: transform ? `translateY(${transform.y}px)` : undefined, transition }}
      sx={{
        position: 'relative',
        borderTop: 1,
        borderColor: 'divider',
        bgcolor: 'background.paper',
        ...(isDragging && { zIndex: 1, boxShadow: 6 }),
      }}
    >
      {children(handle)}
    </Box>
  );
}

interface Props {
  courseId: number;
  curriculum: CurriculumResponse;
  reload: () => PromiseLike<unknown>;
  onAdd: (kind: ItemKind, sectionId: number) => void;
}

export function CurriculumEditor({ courseId, curriculum, reload, onAdd }: Props): ReactNode {
  const { t, pick } = useLocale();
  const { rows, move } = useReordering(curriculum, reload);
  const sensors = useSensors(
    useSensor(PointerSensor, { activationConstraint: { distance: 4 } }),
    useSensor(KeyboardSensor, { coordinateGetter: sortableKeyboardCoordinates, scrollBehavior: 'auto' }),
  );
  const indexOf = ({ id }: { id: UniqueIdentifier }): number => rows.findIndex((row) => row.id === id);

  function describe(from: number, to: number): string {
    const { order, section } = placeAt(arrayMove(rows, from, to), to);
    if (!section) return t(text.position, { order });
    return t(text.positionInSection, { order, section: isolate(pick(section.titleAr, section.title)) });
  }

  const announcements: Announcements = {
    onDragStart: ({ active }) => describe(indexOf(active), indexOf(active)),
    onDragOver: ({ active, over }) => (over ? describe(indexOf(active), indexOf(over)) : undefined),
    onDragEnd: ({ active, over }) =>
      over ? t(text.dropped, { position: describe(indexOf(active), indexOf(over)) }) : t(text.cancelled),
    onDragCancel: () => t(text.cancelled),
  };

  return (
    <DndContext
      sensors={sensors}
      collisionDetection={closestCenter}
      accessibility={{ announcements, screenReaderInstructions: { draggable: t(text.instructions) } }}
      onDragEnd={({ active, over }) => over && move(indexOf(active), indexOf(over))}
    >
      <SortableContext items={rows} strategy={verticalListSortingStrategy}>
        <Box component="ol" aria-label={t(text.title)} sx={{ m: 0, p: 0, listStyle: 'none' }}>
          {rows.map((row, index) => (
            <SortableRow key={row.id} row={row}>
              {(handle) =>
                row.item ? (
                  <ItemRow
                    item={row.item}
                    lessonNumber={placeAt(rows, index).lessonNumber}
                    handle={handle}
                    onMoveUp={index > 0 ? () => move(index, index - 1) : undefined}
                    onMoveDown={index < rows.length - 1 ? () => move(index, index + 1) : undefined}
                  />
                ) : (
                  <SectionRow
                    courseId={courseId}
                    section={row.section}
                    lessonCount={curriculum.lessons.filter(({ section }) => section?.id === row.section.id).length}
                    isLast={row.section.order === curriculum.sections.length}
                    onAdd={(kind) => onAdd(kind, row.section.id)}
                  />
                )
              }
            </SortableRow>
          ))}
        </Box>
      </SortableContext>
    </DndContext>
  );
}
