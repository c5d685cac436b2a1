import { definePhrases, termFields, toAsciiDigits } from '@mirqat/domain';
import { FieldFrame, useLocale, type FieldProps } from '@mirqat/ui-rtl';
import { FormControl, NativeSelect, OutlinedInput, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';

const text = definePhrases('termInput', {
  lifetime: { ar: 'مدى الحياة', en: 'For life' },
  months: { ar: 'عدد من الأشهر', en: 'A number of months' },
  days: { ar: 'عدد من الأيام', en: 'A number of days' },
  monthCount: { ar: 'عدد الأشهر', en: 'Months' },
  dayCount: { ar: 'عدد الأيام', en: 'Days' },
  hint: {
    ar: 'تُحسب من يوم الشراء، أو من بداية الدفعة. تغييرها لا يمسّ من اشترى قبله.',
    en: 'It runs from the purchase, or from the intake’s start. A change does not touch earlier buyers.',
  },
});

/** Its value is the term as the API takes it, such as `P6M`, and empty for life. */
export function TermInput<Values extends FieldValues>(props: Pick<FieldProps<Values>, 'control' | 'name'>): ReactNode {
  const { t } = useLocale();
  return (
    <FieldFrame {...props} field={termFields.accessTerm} hint={t(text.hint)} isOptional>
      {({ ref, value, onChange, ...input }) => {
        const [count, unit] = [String(value).slice(1, -1), String(value).slice(-1)];
        return (
          <Stack direction="row" spacing={1}>
            <NativeSelect
              {...input}
              value={unit}
              input={<OutlinedInput inputRef={ref} />}
              onChange={({ target }) => onChange(target.value && `P${count}${target.value}`)}
              sx={{ flex: 1 }}
            >
              <option value="">{t(text.lifetime)}</option>
              <option value="M">{t(text.months)}</option>
              <option value="D">{t(text.days)}</option>
            </NativeSelect>
            {unit && (
              // A form control takes one input, so the second has its own.
              <FormControl sx={{ width: 120 }}>
                <OutlinedInput
                  value={count}
                  placeholder={t(unit === 'M' ? text.monthCount : text.dayCount)}
                  inputProps={{
                    inputMode: 'numeric',
                    'aria-label': t(unit === 'M' ? text.monthCount : text.dayCount),
                    'aria-describedby': input['aria-describedby'],
                  }}
                  onChange={({ target }) => onChange(`P${toAsciiDigits(target.value).trim()}${unit}`)}
                />
              </FormControl>
            )}
          </Stack>
        );
      }}
    </FieldFrame>
  );
}
