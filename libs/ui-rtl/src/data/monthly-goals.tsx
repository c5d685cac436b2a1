import { definePhrases, isBlank, type Field } from '@mirqat/domain';
import { Button, Stack, Typography } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { FormDialog } from '../forms/form-dialog';
import { TextInput } from '../forms/text-input';
import { useRecordForm } from '../forms/use-record-form';
import { Panel } from '../layout/panel';
import { useLocale } from '../locale/locale';
import { words } from '../locale/vocabulary';
import { Meter } from './meter';

const text = definePhrases('monthlyGoals', {
  title: { ar: 'أهداف هذا الشهر', en: 'This month’s goals' },
  none: {
    ar: 'حدد ما تريد إنجازه كل شهر، وتابع تقدّمك هنا.',
    en: 'Say what you want to do each month, and follow it here.',
  },
  set: { ar: 'حدد أهدافك', en: 'Set your goals' },
  outOf: { ar: '{{done}} من {{target}}', en: '{{done}} of {{target}}' },
});

interface Goal {
  label: string;
  field: Field<number>;
  done: number;
}

/** Null where no target is set. */
type Targets<Name extends string> = Record<Name, number | null>;

interface Props<Name extends string, Saved> {
  goals: Record<Name, Goal>;
  /** The API's answer that holds the targets. */
  saved: Saved;
  targetsOf: (saved: Saved) => Targets<Name>;
  onSave: (changes: Partial<Targets<Name>> & { expectedRevision: string }) => Promise<Saved>;
}

function GoalsDialog<Name extends string, Saved extends { revision: string }>(
  props: Props<Name, Saved> & { onClose: () => void },
): ReactNode {
  const { goals, saved, targetsOf, onSave, onClose } = props;
  const { t } = useLocale();
  const entries = Object.entries<Goal>(goals) as [Name, Goal][];
  const form = useRecordForm<Saved, Record<string, string>, Targets<Name>>({
    record: saved,
    valuesOf: (record = saved) =>
      Object.fromEntries(entries.map(([name]) => [name, String(targetsOf(record)[name] ?? '')])),
    requestOf: (typed) =>
      Object.fromEntries(
        entries.map(([name, { field }]) => [name, isBlank(typed[name]) ? null : field.rule.parse(typed[name])]),
      ) as Targets<Name>,
    update: onSave,
    onSaved: onClose,
  });
  return (
    <FormDialog form={form} title={t(text.set)} submitLabel={t(words.save)} onClose={onClose}>
      {entries.map(([name, { field }]) => (
        <TextInput key={name} control={form.control} name={name} field={field} inputMode="numeric" isOptional />
      ))}
    </FormDialog>
  );
}

/** Targets that the person edits, each against the month so far. */
export function MonthlyGoals<Name extends string, Saved extends { revision: string }>(
  props: Props<Name, Saved>,
): ReactNode {
  const { t } = useLocale();
  const [isEditing, setIsEditing] = useState(false);
  const targets = props.targetsOf(props.saved);
  const meters = Object.entries<Goal>(props.goals).flatMap(([name, { label, done }]) => {
    const target = targets[name as Name];
    return target === null
      ? []
      : [
          <Meter
            key={label}
            isLabelled
            label={label}
            percent={(100 * done) / target}
            figure={t(text.outOf, { done, target })}
          />,
        ];
  });
  const edit = (
    <Button size="small" onClick={() => setIsEditing(true)}>
      {t(meters.length > 0 ? words.edit : text.set)}
    </Button>
  );
  return (
    <Panel title={t(text.title)} action={edit}>
      <Stack spacing={2}>
        {meters.length > 0 ? meters : <Typography color="textSecondary">{t(text.none)}</Typography>}
      </Stack>
      {isEditing && <GoalsDialog {...props} onClose={() => setIsEditing(false)} />}
    </Panel>
  );
}
