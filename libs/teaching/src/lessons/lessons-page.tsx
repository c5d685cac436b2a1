import {
  useListAllTaughtLessonsQuery,
  useListTaughtCoursesQuery,
  type ManagedLessonResponse,
} from '@mirqat/api-client';
import { courseFields, MAX_PAGE_SIZE } from '@mirqat/domain';
import {
  AutoGrid,
  EmptyState,
  FilterSelect,
  isolate,
  LinkButton,
  ListFilters,
  PageHeading,
  Pager,
  QueryView,
  SearchBox,
  TextLink,
  useLocale,
  UserText,
  useUrlState,
} from '@mirqat/ui-rtl';
import { Box, Button, IconButton, Paper, Stack, Typography } from '@mui/material';
import { Pencil, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { coursePath } from '../courses/with-course';
import { FilePicture } from '../uploads/file-picture';
import { QueuePanel } from '../uploads/queue-panel';
import { useConversionUpdates } from '../uploads/video-state';
import { EditLessonDialog, LessonDialog } from './lesson-dialog';
import { DeleteLesson, editLessonPath, LessonFacts } from './lesson-parts';
import { text } from './text';

const PAGE_SIZE = 24;

function LessonCard({ lesson, onEdit }: { lesson: ManagedLessonResponse; onEdit: () => void }): ReactNode {
  const { t, pick } = useLocale();
  const { course } = lesson;
  const title = pick(lesson.titleAr, lesson.title);
  const editLabel = t(text.editNamed, { name: isolate(title) });
  return (
    <Paper
      component="article"
      aria-label={title}
      sx={{ display: 'flex', flexDirection: 'column', gap: 1, p: 2, pb: 1 }}
    >
      <Stack direction="row" sx={{ flex: 1, alignItems: 'flex-start', gap: 1.5 }}>
        <FilePicture file={lesson.video} width={80} />
        <Box sx={{ minWidth: 0 }}>
          <Typography variant="subtitle1" component="h2">
            <UserText>{title}</UserText>
          </Typography>
          <TextLink to={`${coursePath(course.id)}/lessons`} variant="body2">
            <UserText>{pick(course.titleAr, course.title)}</UserText>
          </TextLink>
          <LessonFacts lesson={lesson} />
        </Box>
      </Stack>
      <Stack direction="row" sx={{ alignItems: 'center', pt: 1, borderTop: 1, borderColor: 'divider' }}>
        <Typography variant="body2" color="textSecondary" sx={{ flex: 1 }}>
          {t(text.numbered, { order: lesson.order })}
        </Typography>
        <LinkButton to={editLessonPath(lesson.id)} size="small">
          {t(text.contentLink)}
        </LinkButton>
        <IconButton aria-label={editLabel} title={editLabel} onClick={onEdit}>
          <Pencil size={18} />
        </IconButton>
        <DeleteLesson lesson={lesson} />
      </Stack>
    </Paper>
  );
}

export function Component(): ReactNode {
  const { t, pick } = useLocale();
  const url = useUrlState();
  const courseId = url.integer('course');
  const [editing, setEditing] = useState<number | 'new' | null>(null);
  const courses = useListTaughtCoursesQuery({ limit: MAX_PAGE_SIZE }).data?.items ?? [];
  const lessons = useListAllTaughtLessonsQuery({ courseId, q: url.text('q'), page: url.page, limit: PAGE_SIZE });
  useConversionUpdates(
    lessons,
    lessons.data?.items.map(({ video }) => video),
  );
  const close = (): void => setEditing(null);
  const add = (
    <Button variant="contained" color="secondary" startIcon={<Plus size={18} />} onClick={() => setEditing('new')}>
      {t(text.add)}
    </Button>
  );
  const create = (
    <LinkButton to="/teacher/lessons/create" variant="outlined">
      {t(text.newTitle)}
    </LinkButton>
  );
  return (
    <>
      <PageHeading title={t(text.title)} subtitle={t(text.intro)} actions={add} />
      <ListFilters>
        <SearchBox label={t(text.search)} />
        <FilterSelect
          label={t(courseFields.id.label)}
          value={String(courseId ?? '')}
          onChange={(course) => url.update({ course })}
          options={[
            { value: '', label: t(text.allCourses) },
            ...courses.map(({ id, titleAr, title }) => ({ value: String(id), label: pick(titleAr, title) })),
          ]}
        />
      </ListFilters>
      <Stack spacing={2}>
        <QueuePanel courseId={courseId} />
        <QueryView query={lessons} empty={<EmptyState title={t(text.noneFound)} action={create} />}>
          {({ items, total }) => (
            <>
              <AutoGrid minWidth={320}>
                {items.map((lesson) => (
                  <LessonCard key={lesson.id} lesson={lesson} onEdit={() => setEditing(lesson.id)} />
                ))}
              </AutoGrid>
              <Pager total={total} pageSize={PAGE_SIZE} />
            </>
          )}
        </QueryView>
      </Stack>
      {editing === 'new' && <LessonDialog courseId={courseId} onClose={close} />}
      {typeof editing === 'number' && <EditLessonDialog id={editing} onClose={close} />}
    </>
  );
}
