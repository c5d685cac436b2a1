import { useUpdateCompletionMutation, type CompletionResponse } from '@mirqat/api-client';
import { completionFields as fields, typedNumber } from '@mirqat/domain';
import {
  FactList,
  FormDialog,
  Panel,
  SwitchInput,
  TextInput,
  useLocale,
  useRecordForm,
  useToasts,
  words,
} from '@mirqat/ui-rtl';
import { Button, Typography } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { DeadEndNotice } from '../curriculum/items/dead-end-notice';
import { deadEndsOf } from '../curriculum/items/dead-ends';
import { rulesText } from '../curriculum/items/text';
import type { CoursePath } from '../curriculum/use-course-path';
import { completionText as text } from './text';

interface Props {
  courseId: number;
  path: CoursePath;
}

function ConditionsDialog({ courseId, path, onClose }: Props & { onClose: () => void }): ReactNode {
  const { t, format } = useLocale();
  const toasts = useToasts();
  const [updateCompletion] = useUpdateCompletionMutation();
  const form = useRecordForm({
    record: path.completion,
    valuesOf: (saved: CompletionResponse = path.completion) => ({
      minAttendance: String(saved.minAttendance),
      mustWatch: saved.mustWatch,
    }),
    requestOf: (values) => ({ ...values, minAttendance: typedNumber(values.minAttendance) }),
    update: (completionRequest) => updateCompletion({ id: courseId, completionRequest }).unwrap(),
    onSaved() {
      toasts.success(t(rulesText.saved));
      onClose();
    },
  });
  const { control } = form;
  const minAttendance = typedNumber(useWatch({ control, name: 'minAttendance' })) || 0;
  const deadEnds = deadEndsOf(path.items, { ...path.rules, minAttendance }).filter(({ item }) => !item);
  return (
    <FormDialog form={form} title={t(text.conditions)} submitLabel={t(words.save)} onClose={onClose}>
      <TextInput
        control={control}
        name="minAttendance"
        field={fields.minAttendance}
        inputMode="numeric"
        endAdornment={format.percent(0).slice(-1)}
        hint={t(text.attendanceHint)}
      />
      <SwitchInput control={control} name="mustWatch" field={fields.mustWatch} hint={t(text.watchHint)} />
      <Typography variant="body2" color="textSecondary">
        {t(text.effect)}
      </Typography>
      <DeadEndNotice deadEnds={deadEnds} />
    </FormDialog>
  );
}

export function ConditionsPanel(props: Props): ReactNode {
  const { t, format } = useLocale();
  const [isEditing, setIsEditing] = useState(false);
  const { minAttendance, mustWatch } = props.path.completion;
  const attendance =
    minAttendance > 0 ? t(text.atLeast, { percent: format.percent(minAttendance) }) : t(text.noAttendance);
  return (
    <Panel title={t(text.conditions)}>
      <FactList
        facts={[
          { label: t(text.attendance), value: attendance },
          { label: t(text.watching), value: t(mustWatch ? text.byWatching : text.byEither) },
        ]}
      />
      <Button fullWidth variant="outlined" onClick={() => setIsEditing(true)} sx={{ mt: 2 }}>
        {t(text.change)}
      </Button>
      {isEditing && <ConditionsDialog {...props} onClose={() => setIsEditing(false)} />}
    </Panel>
  );
}
