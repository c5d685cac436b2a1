import type { PathItemResponse, PathResponse } from '@mirqat/api-client';
import { itemPath, LockReason } from '@mirqat/classroom';
import { itemKindNames } from '@mirqat/courses';
import type { ItemState, Phrase } from '@mirqat/domain';
import { isolate, StatusChip, useIdParam, useLocale, type Tone } from '@mirqat/ui-rtl';
import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { isAhead, isSettled } from './steps';
import { classStateText, doneText, stateText, text } from './text';

export interface ItemProps {
  item: PathItemResponse;
  path: PathResponse;
}

const TONES: Record<ItemState, Tone> = {
  new: 'neutral',
  started: 'neutral',
  waiting: 'warning',
  returned: 'warning',
  failed: 'error',
  missed: 'error',
  done: 'success',
  excused: 'success',
};

function needOf({ item, path }: ItemProps): Phrase {
  if (item.kind !== 'live') return item.isRequired ? text.required : text.optional;
  if (item.isRequired) return text.attendanceRequired;
  const isCounted = item.state !== 'new' || isAhead(item.endsAt, path);
  return path.attendance && isCounted ? text.attendanceCounts : text.attendanceOptional;
}

function Standing({ item, path }: ItemProps): ReactNode {
  const { t, format } = useLocale();
  const { kind, state, score, isLate, dueAt, lock } = item;
  const isOverdue = dueAt !== null && !isAhead(dueAt, path) && !lock && (state === 'new' || state === 'started');
  const classState = kind === 'live' ? classStateText[state] : undefined;
  // A finished lesson has its tick, and needs no word.
  const name =
    state === 'done' ? kind !== 'lesson' && doneText[kind] : state !== 'new' && (classState ?? stateText[state]);
  return (
    <>
      {name && (
        <StatusChip tone={TONES[state]}>
          {t(name)}
          {score !== null && ` · ${format.percent(score)}`}
        </StatusChip>
      )}
      {isLate && <StatusChip tone="warning">{t(text.late)}</StatusChip>}
      {isOverdue && <StatusChip tone="error">{t(text.overdue)}</StatusChip>}
    </>
  );
}

/** What an item is, whether it is required, its time, and how the student stands in it. */
export function ItemFacts({ item, path, extra }: ItemProps & { extra?: string }): ReactNode {
  const { t, format } = useLocale();
  const { kind, lesson, startsAt, dueAt } = item;
  const facts = [
    t(itemKindNames[kind]),
    lesson?.durationSeconds && isolate(format.clock(lesson.durationSeconds)),
    t(needOf({ item, path })),
    startsAt && format.dateTime(startsAt),
    dueAt && !isSettled(item) && t(text.due, { moment: format.deadline(dueAt) }),
    extra,
  ];
  return (
    <Box component="span" sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', columnGap: 1, rowGap: 0.25 }}>
      <Typography component="span" color="textSecondary" sx={{ fontSize: '0.8125rem' }}>
        {facts.filter(Boolean).join(' · ')}
      </Typography>
      <Standing item={item} path={path} />
    </Box>
  );
}

/** Why the item is locked, with a link to the one that it waits for. */
export function ItemLock({ item: { lock }, path }: ItemProps): ReactNode {
  const { pick } = useLocale();
  const courseId = useIdParam();
  if (!lock) return null;
  const awaited = path.items.find(({ id }) => id === lock.itemId);
  return (
    <LockReason
      lock={lock}
      awaited={awaited && { title: pick(awaited.titleAr, awaited.title), to: itemPath(courseId, awaited) }}
    />
  );
}
