import { definePhrases, isBlank, type Field } from '@mirqat/domain';
import { Button, Stack, Typography } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { FormDialog } from '../forms/form-dialog';
import { TextInput } from '../forms/text-input';
import { useApiForm } from '../forms/use-api-form';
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
  /** Null when it is not set. */
  target: number | null;
  done: number;
}

interface Props<Name extends string> {
  goals: Record<Name, Goal>;
  onSave: (targets: Record<Name, number | null>) => Promise<unknown>;
}

function GoalsDialog<Name extends string>({
  goals,
  onSave,
  onClose,
}: Props<Name> & { onClose: () => void }): ReactNode {
  const { t } = useLocale();
  const entries = Object.entries<Goal>(goals);
  const form = useApiForm<Record<string, string>>({
    defaultValues: Object.fromEntries(entries.map(([name, { target }]) => [name, String(target ?? '')])),
    async submit(typed) {
      const targets = entries.map(([name, { field }]) => [
        name,
        isBlank(typed[name]) ? null : field.rule.parse(typed[name]),
      ]);
      await onSave(Object.fromEntries(targets) as Record<Name, number | null>);
      onClose();
    },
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
export function MonthlyGoals<Name extends string>(props: Props<Name>): ReactNode {
  const { t } = useLocale();
  const [isEditing, setIsEditing] = useState(false);
  const meters = Object.values<Goal>(props.goals).flatMap(({ label, target, done }) =>
    target === null
      ? []
      : [
          <Meter
            key={label}
            isLabelled
            label={label}
            percent={(100 * done) / target}
            figure={t(text.outOf, { done, target })}
          />,
        ],
  );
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
