import { useGetCurriculumQuery } from '@mirqat/api-client';
import { TaughtCourseInput } from '@mirqat/courses';
import { courseFields, lessonFields as fields } from '@mirqat/domain';
import { FieldRow, SelectInput, TextInput, useLocale } from '@mirqat/ui-rtl';
import { useEffect, type ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { lessonValues } from './lesson-values';
import { text } from './text';
import type { LessonFormState } from './use-lesson-form';

export function CourseField({ form }: { form: LessonFormState }): ReactNode {
  return <TaughtCourseInput control={form.control} name="courseId" field={courseFields.id} />;
}

/** A lesson's section and order. A new lesson is offered the end of its course. */
export function PlaceFields({ form, isNew }: { form: LessonFormState; isNew: boolean }): ReactNode {
  const { t, pick } = useLocale();
  const { control } = form;
  const { getValues, reset } = form.methods;
  const givenCourseId = Number(form.methods.formState.defaultValues?.courseId) || undefined;
  const id = Number(useWatch({ control, name: 'courseId' }));
  const curriculum = useGetCurriculumQuery({ id }, { skip: !id }).currentData;
  const sections = curriculum?.sections ?? [];
  const order = curriculum && String((curriculum.lessons.at(-1)?.order ?? 0) + 1);
  const sectionId = String(sections.at(-1)?.id ?? '');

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
          options={sections.map((section) => ({
            value: String(section.id),
            label: pick(section.titleAr, section.title),
          }))}
        />
      )}
      <TextInput control={control} name="order" field={fields.order} inputMode="numeric" hint={t(text.orderHint)} />
    </FieldRow>
  );
}
