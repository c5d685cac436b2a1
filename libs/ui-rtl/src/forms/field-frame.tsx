import { definePhrases, isBlank, parseField, Problem, type Field } from '@mirqat/domain';
import { FormControl, FormHelperText, Typography } from '@mui/material';
import { useId, type ReactNode } from 'react';
import { useController, type Control, type ControllerRenderProps, type FieldValues, type Path } from 'react-hook-form';
import { useLocale } from '../locale/locale';

const text = definePhrases('field', { optional: { ar: '(اختياري)', en: '(optional)' } });

export interface FieldProps<Values extends FieldValues> {
  control: Control<Values>;
  name: Path<Values>;
  /** Gives the label and the rule: the same one that the API applies. */
  field: Field;
  isOptional?: boolean;
  hint?: string;
  /** A further check, across fields. Gives the message when it fails. */
  check?: (values: Values) => string | undefined;
}

type InputBinding<Values extends FieldValues> = ControllerRenderProps<Values> & {
  id: string;
  'aria-describedby': string;
};

/** A label above an input, and its hint or error below. */
export function FieldFrame<Values extends FieldValues>(
  props: FieldProps<Values> & { children: (input: InputBinding<Values>) => ReactNode },
): ReactNode {
  const { control, name, field, isOptional = false, hint, check, children } = props;
  const { t } = useLocale();
  const id = useId();
  function validate(value: unknown, values: Values): string | undefined {
    const parsed = isOptional && isBlank(value) ? null : parseField(field, value);
    return parsed instanceof Problem ? t(parsed.phrase, parsed.values) : check?.(values);
  }
  const { field: input, fieldState } = useController({ control, name, rules: { validate } });
  const error = fieldState.error?.message;
  return (
    <FormControl fullWidth error={Boolean(error)} required={!isOptional}>
      <Typography component="label" htmlFor={id} variant="body2" sx={{ mb: 0.75, fontWeight: 500 }}>
        {t(field.label)}{' '}
        {isOptional && (
          <Typography component="span" variant="body2" color="textSecondary">
            {t(text.optional)}
          </Typography>
        )}
      </Typography>
      {children({ ...input, id, 'aria-describedby': `${id}-note` })}
      {(error ?? hint) && (
        <FormHelperText id={`${id}-note`} role={error ? 'alert' : undefined}>
          {error ?? hint}
        </FormHelperText>
      )}
    </FormControl>
  );
}
