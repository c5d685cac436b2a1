import { useListTaughtQuizzesQuery } from '@mirqat/api-client';
import { useOnlyAssists } from '@mirqat/app-shell';
import { TaughtCourseFilter } from '@mirqat/courses';
import {
  AutoGrid,
  EmptyState,
  FilterSelect,
  LinkButton,
  LIST_PAGE_SIZE,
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
import { QuizCard } from './quiz-card';
import { QuizDialog } from './form/quiz-dialog';
import { text } from './text';

export function Component(): ReactNode {
  const { t } = useLocale();
  const url = useUrlState();
  const courseId = url.integer('course');
  const deleted = url.text('status') === 'deleted';
  const quizzes = useListTaughtQuizzesQuery({
    q: url.text('q'),
    courseId,
    deleted,
    page: url.page,
    limit: LIST_PAGE_SIZE,
  });
  const [isCreating, setIsCreating] = useState(false);

  const builds = !useOnlyAssists();
  const newQuiz = builds && (
    <Button variant="contained" color="secondary" startIcon={<Plus size={18} />} onClick={() => setIsCreating(true)}>
      {t(text.newQuiz)}
    </Button>
  );
  const create = builds && (
    <LinkButton to={`/teacher/quizzes/create${courseId ? `?course=${courseId}` : ''}`} variant="outlined">
      {t(text.create)}
    </LinkButton>
  );
  return (
    <>
      <PageHeading
        back={{ to: '/teacher/dashboard', label: t(text.dashboard) }}
        title={t(text.title)}
        actions={newQuiz}
      />
      <ListFilters>
        <SearchBox label={t(text.search)} />
        <TaughtCourseFilter />
        <FilterSelect
          label={t(text.shown)}
          value={deleted ? 'deleted' : ''}
          options={[
            { value: '', label: t(text.current) },
            { value: 'deleted', label: t(text.deletedOnes) },
          ]}
          onChange={(status) => url.update({ status })}
        />
      </ListFilters>
      <QueryView
        query={quizzes}
        empty={
          deleted ? (
            <EmptyState title={t(text.noneDeleted)} />
          ) : (
            <EmptyState title={t(text.none)} description={t(text.noneHint)} action={create} />
          )
        }
      >
        {({ items, total }) => (
          <>
            <AutoGrid minWidth={400}>
              {items.map((quiz) => (
                <QuizCard key={quiz.id} quiz={quiz} />
              ))}
            </AutoGrid>
            <Pager total={total} pageSize={LIST_PAGE_SIZE} />
          </>
        )}
      </QueryView>
      {isCreating && <QuizDialog courseId={courseId} onClose={() => setIsCreating(false)} />}
    </>
  );
}
