import {
  useAssignServiceRequestMutation,
  useListUsersQuery,
  type ManagedRequestResponse,
  type PersonResponse,
} from '@mirqat/api-client';
import { fullName, serviceFields } from '@mirqat/domain';
import { FormDialog, useApiForm, useLocale, words } from '@mirqat/ui-rtl';
import { Autocomplete, TextField, Typography } from '@mui/material';
import { useDeferredValue, useState, type ReactNode } from 'react';
import { text } from './text';

const OFFERED = 20;

export function AssignDialog({
  request: { id, assignee },
  onClose,
}: {
  request: ManagedRequestResponse;
  onClose: () => void;
}): ReactNode {
  const { t } = useLocale();
  const [assign] = useAssignServiceRequestMutation();
  const [chosen, setChosen] = useState<PersonResponse | null>(assignee);
  const [typed, setTyped] = useState('');
  const { data, isFetching } = useListUsersQuery({
    role: 'teacher',
    q: useDeferredValue(typed) || undefined,
    limit: OFFERED,
  });
  const form = useApiForm({
    defaultValues: {},
    submit: () =>
      assign({ id, assignRequest: { teacherId: chosen?.id } })
        .unwrap()
        .then(onClose),
  });
  return (
    <FormDialog form={form} title={t(text.assign)} submitLabel={t(words.save)} onClose={onClose}>
      <Typography color="textSecondary">{t(text.assignHint)}</Typography>
      <Autocomplete<PersonResponse>
        value={chosen}
        options={data?.items.filter(({ status }) => status !== 'suspended') ?? []}
        loading={isFetching}
        loadingText={t(text.searching)}
        noOptionsText={t(text.noTeachers)}
        clearText={t(text.nobody)}
        forcePopupIcon={false}
        openOnFocus
        filterOptions={(options) => options}
        getOptionLabel={fullName}
        getOptionKey={(teacher) => teacher.id}
        isOptionEqualToValue={(option, value) => option.id === value.id}
        onChange={(_event, teacher) => setChosen(teacher)}
        onInputChange={(_event, value, reason) => setTyped(reason === 'input' ? value.trim() : '')}
        renderInput={(input) => <TextField {...input} label={t(serviceFields.teacherId.label)} />}
      />
    </FormDialog>
  );
}
