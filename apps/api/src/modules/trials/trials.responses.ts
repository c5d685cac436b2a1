import { TRIAL_DAYS, trialDayOpensAt, trialDaysRemaining, trialEndsAt } from '@mirqat/domain';
import { NullableOutput, Output } from '../../platform';
import { LockResponse, type Step } from '../access';
import { LessonOutlineResponse, presentLessonOutline, type Lesson } from '../courses';
import type { Trial } from './trial.entity';

export class TrialStatusResponse {
  @Output() isActive!: boolean;
  @Output() dayAccessed!: number;
  @Output() daysRemaining!: number;
  @NullableOutput(Date) startedAt!: Date | null;
  @NullableOutput(Date) endsAt!: Date | null;
  /** For a countdown, which must not trust the device's own clock. */
  @Output() serverTime!: Date;
}

export class TrialLessonResponse extends LessonOutlineResponse {
  @Output() day!: number;
  @Output() isOpen!: boolean;
  /** Watched or marked done, which opening the next day does not imply. */
  @Output() isCompleted!: boolean;
  /** The earliest moment at which its day can be opened. */
  @Output() opensAt!: Date;
  /** The teacher's own lock on it, which holds in a trial too. */
  @NullableOutput(LockResponse) lock!: LockResponse | null;
}

export function presentTrialStatus(trial: Trial | null, now: Date): TrialStatusResponse {
  if (!trial)
    return {
      isActive: false,
      dayAccessed: 0,
      daysRemaining: TRIAL_DAYS,
      startedAt: null,
      endsAt: null,
      serverTime: now,
    };
  const { dayAccessed, startedAt } = trial;
  const daysRemaining = trialDaysRemaining(startedAt, now);
  return {
    isActive: daysRemaining > 0,
    dayAccessed,
    daysRemaining,
    startedAt,
    endsAt: trialEndsAt(startedAt),
    serverTime: now,
  };
}

export function presentTrialLesson(
  trial: Trial,
  day: number,
  lesson: Lesson,
  step: Step | undefined,
): TrialLessonResponse {
  return {
    ...presentLessonOutline(lesson),
    day,
    isOpen: day <= trial.dayAccessed,
    isCompleted: step?.isDone ?? false,
    lock: step?.lock ?? null,
    opensAt: trialDayOpensAt(trial.startedAt, day),
  };
}
