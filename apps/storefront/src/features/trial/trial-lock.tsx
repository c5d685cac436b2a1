import { useListCourseItemsQuery, type TrialLessonResponse } from '@mirqat/api-client';
import { LockReason } from '@mirqat/classroom';
import { isolate, useLocale } from '@mirqat/ui-rtl';
import type { ReactNode } from 'react';
import { text } from './text';

interface Props {
  lesson: TrialLessonResponse;
  /** All the trial's lessons. */
  lessons: TrialLessonResponse[];
}

/** Why the teacher's rules keep a trial's lesson shut. What it waits for may be a quiz, which only a buyer can sit. */
export function TrialLock({ lesson: { courseId, lock }, lessons }: Props): ReactNode {
  const { t, pick } = useLocale();
  const items = useListCourseItemsQuery({ id: courseId }, { skip: !lock?.itemId }).currentData;
  if (!lock) return null;
  const awaited = items?.find(({ id }) => id === lock.itemId);
  if (!awaited) return <LockReason lock={lock} />;
  const title = pick(awaited.titleAr, awaited.title);
  const day = lessons.find(({ id }) => id === awaited.lesson?.id)?.day;
  if (!day) return t(text.waitsBeyondTrial, { title: isolate(title) });
  return <LockReason lock={lock} awaited={{ title, to: `/course/${courseId}/trial?day=${day}` }} />;
}
