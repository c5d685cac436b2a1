import {
  useFeatureCoursesMutation,
  useFeatureTeachersMutation,
  useGetFeaturedQuery,
  type FeaturedResponse,
} from '@mirqat/api-client';
import { definePhrases, fullName, MOST_FEATURED } from '@mirqat/domain';
import {
  counts,
  DataTable,
  EmptyState,
  FormDialog,
  isolate,
  NO_VALUE,
  PageHeading,
  Panel,
  Person,
  QueryView,
  RatingLine,
  StatusChip,
  useApiForm,
  useLocale,
  useToasts,
  words,
} from '@mirqat/ui-rtl';
import { Button, Stack } from '@mui/material';
import { ArrowUp, Pin, PinOff, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { CourseCell, RowButton } from './course-parts';
import { text as managing } from './management-text';
import { PublishedCoursePicker, TeacherPicker } from './pickers';

const text = definePhrases('featured', {
  title: { ar: 'المختارات', en: 'Featured' },
  intro: {
    ar: 'ما تعرضه الصفحة الرئيسية الآن: اختياراتك أولاً، ثم الأعلى تقييماً في الأماكن الباقية.',
    en: 'What the home page shows now: your choices first, then the best rated in the places left.',
  },
  courses: { ar: 'الدورات المميزة', en: 'Featured courses' },
  teachers: { ar: 'المدرسون المميزون', en: 'Featured teachers' },
  add_courses: { ar: 'اختر دورة', en: 'Choose a course' },
  add_teachers: { ar: 'اختر مدرساً', en: 'Choose a teacher' },
  none: { ar: 'لا دورات منشورة بعد', en: 'No published courses yet' },
  name: { ar: 'الاسم', en: 'Name' },
  rating: { ar: 'التقييم', en: 'Rating' },
  why: { ar: 'سبب الظهور', en: 'Shown because' },
  chosen: { ar: 'من اختيارك', en: 'Your choice' },
  byRating: { ar: 'بالتقييم', en: 'By rating' },
  pin: { ar: 'تثبيت {{name}}', en: 'Keep {{name}}' },
  unpin: { ar: 'إلغاء اختيار {{name}}', en: 'Stop choosing {{name}}' },
  raise: { ar: 'تقديم {{name}}', en: 'Move {{name}} up' },
  saved: { ar: 'تم حفظ المختارات', en: 'The choices were saved' },
});

type Kind = keyof typeof MOST_FEATURED;

interface Row {
  id: number;
  name: string;
  cell: ReactNode;
  rating: number | null;
  totalReviews: number;
  isChosen: boolean;
}

interface ListProps {
  kind: Kind;
  rows: Row[];
  isBusy: boolean;
  save: (ids: number[]) => Promise<unknown>;
}

function ChooseDialog({
  kind,
  onChoose,
  onClose,
}: {
  kind: Kind;
  onChoose: (id: number) => Promise<unknown>;
  onClose: () => void;
}): ReactNode {
  const { t } = useLocale();
  const form = useApiForm({ defaultValues: { id: '' }, submit: ({ id }) => onChoose(Number(id)).then(onClose) });
  const Picker = kind === 'courses' ? PublishedCoursePicker : TeacherPicker;
  return (
    <FormDialog form={form} title={t(text[`add_${kind}`])} submitLabel={t(words.save)} onClose={onClose}>
      <Picker control={form.control} name="id" />
    </FormDialog>
  );
}

function FeaturedList({ kind, rows, isBusy, save }: ListProps): ReactNode {
  const { t } = useLocale();
  const toasts = useToasts();
  const [isChoosing, setIsChoosing] = useState(false);
  const chosen = rows.filter(({ isChosen }) => isChosen).map(({ id }) => id);
  const without = (id: number): number[] => chosen.filter((other) => other !== id);
  const choose = (ids: number[]): Promise<void> =>
    save(ids).then(() => toasts.success(t(words.succeeded), t(text.saved)));
  const press = (ids: number[]) => (): void => void choose(ids).catch(toasts.failure);
  const actionsOf = ({ id, name, isChosen }: Row): ReactNode => {
    const named = { name: isolate(name) };
    if (!isChosen)
      return <RowButton icon={Pin} label={t(text.pin, named)} isDisabled={isBusy} onClick={press([...chosen, id])} />;
    const place = chosen.indexOf(id);
    const raised = [...without(id).slice(0, place - 1), id, ...without(id).slice(place - 1)];
    return (
      <>
        {place > 0 && (
          <RowButton icon={ArrowUp} label={t(text.raise, named)} isDisabled={isBusy} onClick={press(raised)} />
        )}
        <RowButton icon={PinOff} label={t(text.unpin, named)} isDisabled={isBusy} onClick={press(without(id))} />
      </>
    );
  };
  const add = chosen.length < MOST_FEATURED[kind] && rows.length > 0 && (
    <Button variant="outlined" size="small" startIcon={<Plus size={18} />} onClick={() => setIsChoosing(true)}>
      {t(text[`add_${kind}`])}
    </Button>
  );
  return (
    <Panel title={t(text[kind])} action={add} isFlush>
      {rows.length === 0 ? (
        <EmptyState title={t(text.none)} />
      ) : (
        <DataTable
          label={t(text[kind])}
          rows={rows}
          columns={[
            { header: t(text.name), cell: ({ cell }) => cell },
            {
              header: t(text.rating),
              cell: ({ rating, totalReviews }) =>
                rating === null ? NO_VALUE : <RatingLine {...{ rating, totalReviews }} />,
            },
            {
              header: t(text.why),
              cell: ({ isChosen }) => (
                <StatusChip tone={isChosen ? 'success' : 'neutral'}>
                  {t(isChosen ? text.chosen : text.byRating)}
                </StatusChip>
              ),
            },
            { header: t(managing.actions), cell: actionsOf, isActions: true },
          ]}
        />
      )}
      {isChoosing && (
        <ChooseDialog
          kind={kind}
          onChoose={(id) => choose([...without(id), id])}
          onClose={() => setIsChoosing(false)}
        />
      )}
    </Panel>
  );
}

function Lists({
  courses,
  teachers,
  revision: expectedRevision,
  isFetching,
}: FeaturedResponse & { isFetching: boolean }): ReactNode {
  const { t, pick } = useLocale();
  const [[featureCourses, courseSave], [featureTeachers, teacherSave]] = [
    useFeatureCoursesMutation(),
    useFeatureTeachersMutation(),
  ];
  // Each save sends the whole list. One that is refused as out of date loads the lists again, as any save does.
  const isBusy = isFetching || courseSave.isLoading || teacherSave.isLoading;
  return (
    <Stack spacing={3}>
      <FeaturedList
        kind="courses"
        isBusy={isBusy}
        rows={courses.map((course) => ({
          ...course,
          name: pick(course.titleAr, course.title),
          cell: <CourseCell course={course} />,
        }))}
        save={(ids) => featureCourses({ featureCoursesRequest: { ids, expectedRevision } }).unwrap()}
      />
      <FeaturedList
        kind="teachers"
        isBusy={isBusy}
        rows={teachers.map((teacher) => ({
          ...teacher,
          name: fullName(teacher.user),
          cell: <Person person={teacher.user} detail={t(counts.courses, { count: teacher.totalCourses })} />,
        }))}
        save={(ids) => featureTeachers({ featureTeachersRequest: { ids, expectedRevision } }).unwrap()}
      />
    </Stack>
  );
}

export function Component(): ReactNode {
  const { t } = useLocale();
  const featured = useGetFeaturedQuery();
  return (
    <>
      <PageHeading title={t(text.title)} subtitle={t(text.intro)} />
      <QueryView query={featured}>{(lists) => <Lists {...lists} isFetching={featured.isFetching} />}</QueryView>
    </>
  );
}
