import { useListTaughtCoursesQuery } from '@mirqat/api-client';
import { useOnlyAssists } from '@mirqat/app-shell';
import {
  AutoGrid,
  courseStatusNames,
  EmptyState,
  FilterChips,
  LinkButton,
  ListFilters,
  PageHeading,
  Pager,
  QueryView,
  SearchBox,
  useLocale,
  useUrlState,
} from '@mirqat/ui-rtl';
import { Button } from '@mui/material';
import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { CourseCard } from './course-card';
import { CourseDialog, EditCourseDialog } from './course-dialog';
import { text } from './text';

const STATUSES = ['published', 'draft', 'in_review', 'changes_requested', 'unlisted'] as const;
const PAGE_SIZE = 24;

export function Component(): ReactNode {
  const { t } = useLocale();
  const url = useUrlState();
  const [editing, setEditing] = useState<number | 'new' | null>(null);
  const courses = useListTaughtCoursesQuery({
    q: url.text('q'),
    status: url.choice('status', STATUSES),
    page: url.page,
    limit: PAGE_SIZE,
  });
  const close = (): void => setEditing(null);
  const isSeller = !useOnlyAssists();
  const actions = isSeller && (
    <>
      <Button variant="outlined" onClick={() => setEditing('new')}>
        {t(text.quickCreate)}
      </Button>
      <LinkButton to="/teacher/courses/create" variant="contained" color="secondary" startIcon={<Plus size={18} />}>
        {t(text.newCourse)}
      </LinkButton>
    </>
  );
  const create = isSeller && (
    <LinkButton to="/teacher/courses/create" variant="outlined">
      {t(text.create)}
    </LinkButton>
  );
  return (
    <>
      <PageHeading back={{ to: '/teacher/dashboard', label: t(text.back) }} title={t(text.title)} actions={actions} />
      <ListFilters>
        <SearchBox label={t(text.search)} />
        <FilterChips
          label={t(text.status)}
          name="status"
          options={STATUSES.map((value) => ({ value, label: t(courseStatusNames[value]) }))}
        />
      </ListFilters>
      <QueryView query={courses} empty={<EmptyState title={t(text.none)} action={create} />}>
        {({ items, total }) => (
          <>
            <AutoGrid minWidth={280}>
              {items.map((course) => (
                <CourseCard key={course.id} course={course} onEdit={() => setEditing(course.id)} />
              ))}
            </AutoGrid>
            <Pager total={total} pageSize={PAGE_SIZE} />
          </>
        )}
      </QueryView>
      {editing === 'new' && <CourseDialog onClose={close} />}
      {typeof editing === 'number' && <EditCourseDialog id={editing} onClose={close} />}
    </>
  );
}
