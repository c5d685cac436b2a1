import { PageHeading, useLocale } from '@mirqat/ui-rtl';
import type { ReactNode } from 'react';
import { WithCourse } from '../../courses/with-course';
import { AssignmentForm, backToCurriculum } from './assignment-form';
import { text } from './text';

export function Component(): ReactNode {
  const { t, pick } = useLocale();
  return (
    <WithCourse>
      {({ id, title, titleAr }) => (
        <>
          <PageHeading title={t(text.create)} back={{ to: backToCurriculum(id), label: pick(titleAr, title) }} />
          <AssignmentForm courseId={id} />
        </>
      )}
    </WithCourse>
  );
}
