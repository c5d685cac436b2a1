import { useListBankSkillsQuery } from '@mirqat/api-client';
import { foldText, questionFields, type Field } from '@mirqat/domain';
import { FieldFrame, UserText, type FieldProps } from '@mirqat/ui-rtl';
import { Autocomplete, TextField } from '@mui/material';
import type { ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';

interface Props<Values extends FieldValues> extends Omit<FieldProps<Values>, 'field'> {
  field?: Field;
  /** Whose skills are suggested. Without it, those of the whole bank. */
  courseId?: number;
}

/** Any name may be typed. Suggesting those in use keeps one skill from getting two names. */
export function SkillInput<Values extends FieldValues>(props: Props<Values>): ReactNode {
  const { courseId, field = questionFields.skill, ...frame } = props;
  const skills = useListBankSkillsQuery({ courseId }).currentData ?? [];
  return (
    <FieldFrame {...frame} field={field}>
      {({ id, ref, value, onChange, onBlur, 'aria-describedby': describedBy }) => (
        <Autocomplete
          {...{ id, onBlur }}
          freeSolo
          disableClearable
          value={String(value)}
          inputValue={String(value)}
          options={skills.map(({ skill }) => skill)}
          filterOptions={(names) => names.filter((name) => foldText(name).includes(foldText(String(value))))}
          onInputChange={(_event, typed) => typed !== value && onChange(typed)}
          renderOption={({ key, ...option }, name) => (
            <li key={key} {...option}>
              <UserText>{name}</UserText>
            </li>
          )}
          renderInput={(input) => <TextField {...input} inputRef={ref} aria-describedby={describedBy} />}
          sx={{ '&& .MuiOutlinedInput-root': { py: 0.5 } }}
        />
      )}
    </FieldFrame>
  );
}
