import { useGetAnyCourseQuery, useListCourseOutlineQuery, type ManagedCourseResponse } from '@mirqat/api-client';
import { useSite } from '@mirqat/app-shell';
import { Curriculum, LessonView } from '@mirqat/classroom';
import { CourseDescription, courseFacts, CourseNotFound, priceLabel } from '@mirqat/courses';
import { courseFields as fields, fullName, MAX_PAGE_SIZE, isComingSoon } from '@mirqat/domain';
import {
  CourseCover,
  CourseStatusChip,
  EmptyState,
  FactList,
  LinkButton,
  PageHeading,
  Pager,
  Panel,
  QueryView,
  useIdParam,
  useLocale,
  UserParagraphs,
  UserText,
  useUrlState,
  WithSidebar,
} from '@mirqat/ui-rtl';
import { Alert, AlertTitle, Link, Stack, Typography } from '@mui/material';
import { ListVideo } from 'lucide-react';
import type { ReactNode } from 'react';
import { CourseActions } from './course-actions';
import { ReviewActions } from './review-actions';
import { text } from './text';

const WRITTEN_FIELDS = ['descriptionAr', 'description', 'objectives', 'requirements', 'targetAudience'] as const;

function Written({ course }: { course: ManagedCourseResponse }): ReactNode {
  const { t } = useLocale();
  return (
    <Panel title={t(text.about)}>
      <Stack spacing={2}>
        {WRITTEN_FIELDS.every((name) => !course[name]) && (
          <Typography color="textSecondary">{t(text.nothingWritten)}</Typography>
        )}
        {WRITTEN_FIELDS.map(
          (name) =>
            course[name] && (
              <div key={name}>
                <Typography variant="body2" color="textSecondary">
                  {t(fields[name].label)}
                </Typography>
                {name === 'descriptionAr' || name === 'description' ? (
                  <CourseDescription course={course} name={name} />
                ) : (
                  <UserParagraphs>{course[name]}</UserParagraphs>
                )}
              </div>
            ),
        )}
      </Stack>
    </Panel>
  );
}

function NoLessonsNotice({ course: { isPublished } }: { course: ManagedCourseResponse }): ReactNode {
  const { t } = useLocale();
  return (
    <Alert severity={isPublished ? 'warning' : 'info'} role="note">
      {isPublished && <AlertTitle>{t(text.comingSoon)}</AlertTitle>}
      {t(text.needsLessons)}
    </Alert>
  );
}

function Review({ course }: { course: ManagedCourseResponse }): ReactNode {
  const locale = useLocale();
  const { t, pick } = locale;
  const url = useUrlState();
  const { storefrontUrl } = useSite();
  const outline = useListCourseOutlineQuery({ id: course.id, page: url.page, limit: MAX_PAGE_SIZE });
  const lessons = outline.data?.items ?? [];
  const current = lessons.find(({ id }) => id === url.integer('lesson')) ?? lessons[0];
  const { category, teacher, reviewRemarks } = course;
  const facts = [
    {
      label: t(fields.categoryId.label),
      value: category && <UserText>{pick(category.nameAr, category.name)}</UserText>,
    },
    { label: t(fields.price.label), value: priceLabel(course, locale) },
    ...courseFacts(course, locale),
  ];
  const sidebar = (
    <>
      <Panel title={t(text.lessons)} isFlush>
        <QueryView query={outline} empty={<EmptyState title={t(text.noLessons)} />}>
          {({ items, total }) => (
            <>
              <Curriculum
                lessons={items}
                currentId={current?.id}
                firstNumber={(url.page - 1) * MAX_PAGE_SIZE + 1}
                onSelect={(lesson) => url.update({ lesson, page: url.text('page') })}
              />
              <Pager total={total} pageSize={MAX_PAGE_SIZE} />
            </>
          )}
        </QueryView>
      </Panel>
      <Panel title={t(text.facts)}>
        <CourseCover url={course.thumbnailUrl} sx={{ mb: 2, borderRadius: 1 }} />
        <FactList facts={facts} />
      </Panel>
      {reviewRemarks && (
        <Panel title={t(text.remarks)}>
          <UserParagraphs>{reviewRemarks}</UserParagraphs>
        </Panel>
      )}
    </>
  );
  const subtitle = (
    <Stack direction="row" sx={{ flexWrap: 'wrap', alignItems: 'center', columnGap: 1.5 }}>
      {teacher && <UserText>{fullName(teacher)}</UserText>}
      <CourseStatusChip course={course} />
      {course.isPublished && (
        <Link href={`${storefrontUrl}/course/${course.id}`} target="_blank" underline="always">
          {t(text.publicPage)}
        </Link>
      )}
    </Stack>
  );
  return (
    <>
      <PageHeading
        back={{ to: '/admin/courses', label: t(text.title) }}
        title={pick(course.titleAr, course.title)}
        subtitle={subtitle}
        actions={
          <>
            {course.status === 'in_review' && <ReviewActions id={course.id} />}
            {course.status !== 'archived' && (
              <LinkButton
                to={`/teacher/courses/${course.id}/lessons`}
                variant="outlined"
                startIcon={<ListVideo size={18} />}
              >
                {t(text.build)}
              </LinkButton>
            )}
            <CourseActions course={course} />
          </>
        }
      />
      <WithSidebar sidebar={sidebar}>
        {isComingSoon(course) && <NoLessonsNotice course={course} />}
        {current && <LessonView lessonId={current.id} tracksProgress={false} />}
        <Written course={course} />
      </WithSidebar>
    </>
  );
}

export function Component(): ReactNode {
  return (
    <QueryView
      query={useGetAnyCourseQuery({ id: useIdParam() })}
      isPage
      refusals={{ 404: <CourseNotFound listPath="/admin/courses" /> }}
    >
      {(course) => <Review key={course.id} course={course} />}
    </QueryView>
  );
}
