import { useEffect } from 'react';
import type { Path, UseFormReturn } from 'react-hook-form';

/** An intake belongs to one course, so choosing another course in a form clears its intake. Restoring a draft does not. */
export function useIntakeOfCourse<Values extends { courseId: string }>(
  methods: UseFormReturn<Values>,
  intake: Path<Values>,
): void {
  const { subscribe, resetField } = methods;
  useEffect(
    () =>
      subscribe({
        formState: { values: true },
        callback: ({ name, type }) => {
          if (name === 'courseId' && type === 'change') resetField(intake);
        },
      }),
    [subscribe, resetField, intake],
  );
}
