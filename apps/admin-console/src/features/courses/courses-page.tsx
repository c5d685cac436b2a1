import {
  useGetCourseSummaryQuery,
  useGetUserFileQuery,
  useListAllCoursesQuery,
  useListManagedCategoriesQuery,
  type ManagedCourseResponse,
} from '@mirqat/api-client';
import { courseLength, Price } from '@mirqat/courses';
import { CATALOGUE_SORTS, COURSE_LEVELS, COURSE_STATUSES, courseFields as fields, fullName } from '@mirqat/domain';
import {
  CourseStatusChip,
  courseStatusNames,
  EmptyState,
  FilterChips,
  FilterSelect,
  isolate,
  levelNames,
  LinkButton,
  LIST_PAGE_SIZE,
  ListFilters,
  ListPanel,
  NO_VALUE,
  optionsFrom,
  PageHeading,
  SearchBox,
  useLocale,
  UserText,
  useUrlState,
} from '@mirqat/ui-rtl';
import { Alert, Button } from '@mui/material';
import { ListVideo, Pencil, Plus, Trash2, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { DeleteCourseDialog, EditCourseDialog } from './course-actions';
import { CourseCell, CourseSort, CourseStats, RowButton } from './course-parts';
import { text as managing } from './management-text';
import { text } from './text';

type Opened = { dialog: 'edit'; course?: ManagedCourseResponse } | { dialog: 'delete'; course: ManagedCourseResponse };

function ReviewQueueNotice(): ReactNode {
  const { t } = useLocale();
  const number = useGetCourseSummaryQuery().data?.coursesInReview;
  const isShowingQueue = useUrlState().text('status') === 'in_review';
  if (!number || isShowingQueue) return null;
  const open = (
    <LinkButton to="/admin/courses?status=in_review" size="small" color="inherit">
      {t(managing.openQueue)}
    </LinkButton>
  );
  return (
    <Alert severity="warning" role="status" action={open} sx={{ mb: 2, alignItems: 'center' }}>
      {t(managing.queue, { number })}
    </Alert>
  );
}

/** A teacher's page links here. Pressing it shows everyone's courses again. */
function TeacherFilter({ id }: { id: number }): ReactNode {
  const { t } = useLocale();
  const url = useUrlState();
  const teacher = useGetUserFileQuery({ id }).currentData;
  return (
    <Button
      variant="contained"
      size="small"
      endIcon={<X size={16} />}
      onClick={() => url.update({ teacherId: undefined })}
    >
      {t(managing.taughtBy, { name: teacher ? isolate(fullName(teacher)) : NO_VALUE })}
    </Button>
  );
}

function Filters(): ReactNode {
  const { t, pick } = useLocale();
  const url = useUrlState();
  const categories = useListManagedCategoriesQuery().data ?? [];
  const teacherId = url.integer('teacherId');
  return (
    <ListFilters>
      <SearchBox label={t(text.search)} />
      <FilterSelect
        label={t(fields.categoryId.label)}
        value={String(url.integer('categoryId') ?? '')}
        options={[
          { value: '', label: t(managing.allCategories) },
          ...categories.map(({ id, nameAr, name }) => ({ value: String(id), label: pick(nameAr, name) })),
        ]}
        onChange={(categoryId) => url.update({ categoryId })}
      />
      <FilterSelect
        label={t(fields.level.label)}
        value={url.choice('level', COURSE_LEVELS) ?? ''}
        options={[{ value: '', label: t(managing.allLevels) }, ...optionsFrom(levelNames, t)]}
        onChange={(level) => url.update({ level })}
      />
      <CourseSort />
      <FilterChips label={t(text.status)} name="status" options={optionsFrom(courseStatusNames, t)} />
      {teacherId && <TeacherFilter id={teacherId} />}
    </ListFilters>
  );
}

export function Component(): ReactNode {
  const { t, pick, format } = useLocale();
  const url = useUrlState();
  const courses = useListAllCoursesQuery({
    q: url.text('q'),
    status: url.choice('status', COURSE_STATUSES),
    categoryId: url.integer('categoryId'),
    level: url.choice('level', COURSE_LEVELS),
    teacherId: url.integer('teacherId'),
    sort: url.choice('sort', CATALOGUE_SORTS),
    page: url.page,
    limit: LIST_PAGE_SIZE,
  });
  const navigate = useNavigate();
  const hasNone = useGetCourseSummaryQuery().data?.totalCourses === 0;
  const [opened, setOpened] = useState<Opened | null>(null);
  const close = (): void => setOpened(null);
  const add = (
    <Button
      variant="contained"
      color="secondary"
      startIcon={<Plus size={18} />}
      onClick={() => setOpened({ dialog: 'edit' })}
    >
      {t(managing.add)}
    </Button>
  );
  const actionsOf = (course: ManagedCourseResponse): ReactNode => {
    const name = isolate(pick(course.titleAr, course.title));
    return (
      <>
        {course.status !== 'archived' && (
          <RowButton
            icon={ListVideo}
            label={t(text.buildNamed, { name })}
            onClick={() => void navigate(`/teacher/courses/${course.id}/lessons`)}
          />
        )}
        <RowButton
          icon={Pencil}
          label={t(managing.editNamed, { name })}
          onClick={() => setOpened({ dialog: 'edit', course })}
        />
        {course.status !== 'archived' && (
          <RowButton
            icon={Trash2}
            label={t(managing.deleteNamed, { name })}
            isDestructive
            onClick={() => setOpened({ dialog: 'delete', course })}
          />
        )}
      </>
    );
  };
  return (
    <>
      <PageHeading title={t(text.title)} actions={add} />
      <CourseStats />
      <ReviewQueueNotice />
      <Filters />
      <ListPanel
        label={t(text.title)}
        query={courses}
        pageSize={LIST_PAGE_SIZE}
        empty={
          hasNone ? (
            <EmptyState title={t(text.noneYet)} description={t(text.noneYetHint)} />
          ) : (
            <EmptyState title={t(text.none)} />
          )
        }
        columns={[
          { header: t(text.course), cell: (course) => <CourseCell course={course} /> },
          {
            header: t(fields.categoryId.label),
            cell: ({ category }) => (category ? <UserText>{pick(category.nameAr, category.name)}</UserText> : NO_VALUE),
          },
          { header: t(fields.level.label), cell: ({ level }) => t(levelNames[level]) },
          { header: t(fields.price.label), cell: (course) => <Price course={course} size="0.875rem" /> },
          { header: t(fields.duration.label), cell: (course) => courseLength(course, t) ?? NO_VALUE },
          { header: t(text.students), cell: ({ enrollmentCount }) => format.number(enrollmentCount) },
          { header: t(text.status), cell: (course) => <CourseStatusChip course={course} /> },
          { header: t(managing.actions), cell: actionsOf, isActions: true },
        ]}
      />
      {opened?.dialog === 'edit' && <EditCourseDialog course={opened.course} onClose={close} />}
      {opened?.dialog === 'delete' && <DeleteCourseDialog course={opened.course} onClose={close} />}
    </>
  );
}
