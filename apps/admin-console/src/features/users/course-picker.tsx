import { useListAllCoursesQuery, type ManagedCourseResponse } from '@mirqat/api-client';
import { courseStatusNames, failureMessage, LIST_PAGE_SIZE, useLocale, UserText, words } from '@mirqat/ui-rtl';
import { Autocomplete, TextField, Typography } from '@mui/material';
import { useDeferredValue, useId, useState, type ReactNode } from 'react';
import { text } from './text';

interface Props {
  label: string;
  course: ManagedCourseResponse | null;
  onChange: (course: ManagedCourseResponse | null) => void;
}

const isGrantable = ({ status }: ManagedCourseResponse): boolean => status === 'published' || status === 'unlisted';

/** Finds a course on the server as its title is typed. */
export function CoursePicker({ label, course, onChange }: Props): ReactNode {
  const { t, pick } = useLocale();
  const id = useId();
  const [typed, setTyped] = useState('');
  const { data, error, isFetching } = useListAllCoursesQuery({ q: useDeferredValue(typed), limit: LIST_PAGE_SIZE });
  const titleOf = ({ titleAr, title }: ManagedCourseResponse): string => pick(titleAr, title);
  return (
    <div>
      <Typography component="label" htmlFor={id} variant="body2" sx={{ display: 'block', mb: 0.75, fontWeight: 500 }}>
        {label}
      </Typography>
      <Autocomplete
        id={id}
        value={course}
        options={data?.items ?? []}
        loading={isFetching}
        filterOptions={(found) => found}
        getOptionLabel={titleOf}
        getOptionKey={(option) => option.id}
        getOptionDisabled={(option) => !isGrantable(option)}
        isOptionEqualToValue={(option, chosen) => option.id === chosen.id}
        onChange={(_event, chosen) => onChange(chosen)}
        onInputChange={(_event, value, reason) => setTyped(reason === 'input' ? value.slice(0, 200) : '')}
        loadingText={t(words.loading)}
        noOptionsText={error ? failureMessage(error, t) : t(text.noCourse)}
        clearText={t(text.clearCourse)}
        openText={t(text.showCourses)}
        closeText={t(words.close)}
        renderInput={(input) => <TextField {...input} placeholder={t(text.findCourse)} />}
        renderOption={({ key, ...item }, option) => (
          <li key={key} {...item}>
            <UserText>{titleOf(option)}</UserText>
            {option.status !== 'published' && <>&nbsp;({t(courseStatusNames[option.status])})</>}
          </li>
        )}
      />
    </div>
  );
}
