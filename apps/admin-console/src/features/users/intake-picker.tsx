import { useListManagedIntakesQuery, type ManagedCourseResponse } from '@mirqat/api-client';
import { placeOptions } from '@mirqat/courses';
import { intakeFields } from '@mirqat/domain';
import { ErrorState, SelectInput, useLocale } from '@mirqat/ui-rtl';
import type { ReactNode } from 'react';
import type { Control } from 'react-hook-form';

export interface IntakeChoice {
  intakeId: string;
}

/** The chosen intake for a request, which names none for a course that has none. */
export const intakeIdFor = (course: ManagedCourseResponse | null, { intakeId }: IntakeChoice): number | undefined =>
  course?.hasIntakes ? Number(intakeId) : undefined;

/** The intake in which a course is given. */
export function IntakePicker({ courseId, control }: { courseId: number; control: Control<IntakeChoice> }): ReactNode {
  const locale = useLocale();
  const { currentData, error, refetch } = useListManagedIntakesQuery({ id: courseId });
  return (
    <>
      {error && !currentData && <ErrorState error={error} onRetry={refetch} />}
      <SelectInput
        control={control}
        name="intakeId"
        field={intakeFields.id}
        options={placeOptions(currentData ?? [], locale)}
      />
    </>
  );
}
