import type { CourseTitleResponse, CreateCouponRequest } from '@mirqat/api-client';
import { useSite } from '@mirqat/app-shell';
import { choiceRule, couponFields, courseFields, dayIn, isBlank, typedNumber } from '@mirqat/domain';
import { FieldRow, FormDialog, optionsFrom, SelectInput, TextInput, useApiForm, useLocale } from '@mirqat/ui-rtl';
import { InputAdornment } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { couponText as text } from './text';

export interface NewCouponProps {
  courses: CourseTitleResponse[];
  onCreate: (createCouponRequest: CreateCouponRequest) => Promise<unknown>;
}

const KINDS = { percentOff: text.percent, amountOff: text.amount };
const kindField = { label: text.kind, rule: choiceRule(Object.keys(KINDS)) };

const numberOrNull = (typed: string): number | null => (isBlank(typed) ? null : typedNumber(typed));

export function CouponDialog({ courses, onCreate, onClose }: NewCouponProps & { onClose: () => void }): ReactNode {
  const { t, pick, format } = useLocale();
  const { timezone } = useSite();
  const [today] = useState(() => dayIn(timezone, new Date()));
  const form = useApiForm({
    draftKey: 'coupon',
    defaultValues: {
      code: '',
      kind: 'percentOff',
      percentOff: '',
      amountOff: '',
      courseId: '',
      maxUses: '',
      expiresAt: '',
    },
    async submit({ code, kind, percentOff, amountOff, courseId, maxUses, expiresAt }) {
      const discount = kind === 'percentOff' ? { percentOff: numberOrNull(percentOff) } : { amountOff };
      await onCreate({
        code,
        ...discount,
        courseId: numberOrNull(courseId),
        maxUses: numberOrNull(maxUses),
        expiresAt,
      });
      onClose();
    },
  });
  const { control } = form;
  const kind = useWatch({ control, name: 'kind' }) as keyof typeof KINDS;
  const unit = <InputAdornment position="end">{kind === 'percentOff' ? '%' : format.currencySign}</InputAdornment>;
  return (
    <FormDialog form={form} title={t(text.add)} submitLabel={t(text.create)} onClose={onClose}>
      <TextInput control={control} name="code" field={couponFields.code} />
      <FieldRow>
        <SelectInput control={control} name="kind" field={kindField} options={optionsFrom(KINDS, t)} />
        <TextInput
          key={kind}
          control={control}
          name={kind}
          field={couponFields[kind]}
          inputMode="decimal"
          endAdornment={unit}
        />
      </FieldRow>
      <SelectInput
        control={control}
        name="courseId"
        field={courseFields.id}
        hint={t(text.courseHint)}
        isOptional
        options={courses.map(({ id, titleAr, title }) => ({ value: String(id), label: pick(titleAr, title) }))}
      />
      <FieldRow>
        <TextInput control={control} name="maxUses" field={couponFields.maxUses} inputMode="numeric" isOptional />
        <TextInput
          control={control}
          name="expiresAt"
          field={couponFields.expiresAt}
          type="date"
          min={today}
          isLtr
          isOptional
        />
      </FieldRow>
    </FormDialog>
  );
}
