import type { ManagedCourseResponse } from '@mirqat/api-client';
import { courseFields as fields, integerRule, MAX_COURSE_WEEKS } from '@mirqat/domain';
import { DurationInput, Form, Panel, SwitchInput, TextInput, useLocale, WithSidebar, words } from '@mirqat/ui-rtl';
import { Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { FormFooter } from '../forms/form-footer';
import { AboutFields, CoverField, PriceFields } from './course-fields';
import { text } from './text';
import { useCourseForm } from './use-course-form';

const WEEKS_FIELD = { label: text.weeks, rule: integerRule(1, MAX_COURSE_WEEKS) };
const PRESETS = { duration: '8' };

/** The full page for a new course, whose length is in weeks, or for editing one. */
export function CourseForm({ course, backTo }: { course?: ManagedCourseResponse; backTo: string }): ReactNode {
  const { t } = useLocale();
  const navigate = useNavigate();
  const form = useCourseForm({ course, name: 'page', presets: PRESETS, onSaved: () => navigate(backTo) });
  const { control } = form;
  const points = { control, isOptional: true, hint: t(text.onePerLine) };
  const sidebar = (
    <>
      <Panel title={t(text.pricing)}>
        <Stack spacing={2.5}>
          <PriceFields form={form} />
          <SwitchInput control={control} name="trialEnabled" field={fields.trialEnabled} hint={t(text.trialHint)} />
        </Stack>
      </Panel>
      <Panel title={t(text.cover)}>
        <CoverField form={form} />
      </Panel>
    </>
  );
  return (
    <Form form={form}>
      <WithSidebar sidebar={sidebar}>
        <Panel title={t(text.basics)}>
          <AboutFields form={form} required={course ? [] : ['title']} />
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
      <FormFooter
        form={form}
        submitLabel={t(course ? words.save : text.create)}
        errorTitle={course ? undefined : t(text.createFailed)}
        cancelTo={backTo}
      />
    </Form>
  );
}
