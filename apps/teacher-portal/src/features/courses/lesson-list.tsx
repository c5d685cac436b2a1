import { useDeleteLessonMutation, useListTaughtLessonsQuery, type ManagedLessonResponse } from '@mirqat/api-client';
import { DEFAULT_PAGE_SIZE } from '@mirqat/domain';
import {
  ConfirmDialog,
  EmptyState,
  isolate,
  LinkButton,
  Ltr,
  Pager,
  Panel,
  PANEL_PADDING,
  QueryView,
  StatusChip,
  useLocale,
  UserText,
  useToasts,
  useUrlState,
  words,
} from '@mirqat/ui-rtl';
import { Box, IconButton, Stack, Typography } from '@mui/material';
import { Pencil, Plus, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { lessonText as text } from './text';
import { coursePath } from './with-course';

function LessonRow({ lesson }: { lesson: ManagedLessonResponse }): ReactNode {
  const { t, pick, format } = useLocale();
  const toasts = useToasts();
  const [deleteLesson] = useDeleteLessonMutation();
  const [isDeleting, setIsDeleting] = useState(false);
  const title = pick(lesson.titleAr, lesson.title);
  const name = isolate(title);
  async function remove(): Promise<void> {
    await deleteLesson({ id: lesson.id }).unwrap();
    toasts.success(t(text.deleted));
  }
  return (
    <Stack
      component="li"
      direction="row"
      sx={{ alignItems: 'center', py: 1.5, pl: PANEL_PADDING, pr: 1, borderTop: 1, borderColor: 'divider' }}
    >
      <Typography color="textSecondary" sx={{ minWidth: 32, fontWeight: 700 }}>
        {format.number(lesson.order)}
      </Typography>
      <Box sx={{ flex: 1, minWidth: 0 }}>
        <Typography variant="subtitle1">
          <UserText>{title}</UserText>
        </Typography>
        <Stack direction="row" sx={{ flexWrap: 'wrap', alignItems: 'center', gap: 1 }}>
          <Typography variant="body2" color="textSecondary">
            {lesson.videoUrl ? <Ltr>{format.clock(lesson.durationSeconds)}</Ltr> : t(text.noVideo)}
          </Typography>
          {lesson.isPreview && <StatusChip tone="success">{t(words.freePreview)}</StatusChip>}
          {!lesson.isPublished && <StatusChip tone="neutral">{t(text.hidden)}</StatusChip>}
        </Stack>
      </Box>
      <IconButton component={Link} to={`/teacher/lessons/${lesson.id}/edit`} aria-label={t(text.editNamed, { name })}>
        <Pencil size={18} />
      </IconButton>
      <IconButton aria-label={t(text.deleteNamed, { name })} onClick={() => setIsDeleting(true)}>
        <Trash2 size={18} />
      </IconButton>
      {isDeleting && (
        <ConfirmDialog
          title={t(text.deleteTitle)}
          consequence={t(text.deleteWarning, { name })}
          confirmLabel={t(words.delete)}
          isDestructive
          onConfirm={remove}
          onClose={() => setIsDeleting(false)}
        />
      )}
    </Stack>
  );
}

export function LessonList({ courseId }: { courseId: number }): ReactNode {
  const { t } = useLocale();
  const lessons = useListTaughtLessonsQuery({ id: courseId, page: useUrlState().page });
  const add = (
    <LinkButton to={`${coursePath(courseId)}/lessons/create`} variant="contained" startIcon={<Plus size={18} />}>
      {t(text.add)}
    </LinkButton>
  );
  return (
    <Panel title={t(text.title)} action={add} isFlush>
      <QueryView query={lessons} empty={<EmptyState title={t(text.none)} description={t(text.noneHint)} />}>
        {({ items, total }) => (
          <>
            <Box component="ol" sx={{ m: 0, p: 0, listStyle: 'none' }}>
              {items.map((lesson) => (
                <LessonRow key={lesson.id} lesson={lesson} />
              ))}
            </Box>
            <Pager total={total} pageSize={DEFAULT_PAGE_SIZE} />
          </>
        )}
      </QueryView>
    </Panel>
  );
}
