import { TermInput } from '@mirqat/courses';
import { courseFields as fields } from '@mirqat/domain';
import { Panel, SwitchInput, useLocale } from '@mirqat/ui-rtl';
import { Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { PriceFields } from './course-fields';
import { text } from './text';
import type { CourseFormState } from './use-course-form';

export function PricePanel({ form }: { form: CourseFormState }): ReactNode {
  const { t } = useLocale();
  return (
    <Panel title={t(text.pricing)}>
      <Stack spacing={2.5}>
        <PriceFields form={form} />
        <TermInput control={form.control} name="accessTerm" />
        <SwitchInput control={form.control} name="trialEnabled" field={fields.trialEnabled} hint={t(text.trialHint)} />
      </Stack>
    </Panel>
  );
}
