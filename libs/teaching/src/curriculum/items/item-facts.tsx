import { useListManagedIntakesQuery } from '@mirqat/api-client';
import { itemKindNames } from '@mirqat/courses';
import { isolate, StatusChip, useLocale } from '@mirqat/ui-rtl';
import { Stack } from '@mui/material';
import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { useEditedCourse } from '../../editor/edited-course';
import { LessonFacts } from '../../lessons/lesson-parts';
import { text as lessonText } from '../../lessons/text';
import type { Item } from '../rows';
import { text } from './text';

const LINE = { alignItems: 'center', columnGap: 1, rowGap: 0.5, typography: 'body2', color: 'text.secondary' };

function Locks({ item: { waitsForPrevious, opensAt, opensAfterDays } }: { item: Item }): ReactNode {
  const { t, format } = useLocale();
  const locks = [
    waitsForPrevious && t(text.afterPrevious),
    opensAt && t(text.opensOn, { date: format.date(opensAt) }),
    opensAfterDays && t(text.opensAfter, { count: opensAfterDays }),
  ].filter(Boolean);
  if (locks.length === 0) return null;
  return (
    <Stack direction="row" sx={{ ...LINE, columnGap: 0.5, alignItems: 'baseline', '& svg': { flexShrink: 0 } }}>
      <Lock size={13} aria-hidden />
      <span>{locks.join(' · ')}</span>
    </Stack>
  );
}

function IntakeChip({ intakeId }: { intakeId: number }): ReactNode {
  const { t } = useLocale();
  const intakes = useListManagedIntakesQuery({ id: useEditedCourse().id }).currentData;
  const name = intakes?.find(({ id }) => id === intakeId)?.name;
  return (
    <StatusChip tone="neutral" sx={{ whiteSpace: 'normal', overflowWrap: 'anywhere', borderRadius: 1 }}>
      {name ? isolate(name) : t(text.oneIntake)}
    </StatusChip>
  );
}

/** An item's kind, state and rules. A lesson that is required and open, as most are, has no mark for either. */
export function ItemFacts({ item }: { item: Item }): ReactNode {
  const { t, format } = useLocale();
  const { kind, lesson, isRequired, isPublished, startsAt, intakeId } = item;
  const optional = !isRequired && <StatusChip tone="neutral">{t(text.optional)}</StatusChip>;
  return (
    <>
      {lesson ? (
        <LessonFacts lesson={lesson}>{optional}</LessonFacts>
      ) : (
        <Stack direction="row" sx={{ ...LINE, flexWrap: 'wrap' }}>
          <span>{[t(itemKindNames[kind]), startsAt && format.dateTime(startsAt)].filter(Boolean).join(' · ')}</span>
          {intakeId !== null && <IntakeChip intakeId={intakeId} />}
          {optional || <StatusChip tone="success">{t(text.required)}</StatusChip>}
          {!isPublished && <StatusChip tone="neutral">{t(lessonText.hidden)}</StatusChip>}
        </Stack>
      )}
      <Locks item={item} />
    </>
  );
}
