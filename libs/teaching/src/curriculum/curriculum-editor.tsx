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
import type { CurriculumLessonResponse, CurriculumResponse } from '@mirqat/api-client';
import { isolate, useLocale, UserText } from '@mirqat/ui-rtl';
import { Box, IconButton, Stack, Typography } from '@mui/material';
import { GripVertical, Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { DeleteLesson, editLessonPath, LessonFacts } from '../lessons/lesson-parts';
import { text as lessonText } from '../lessons/text';
import { FilePicture } from '../uploads/file-picture';
import { placeAt, type Row } from './rows';
import { SectionRow } from './section-row';
import { text } from './text';
import { useReordering } from './use-reordering';

function LessonRow({
  lesson,
  number,
  handle,
}: {
  lesson: CurriculumLessonResponse;
  number: number;
  handle: ReactNode;
}): ReactNode {
  const { t, pick, format } = useLocale();
  const title = pick(lesson.titleAr, lesson.title);
  const editLabel = t(lessonText.editNamed, { name: isolate(title) });
  return (
    <Stack direction="row" sx={{ alignItems: 'center', minHeight: 64, py: 1, px: { xs: 0.5, sm: 1 } }}>
      {handle}
      <Typography color="textSecondary" sx={{ minWidth: 28, fontWeight: 700 }}>
        {format.number(number)}
      </Typography>
      <Box sx={{ display: { xs: 'none', sm: 'block' }, mr: 1.5 }}>
        <FilePicture file={lesson.video} width={72} />
      </Box>
      <Box sx={{ flex: 1, minWidth: 0 }}>
        <Typography variant="subtitle1">
          <UserText>{title}</UserText>
        </Typography>
        <LessonFacts lesson={lesson} />
      </Box>
      <IconButton component={Link} to={editLessonPath(lesson.id)} aria-label={editLabel} title={editLabel}>
        <Pencil size={18} />
      </IconButton>
      <DeleteLesson lesson={lesson} />
    </Stack>
  );
}

/** A heading makes way for a dragged lesson like any row, but has no handle of its own. */
function SortableRow({ row, children }: { row: Row; children: (handle: ReactNode) => ReactNode }): ReactNode {
  const { t, pick } = useLocale();
  const { attributes, listeners, setNodeRef, setActivatorNodeRef, transform, transition, isDragging } = useSortable({
    id: row.id,
    attributes: { roleDescription: t(text.sortable) },
  });
  const handle = row.lesson && (
    <IconButton
      ref={setActivatorNodeRef}
      {...attributes}
      {...listeners}
      aria-label={t(text.moveNamed, { name: isolate(pick(row.lesson.titleAr, row.lesson.title)) })}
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
}

export function CurriculumEditor({ courseId, curriculum, reload }: Props): ReactNode {
  const { t, pick } = useLocale();
  const { rows, move } = useReordering(curriculum, reload);
  const sensors = useSensors(
    useSensor(PointerSensor, { activationConstraint: { distance: 4 } }),
    useSensor(KeyboardSensor, { coordinateGetter: sortableKeyboardCoordinates, scrollBehavior: 'auto' }),
  );
  const indexOf = ({ id }: { id: UniqueIdentifier }): number => rows.findIndex((row) => row.id === id);

  function describe(from: number, to: number): string {
    const { number: order, section } = placeAt(arrayMove(rows, from, to), to);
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
                row.lesson ? (
                  <LessonRow lesson={row.lesson} number={placeAt(rows, index).number} handle={handle} />
                ) : (
                  <SectionRow
                    courseId={courseId}
                    section={row.section}
                    lessonCount={curriculum.lessons.filter(({ section }) => section?.id === row.section.id).length}
                    isLast={row.section.order === curriculum.sections.length}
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
