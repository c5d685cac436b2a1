import { useGetCurriculumQuery } from '@mirqat/api-client';
import { TaughtCourseInput } from '@mirqat/courses';
import { courseFields, lessonFields as fields } from '@mirqat/domain';
import { FieldRow, SelectInput, TextInput, useLocale, useUrlState } from '@mirqat/ui-rtl';
import { useEffect, type ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { lessonValues } from './lesson-values';
import { text } from './text';
import type { LessonFormState } from './use-lesson-form';

export function CourseField({ form }: { form: LessonFormState }): ReactNode {
  return <TaughtCourseInput control={form.control} name="courseId" field={courseFields.id} />;
}

/** A lesson's section and order. A new lesson is offered the end of the address's `section`, or else of its course. */
export function PlaceFields({ form, isNew }: { form: LessonFormState; isNew: boolean }): ReactNode {
  const { t, pick } = useLocale();
  const { control } = form;
  const { getValues, reset } = form.methods;
  const givenCourseId = Number(form.methods.formState.defaultValues?.courseId) || undefined;
  const id = Number(useWatch({ control, name: 'courseId' }));
  const curriculum = useGetCurriculumQuery({ id }, { skip: !id }).currentData;
  const sections = curriculum?.sections ?? [];
  const askedId = useUrlState().integer('section');
  const section = sections.find((candidate) => candidate.id === askedId) ?? sections.at(-1);
  const later = sections.filter((other) => section && other.order > section.order).map((other) => other.id);
  const before = curriculum?.lessons.filter((lesson) => !lesson.section || !later.includes(lesson.section.id));
  const order = before && String((before.at(-1)?.order ?? 0) + 1);
  const sectionId = String(section?.id ?? '');

  useEffect(() => {
    if (!isNew || order === undefined) return;
    const typed = getValues();
    const proposed = { order, sectionId };
    // The proposal joins the defaults, so that by itself it does not count as an unsaved change.
    reset(
      { ...lessonValues(undefined, givenCourseId), ...proposed, proposed },
      { keepErrors: true, keepIsSubmitted: true },
    );
    const kept = {
      order: typed.order === typed.proposed.order ? order : typed.order,
      sectionId: sectionId === typed.proposed.sectionId ? typed.sectionId : sectionId,
    };
    reset({ ...typed, ...kept, proposed }, { keepDefaultValues: true, keepErrors: true, keepIsSubmitted: true });
  }, [isNew, order, sectionId, getValues, reset, givenCourseId]);

  return (
    <FieldRow>
      {sections.length > 0 && (
        <SelectInput
          control={control}
          name="sectionId"
          field={fields.sectionId}
          isOptional
          options={sections.map((offered) => ({
            value: String(offered.id),
            label: pick(offered.titleAr, offered.title),
          }))}
        />
      )}
      <TextInput control={control} name="order" field={fields.order} inputMode="numeric" hint={t(text.orderHint)} />
    </FieldRow>
  );
}
