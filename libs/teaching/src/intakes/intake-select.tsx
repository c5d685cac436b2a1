import { useListManagedIntakesQuery } from '@mirqat/api-client';
import { definePhrases, intakeFields } from '@mirqat/domain';
import {
  ErrorState,
  FilterSelect,
  SelectInput,
  useLocale,
  useUrlState,
  type FieldProps,
  type Option,
} from '@mirqat/ui-rtl';
import type { ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';

const text = definePhrases('intakeSelect', { all: { ar: 'جميع الدفعات', en: 'All intakes' } });

interface OfCourse {
  /** Undefined while no course is chosen. */
  courseId: number | undefined;
}

const optionOf = ({ id, name }: { id: number; name: string }): Option => ({ value: String(id), label: name });

/** A form's choice of one intake, or of all as an empty value. It shows nothing for a course that has none. */
export function IntakeSelect<Values extends FieldValues>({
  courseId,
  ...props
}: OfCourse & Omit<FieldProps<Values>, 'field'>): ReactNode {
  const { t } = useLocale();
  const query = useListManagedIntakesQuery({ id: courseId ?? 0 }, { skip: !courseId });
  const intakes = query.currentData;
  if (query.isError && !intakes) return <ErrorState error={query.error} onRetry={query.refetch} />;
  if (!intakes?.length) return null;
  return (
    <SelectInput
      {...props}
      field={intakeFields.id}
      options={intakes.map(optionOf)}
      emptyLabel={t(text.all)}
      isOptional
    />
  );
}

/** Sets the address's `intake`. It shows nothing for a course that has none. */
export function IntakeFilter({ courseId }: OfCourse): ReactNode {
  const { t } = useLocale();
  const url = useUrlState();
  const intakes = useListManagedIntakesQuery({ id: courseId ?? 0 }, { skip: !courseId }).currentData;
  if (!intakes?.length) return null;
  return (
    <FilterSelect
      label={t(intakeFields.id.label)}
      value={String(url.integer('intake') ?? '')}
      options={[{ value: '', label: t(text.all) }, ...intakes.map(optionOf)]}
      onChange={(intake) => url.update({ intake })}
    />
  );
}
