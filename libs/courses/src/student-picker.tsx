import { useListRecipientsQuery, type ContactResponse } from '@mirqat/api-client';
import { definePhrases, fullName, problems, type Field } from '@mirqat/domain';
import { failureMessage, FieldFrame, Ltr, Person, useLocale, useSettled, words } from '@mirqat/ui-rtl';
import { Autocomplete, TextField } from '@mui/material';
import { useState, type ReactNode } from 'react';
import type { Control, FieldValues, Path } from 'react-hook-form';

const text = definePhrases('studentPicker', {
  findStudent: { ar: 'اكتب اسم الطالب أو بريده', en: 'Type a student’s name or e-mail' },
  noStudents: { ar: 'لا طالب من طلابك بهذا الاسم', en: 'None of your students matches' },
  openList: { ar: 'اعرض الطلاب', en: 'Show the students' },
});

const SUGGESTIONS = 20;

interface Props<Values extends FieldValues> {
  control: Control<Values>;
  name: Path<Values>;
  field: Field;
  /** Offers only this course's students. */
  courseId?: number;
}

/** Finds one of the teacher's own students by name, and gives the form their id. */
export function StudentPicker<Values extends FieldValues>({
  control,
  name,
  field,
  courseId,
}: Props<Values>): ReactNode {
  const { t } = useLocale();
  const [chosen, setChosen] = useState<ContactResponse | null>(null);
  const [typed, setTyped] = useState('');
  const q = useSettled(typed);
  const { data, error, isFetching } = useListRecipientsQuery({ q, courseId, limit: SUGGESTIONS });

  // A restored draft has an id and no name to show, and must not go to someone unseen.
  const check = (): string | undefined => (chosen ? undefined : t(problems.required, { label: field.label }));

  return (
    <FieldFrame control={control} name={name} field={field} check={check}>
      {({ id, ref, onChange, 'aria-describedby': describedBy }) => (
        <Autocomplete
          id={id}
          value={chosen}
          options={data?.items ?? []}
          loading={isFetching}
          // The server has already searched, and folds Arabic as this would not.
          filterOptions={(options) => options}
          getOptionLabel={fullName}
          getOptionKey={(student) => student.id}
          isOptionEqualToValue={(a, b) => a.id === b.id}
          loadingText={t(words.loading)}
          noOptionsText={error ? failureMessage(error, t) : t(text.noStudents)}
          openText={t(text.openList)}
          closeText={t(words.close)}
          clearText={t(words.delete)}
          onInputChange={(_event, value, reason) => setTyped(reason === 'input' ? value : '')}
          onChange={(_event, student) => {
            setChosen(student);
            onChange(String(student?.id ?? ''));
          }}
          renderOption={({ key, ...option }, student) => (
            <li key={key} {...option}>
              <Person person={student} size={32} detail={<Ltr>{student.email}</Ltr>} />
            </li>
          )}
          renderInput={(input) => (
            <TextField {...input} inputRef={ref} placeholder={t(text.findStudent)} aria-describedby={describedBy} />
          )}
          sx={{ '&& .MuiOutlinedInput-root': { py: 0.5 }, '.MuiIconButton-root': { width: 32, height: 32 } }}
        />
      )}
    </FieldFrame>
  );
}
