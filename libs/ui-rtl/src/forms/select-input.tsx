import { definePhrases } from '@mirqat/domain';
import { NativeSelect, OutlinedInput } from '@mui/material';
import type { ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import { useLocale } from '../locale/locale';
import { FieldFrame, type FieldProps } from './field-frame';
import { optionTags, type Option } from './options';

const text = definePhrases('selectInput', { choose: { ar: 'اختر…', en: 'Choose…' } });

interface Choices {
  options: Option[];
  /** What choosing nothing means. */
  emptyLabel?: string;
}

/** The device's own picker, which is the best one on a phone. */
export function SelectInput<Values extends FieldValues>(props: FieldProps<Values> & Choices): ReactNode {
  const { t } = useLocale();
  return (
    <FieldFrame {...props} nameOf={(chosen) => props.options.find(({ value }) => value === chosen)?.label}>
      {({ ref, ...input }) => (
        <NativeSelect {...input} input={<OutlinedInput inputRef={ref} />}>
          {(props.isOptional === true || input.value === '') && (
            <option value="">{props.emptyLabel ?? t(text.choose)}</option>
          )}
          {optionTags(props.options)}
        </NativeSelect>
      )}
    </FieldFrame>
  );
}
