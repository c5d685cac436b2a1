import {
  useListAllCoursesQuery,
  useListUsersQuery,
  type ContactResponse,
  type CourseResponse,
} from '@mirqat/api-client';
import { courseFields, fullName, problems } from '@mirqat/domain';
import {
  failureMessage,
  FieldFrame,
  Ltr,
  Person,
  useLocale,
  UserText,
  words,
  type FieldProps,
  type QueryState,
} from '@mirqat/ui-rtl';
import { Autocomplete, TextField } from '@mui/material';
import { useEffect, useState, type ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import { text } from './management-text';

const TYPING_PAUSE_MS = 250;
const SUGGESTIONS = 20;

type PickerProps<Values extends FieldValues> = Pick<FieldProps<Values>, 'control' | 'name' | 'isOptional' | 'hint'>;

interface Source<Row> {
  query: QueryState<{ items: Row[] }>;
  onSearch: (q: string) => void;
  nameOf: (row: Row) => string;
  render: (row: Row) => ReactNode;
}

/** Finds one of many rows on the server, and gives the form its id. */
function Picker<Values extends FieldValues, Row extends { id: number }>(
  props: FieldProps<Values> & Source<Row>,
): ReactNode {
  const { query, onSearch, nameOf, render, ...frame } = props;
  const { t } = useLocale();
  const [chosen, setChosen] = useState<Row | null>(null);
  const [typed, setTyped] = useState('');
  useEffect(() => {
    const timer = setTimeout(() => onSearch(typed), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed, onSearch]);
  // A restored draft has an id and no name to show, and must not be sent unseen.
  const check = (values: Values): string | undefined =>
    values[frame.name] && !chosen ? t(problems.notAChoice, { label: frame.field.label }) : undefined;
  return (
    <FieldFrame {...frame} check={check}>
      {({ id, ref, onChange, 'aria-describedby': describedBy }) => (
        <Autocomplete
          id={id}
          value={chosen}
          options={query.data?.items ?? []}
          loading={query.isFetching}
          // The server has already searched, and folds Arabic as this would not.
          filterOptions={(options) => options}
          getOptionLabel={nameOf}
          getOptionKey={(row) => row.id}
          isOptionEqualToValue={(a, b) => a.id === b.id}
          loadingText={t(words.loading)}
          noOptionsText={query.error ? failureMessage(query.error, t) : t(text.noMatch)}
          openText={t(text.openList)}
          closeText={t(words.close)}
          clearText={t(words.delete)}
          onInputChange={(_event, value, reason) => setTyped(reason === 'input' ? value : '')}
          onChange={(_event, row) => {
            setChosen(row);
            onChange(String(row?.id ?? ''));
          }}
          renderOption={({ key, ...option }, row) => (
            <li key={key} {...option}>
              {render(row)}
            </li>
          )}
          renderInput={(input) => (
            <TextField {...input} inputRef={ref} placeholder={t(text.searchToChoose)} aria-describedby={describedBy} />
          )}
          sx={{ '&& .MuiOutlinedInput-root': { py: 0.5 }, '.MuiIconButton-root': { width: 32, height: 32 } }}
        />
      )}
    </FieldFrame>
  );
}

export function TeacherPicker<Values extends FieldValues>(props: PickerProps<Values>): ReactNode {
  const [q, setQ] = useState('');
  return (
    <Picker<Values, ContactResponse>
      {...props}
      field={courseFields.teacherId}
      query={useListUsersQuery({ q, role: 'teacher', limit: SUGGESTIONS })}
      onSearch={setQ}
      nameOf={fullName}
      render={(teacher) => <Person person={teacher} size={32} detail={<Ltr>{teacher.email}</Ltr>} />}
    />
  );
}

export function PublishedCoursePicker<Values extends FieldValues>(props: PickerProps<Values>): ReactNode {
  const { pick } = useLocale();
  const [q, setQ] = useState('');
  const nameOf = ({ titleAr, title }: CourseResponse): string => pick(titleAr, title);
  return (
    <Picker<Values, CourseResponse>
      {...props}
      field={courseFields.id}
      query={useListAllCoursesQuery({ q, status: 'published', limit: SUGGESTIONS })}
      onSearch={setQ}
      nameOf={nameOf}
      render={(course) => <UserText>{nameOf(course)}</UserText>}
    />
  );
}
