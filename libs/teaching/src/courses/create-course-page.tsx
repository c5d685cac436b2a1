import { Form, PageHeading, useLocale } from '@mirqat/ui-rtl';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { FormFooter } from '../forms/form-footer';
import { DetailsPanels } from './details-panels';
import { text } from './text';
import { useCourseForm } from './use-course-form';

const LIST = '/teacher/courses';
const PRESETS = { duration: '8' };

export function Component(): ReactNode {
  const { t } = useLocale();
  const navigate = useNavigate();
  const form = useCourseForm({ course: undefined, name: 'page', presets: PRESETS, onSaved: () => navigate(LIST) });
  return (
    <>
      <PageHeading back={{ to: LIST, label: t(text.title) }} title={t(text.newCourse)} subtitle={t(text.createIntro)} />
      <Form form={form}>
        <DetailsPanels form={form} />
        <FormFooter form={form} submitLabel={t(text.create)} errorTitle={t(text.createFailed)} cancelTo={LIST} />
      </Form>
    </>
  );
}
