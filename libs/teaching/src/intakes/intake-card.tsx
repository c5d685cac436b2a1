import { useDeleteIntakeMutation, type ManagedIntakeResponse } from '@mirqat/api-client';
import { enrollmentLine, intakeDates, IntakeStateChip } from '@mirqat/courses';
import { FactList, isolate, LinkButton, Panel, useLocale, UserText, words } from '@mirqat/ui-rtl';
import { Button, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { DeleteButton } from '../forms/delete-button';
import { text } from './text';

interface Props {
  intake: ManagedIntakeResponse;
  isOnlyOne: boolean;
  /** Left out for someone who may only look. */
  onEdit?: () => void;
}

export function IntakeCard({ intake, isOnlyOne, onEdit }: Props): ReactNode {
  const locale = useLocale();
  const { t, format } = locale;
  const [remove] = useDeleteIntakeMutation();
  const { id, name, students, seats, heldSeats, waiting } = intake;
  const removal = t(text.remove, { name: isolate(name) });
  return (
    <Panel>
      <Stack spacing={1.5}>
        <div>
          <Stack direction="row" sx={{ alignItems: 'baseline', justifyContent: 'space-between', gap: 1 }}>
            <Typography variant="h3" sx={{ minWidth: 0 }}>
              <UserText>{name}</UserText>
            </Typography>
            <IntakeStateChip state={intake.state} />
          </Stack>
          <Typography>{intakeDates(intake, locale)}</Typography>
          <Typography variant="body2" color="textSecondary">
            {enrollmentLine(intake, locale)}
          </Typography>
        </div>
        <FactList
          facts={[
            {
              label: t(text.students),
              value: seats === null ? format.number(students) : t(text.takenOf, { students, seats }),
            },
            { label: t(text.held), value: heldSeats > 0 && format.number(heldSeats) },
            { label: t(text.waiting), value: seats !== null && format.number(waiting) },
          ]}
        />
        <Stack direction="row" sx={{ alignItems: 'center', gap: 0.5 }}>
          <LinkButton to={`?intake=${id}`} variant="outlined" sx={{ flex: 1 }}>
            {t(text.manage)}
          </LinkButton>
          {onEdit && <Button onClick={onEdit}>{t(words.edit)}</Button>}
          {onEdit && students === 0 && (
            <DeleteButton
              label={removal}
              title={removal}
              consequence={t(isOnlyOne ? text.removeLastDetail : text.removeDetail)}
              done={t(text.removed)}
              remove={() => remove({ id }).unwrap()}
            />
          )}
        </Stack>
      </Stack>
    </Panel>
  );
}
