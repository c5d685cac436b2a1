import type { CourseResponse } from '@mirqat/api-client';
import { TRIAL_DAYS, trialEndsAt } from '@mirqat/domain';
import type { Item } from '../rows';

/** A setting that the API accepts, but that leaves a student with no way on. */
export type DeadEnd =
  | {
      problem: 'nothingRequired' | 'noClasses' | 'noClassesAhead' | 'intakeWithoutClasses';
      item?: never;
      previous?: never;
    }
  | { problem: 'hidden' | 'trialTooLate'; item: Item; previous?: never }
  | { problem: 'trialWaits'; item: Item; previous: Item };

export interface CourseRules extends Pick<CourseResponse, 'price' | 'trialEnabled'> {
  minAttendance: number;
  /** Those that take students now, or will. */
  enrollingIntakeIds: number[];
}

const isAhead = ({ startsAt }: Item, now: Date): boolean => startsAt !== null && new Date(startsAt) > now;

function ofCertificate(shown: Item[], { minAttendance, enrollingIntakeIds }: CourseRules, now: Date): DeadEnd[] {
  if (minAttendance === 0)
    return shown.length > 0 && !shown.some(({ isRequired }) => isRequired) ? [{ problem: 'nothingRequired' }] : [];
  const classes = shown.filter(({ kind }) => kind === 'live');
  if (classes.length === 0) return [{ problem: 'noClasses' }];
  const heldFor = new Set(classes.filter((item) => isAhead(item, now)).map(({ intakeId }) => intakeId));
  if (heldFor.size === 0) return [{ problem: 'noClassesAhead' }];
  return heldFor.has(null) || enrollingIntakeIds.every((id) => heldFor.has(id))
    ? []
    : [{ problem: 'intakeWithoutClasses' }];
}

/** A trial opens the first lessons and nothing else. A class that is past, or is one intake's, is not on its path. */
function ofTrial(shown: Item[], now: Date): DeadEnd[] {
  const path = shown.filter((item) => item.kind !== 'live' || (item.intakeId === null && isAhead(item, now)));
  const lessons = path.filter(({ kind }) => kind === 'lesson').slice(0, TRIAL_DAYS);
  return lessons.flatMap((item): DeadEnd[] => {
    const previous = path[path.indexOf(item) - 1];
    if (item.waitsForPrevious && previous && previous.kind !== 'lesson')
      return [{ problem: 'trialWaits', item, previous }];
    const isLate =
      (item.opensAfterDays ?? 0) >= TRIAL_DAYS || (item.opensAt !== null && new Date(item.opensAt) >= trialEndsAt(now));
    return isLate ? [{ problem: 'trialTooLate', item }] : [];
  });
}

export function deadEndsOf(items: Item[], course: CourseRules, now = new Date()): DeadEnd[] {
  const shown = items.filter(({ isPublished }) => isPublished);
  const hidden = items.filter(({ holdsCertificates, isRequired }) => holdsCertificates && isRequired);
  return [
    ...ofCertificate(shown, course, now),
    ...hidden.map((item): DeadEnd => ({ problem: 'hidden', item })),
    ...(course.trialEnabled && course.price > 0 ? ofTrial(shown, now) : []),
  ];
}
