import type { ManagedCourseResponse } from '@mirqat/api-client';
import { courseFields as fields, integerRule, MAX_COURSE_WEEKS } from '@mirqat/domain';
import { DurationInput, Panel, TextInput, useLocale, WithSidebar } from '@mirqat/ui-rtl';
import { Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { AboutFields, CoverField } from './course-fields';
import { PricePanel } from './price-panel';
import { text } from './text';
import type { CourseFormState } from './use-course-form';

const WEEKS_FIELD = { label: text.weeks, rule: integerRule(1, MAX_COURSE_WEEKS) };

/** A course's details. A new course has no tabs yet, so its price is asked for here too, and its length in weeks. */
export function DetailsPanels({ course, form }: { course?: ManagedCourseResponse; form: CourseFormState }): ReactNode {
  const { t } = useLocale();
  const { control } = form;
  const points = { control, isOptional: true, hint: t(text.onePerLine) };
  const sidebar = (
    <>
      {!course && <PricePanel form={form} />}
      <Panel title={t(text.cover)}>
        <CoverField form={form} />
      </Panel>
    </>
  );
  return (
    <WithSidebar sidebar={sidebar}>
      <Panel title={t(text.basics)}>
        <AboutFields form={form} />
      </Panel>
      <Panel title={t(text.details)}>
        <Stack spacing={2.5}>
          <TextInput {...points} name="objectives" field={fields.objectives} rows={3} />
          <TextInput {...points} name="requirements" field={fields.requirements} rows={2} />
          <TextInput control={control} name="targetAudience" field={fields.targetAudience} rows={1} isOptional />
          {course ? (
            <DurationInput
              control={control}
              name="duration"
              field={fields.duration}
              hint={t(text.durationHint)}
              isOptional
            />
          ) : (
            <TextInput control={control} name="duration" field={WEEKS_FIELD} inputMode="numeric" />
          )}
        </Stack>
      </Panel>
    </WithSidebar>
  );
}
