import { courseFields, definePhrases } from '@mirqat/domain';
import { NativeSelect, OutlinedInput, Stack } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useWatch, type FieldValues } from 'react-hook-form';
import { useLocale } from '../locale/locale';
import { FieldFrame, type FieldProps } from './field-frame';
import { optionsFrom, optionTags } from './options';

const unitNames = definePhrases('durationUnits', {
  minutes: { ar: 'دقائق', en: 'minutes' },
  hours: { ar: 'ساعات', en: 'hours' },
  weeks: { ar: 'أسابيع', en: 'weeks' },
});
type Unit = keyof typeof unitNames;

interface StatedDuration {
  durationMinutes: number | null;
  durationWeeks: number | null;
}

/** A course's length as `DurationInput` holds it. Empty where it is worked out from the lessons. */
export function durationText({ durationMinutes: minutes, durationWeeks: weeks }: StatedDuration): string {
  if (minutes === null) return weeks === null ? '' : `${weeks} weeks`;
  return minutes > 0 && minutes % 60 === 0 ? `${minutes / 60} hours` : `${minutes} minutes`;
}

function split(text: string): { amount: string; unit?: Unit } {
  const [, amount = text, unit] = /^(.*) (minutes|hours|weeks)$/.exec(text) ?? [];
  return { amount, unit: unit as Unit | undefined };
}

const namesItsUnit = (typed: string): boolean => /\p{L}/u.test(typed);

/** A number and its unit, held as one text such as "10 weeks", so that neither is ever sent without the other. */
export function DurationInput<Values extends FieldValues>(props: FieldProps<Values>): ReactNode {
  const { t } = useLocale();
  const held = split(useWatch({ control: props.control, name: props.name }));
  // It outlives the number, which people empty before they type another.
  const [lastUnit, setLastUnit] = useState<Unit>('hours');
  const { amount, unit = lastUnit } = held;
  function join(typed: string, chosen: Unit): string {
    setLastUnit(chosen);
    return typed.trim() === '' || namesItsUnit(typed) ? typed : `${typed} ${chosen}`;
  }
  function nameOf(text: string): string | undefined {
    const parts = split(text);
    return parts.unit && `${parts.amount} (${t(unitNames[parts.unit])})`;
  }
  return (
    <FieldFrame {...props} nameOf={nameOf}>
      {({ ref, onChange, ...input }) => (
        <Stack direction="row" spacing={1}>
          <OutlinedInput
            {...input}
            fullWidth
            value={amount}
            autoComplete="off"
            inputRef={ref}
            inputProps={{ inputMode: 'decimal' }}
            onChange={({ target }) => onChange(join(target.value, unit))}
          />
          {!namesItsUnit(amount) && (
            <NativeSelect
              value={unit}
              input={<OutlinedInput sx={{ flexShrink: 0 }} />}
              inputProps={{ 'aria-label': t(courseFields.durationUnit.label), required: false }}
              onChange={({ target }) => onChange(join(amount, target.value as Unit))}
            >
              {optionTags(optionsFrom(unitNames, t))}
            </NativeSelect>
          )}
        </Stack>
      )}
    </FieldFrame>
  );
}
