import { useCreateIntakeMutation, useUpdateIntakeMutation, type ManagedIntakeResponse } from '@mirqat/api-client';
import { useSite } from '@mirqat/app-shell';
import { dayIn, intakeFields as fields, isBlank, typedNumber } from '@mirqat/domain';
import { FieldRow, FormDialog, TextInput, useLocale, useRecordForm, useToasts, words } from '@mirqat/ui-rtl';
import { Alert } from '@mui/material';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { text } from './text';

interface Props {
  courseId: number;
  /** Leave it out to create one. */
  intake?: ManagedIntakeResponse;
  onClose: () => void;
}

/** Its days are in the site's zone. */
export function IntakeDialog({ courseId, intake, onClose }: Props): ReactNode {
  const { t } = useLocale();
  const [toasts, { timezone }] = [useToasts(), useSite()];
  const [[create], [update]] = [useCreateIntakeMutation(), useUpdateIntakeMutation()];
  const dayOf = (moment: string | null | undefined): string => (moment ? dayIn(timezone, new Date(moment)) : '');
  const form = useRecordForm({
    draftKey: `intake.${intake?.id ?? `new.${courseId}`}`,
    record: intake,
    valuesOf: (saved) => ({
      name: saved?.name ?? '',
      startsAt: dayOf(saved?.startsAt),
      endsAt: dayOf(saved?.endsAt),
      seats: String(saved?.seats ?? ''),
      enrollmentOpensAt: dayOf(saved?.enrollmentOpensAt),
      enrollmentClosesAt: dayOf(saved?.enrollmentClosesAt),
    }),
    requestOf: ({ seats, ...values }) => ({ ...values, seats: isBlank(seats) ? null : typedNumber(seats) }),
    create: (createIntakeRequest) => create({ id: courseId, createIntakeRequest }).unwrap(),
    update: (updateIntakeRequest, { id }) => update({ id, updateIntakeRequest }).unwrap(),
    onSaved() {
      toasts.success(t(text.saved));
      onClose();
    },
  });
  const { control } = form;
  const hasNewStart = useWatch({ control, name: 'startsAt' }) !== dayOf(intake?.startsAt);
  const day = { control, type: 'date', isOptional: true } as const;
  return (
    <FormDialog
      form={form}
      title={t(intake ? text.edit : text.add)}
      submitLabel={t(words.save)}
      isWide
      onClose={onClose}
    >
      <FieldRow>
        <TextInput control={control} name="name" field={fields.name} />
        <TextInput
          control={control}
          name="seats"
          field={fields.seats}
          hint={t(text.seatsHint)}
          inputMode="numeric"
          isLtr
          isOptional
        />
      </FieldRow>
      <FieldRow>
        <TextInput control={control} name="startsAt" field={fields.startsAt} type="date" />
        <TextInput {...day} name="endsAt" field={fields.endsAt} />
      </FieldRow>
      {intake && hasNewStart && <Alert severity="info">{t(text.startMoves)}</Alert>}
      <FieldRow>
        <TextInput {...day} name="enrollmentOpensAt" field={fields.enrollmentOpensAt} hint={t(text.opensHint)} />
        <TextInput {...day} name="enrollmentClosesAt" field={fields.enrollmentClosesAt} hint={t(text.closesHint)} />
      </FieldRow>
    </FormDialog>
  );
}
