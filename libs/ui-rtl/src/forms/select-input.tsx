import { definePhrases, isolate, type Phrase } from '@mirqat/domain';
import { NativeSelect, OutlinedInput } from '@mui/material';
import type { ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import { useLocale } from '../locale/locale';
import type { Translate } from '../locale/speaker';
import { FieldFrame, type FieldProps } from './field-frame';

const text = definePhrases('selectInput', { choose: { ar: 'اختر…', en: 'Choose…' } });

export interface Option<Value extends string = string> {
  value: Value;
  label: string;
}

/** The options for a set of names, such as `levelNames`. */
export function optionsFrom<Value extends string>(names: Record<Value, Phrase>, t: Translate): Option<Value>[] {
  return (Object.keys(names) as Value[]).map((value) => ({ value, label: t(names[value]) }));
}

/** An option holds no markup, so marks keep the signs of C++ in place. Only where needed: they defeat type-ahead. */
const withSigns = (label: string): string =>
  /[a-z]/i.test(label) && /[^\p{L}\p{N}\s]/u.test(label) ? isolate(label) : label;

const optionTags = (options: Option[]): ReactNode =>
  options.map(({ value, label }) => (
    <option key={value} value={value}>
      {withSigns(label)}
    </option>
  ));

/** The device's own picker, which is the best one on a phone. */
export function SelectInput<Values extends FieldValues>(props: FieldProps<Values> & { options: Option[] }): ReactNode {
  const { t } = useLocale();
  return (
    <FieldFrame {...props}>
      {({ ref, ...input }) => (
        <NativeSelect {...input} input={<OutlinedInput inputRef={ref} />}>
          {(props.isOptional === true || input.value === '') && <option value="">{t(text.choose)}</option>}
          {optionTags(props.options)}
        </NativeSelect>
      )}
    </FieldFrame>
  );
}

interface FilterSelectProps {
  label: string;
  value: string;
  options: Option[];
  onChange: (value: string) => void;
}

/** A select outside any form, for sorting or filtering a list. */
export function FilterSelect({ label, value, options, onChange }: FilterSelectProps): ReactNode {
  return (
    <NativeSelect
      value={value}
      input={<OutlinedInput />}
      inputProps={{ 'aria-label': label }}
      onChange={({ target }) => onChange(target.value)}
      sx={{ flex: { xs: '1 1 140px', sm: '0 0 auto' }, maxWidth: { sm: 340 }, minWidth: 0 }}
    >
      {optionTags(options)}
    </NativeSelect>
  );
}
