import { definePhrases, isBlank, isolate, NO_REVISION, parseField, Problem, type Field } from '@mirqat/domain';
import { FormControl, FormHelperText, Typography } from '@mui/material';
import { useId, type ReactNode } from 'react';
import { useController, type Control, type ControllerRenderProps, type FieldValues, type Path } from 'react-hook-form';
import { useLocale } from '../locale/locale';

const text = definePhrases('field', {
  optional: { ar: '(اختياري)', en: '(optional)' },
  changedElsewhere: { ar: 'في التعديل الأحدث: {{value}}', en: 'In the newer edit: {{value}}' },
  emptiedElsewhere: { ar: 'في التعديل الأحدث: فارغ', en: 'In the newer edit: empty' },
});

/** Where `useRecordForm` keeps, among the values, the record that they are a change to. */
export const BASIS = 'basis';

/** The `type` of a field's error whose message is the value that somebody else has saved. */
export const CONFLICT_ERROR = 'conflict';

const SHOWN_LENGTH = 300;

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
  props: FieldProps<Values> & {
    children: (input: InputBinding<Values>) => ReactNode;
    /** How a value reads, where that is not as it is held. */
    nameOf?: (value: string) => string | undefined;
  },
): ReactNode {
  const { control, name, field, isOptional = false, hint, check, nameOf, children } = props;
  const { t } = useLocale();
  const id = useId();
  function validate(value: unknown, values: Values): string | undefined {
    // What a saved record holds and nobody touched is not sent, so it cannot stand in the way of another change.
    const basis = values[BASIS] as { record: { revision: string } | null; values: FieldValues } | undefined;
    const isSaved = (basis?.record?.revision ?? NO_REVISION) !== NO_REVISION;
    const isAsSaved = isSaved && basis?.values[name] === value;
    const parsed = isAsSaved || (isOptional && isBlank(value)) ? null : parseField(field, value);
    return parsed instanceof Problem ? t(parsed.phrase, parsed.values) : check?.(values);
  }
  const { field: input, fieldState } = useController({ control, name, rules: { validate } });
  function newerValue(value: string): string {
    const shown = nameOf?.(value) ?? (value.length > SHOWN_LENGTH ? `${value.slice(0, SHOWN_LENGTH)}…` : value);
    return value ? t(text.changedElsewhere, { value: isolate(shown) }) : t(text.emptiedElsewhere);
  }
  const { type, message } = fieldState.error ?? {};
  const error = type === CONFLICT_ERROR ? newerValue(message ?? '') : message;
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
