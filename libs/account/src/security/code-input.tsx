import { accountFields } from '@mirqat/domain';
import { TextInput, useLocale } from '@mirqat/ui-rtl';
import type { ReactNode } from 'react';
import type { Control, FieldValues, Path } from 'react-hook-form';
import { text } from './text';

export function CodeInput<Values extends FieldValues>({
  control,
  name,
  isPairing = false,
}: {
  control: Control<Values>;
  name: Path<Values>;
  isPairing?: boolean;
}): ReactNode {
  const { t } = useLocale();
  // A recovery code has letters, which a keypad of digits could not type.
  const kind = isPairing ? ({ inputMode: 'numeric' } as const) : { hint: t(text.codeHint) };
  return (
    <TextInput control={control} name={name} field={accountFields.code} autoComplete="one-time-code" isLtr {...kind} />
  );
}
