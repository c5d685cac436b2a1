import { useListManagedIntakesQuery, useMoveStudentMutation, type StudentEnrollmentResponse } from '@mirqat/api-client';
import { placeOptions } from '@mirqat/courses';
import { fullName, intakeFields as fields } from '@mirqat/domain';
import { FormDialog, isolate, SelectInput, SwitchInput, useApiForm, useLocale, useToasts } from '@mirqat/ui-rtl';
import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { text } from './text';

export function MoveDialog({
  enrollment,
  onClose,
}: {
  enrollment: StudentEnrollmentResponse;
  onClose: () => void;
}): ReactNode {
  const locale = useLocale();
  const { t } = locale;
  const toasts = useToasts();
  const { student, courseId, intake } = enrollment;
  const others = (useListManagedIntakesQuery({ id: courseId }).currentData ?? []).filter(({ id }) => id !== intake?.id);
  const [move] = useMoveStudentMutation();
  const form = useApiForm({
    defaultValues: { intakeId: '', addsSeat: false },
    async submit({ intakeId, addsSeat }) {
      await move({ id: Number(intakeId), userId: student.id, moveStudentRequest: { addsSeat } }).unwrap();
      toasts.success(t(text.moved));
      onClose();
    },
  });
  const { control } = form;
  const chosenId = Number(useWatch({ control, name: 'intakeId' }));
  const options = placeOptions(others, locale);
  return (
    <FormDialog
      form={form}
      title={t(text.moveTitle, { name: isolate(fullName(student)) })}
      submitLabel={t(text.move)}
      onClose={onClose}
    >
      <Typography color="textSecondary">{t(text.moveDetail)}</Typography>
      <SelectInput
        control={control}
        name="intakeId"
        field={fields.id}
        options={options}
        hint={options.length === 0 ? t(text.nowhereToMove) : undefined}
      />
      {others.some(({ id, seatsLeft }) => id === chosenId && seatsLeft === 0) && (
        <SwitchInput control={control} name="addsSeat" field={fields.addsSeat} hint={t(text.addsSeatHint)} />
      )}
    </FormDialog>
  );
}
