import { ANSWER_GRACE_SECONDS } from '@mirqat/domain';
import { MINUTE_MS, SECOND_MS } from '../../../platform';
import type { Quiz, QuizAttempt } from '../quizzes.entities';

/** When an attempt and each of its sections end. The last section ends at the deadline. */
export type Timetable = Pick<QuizAttempt, 'deadline' | 'sections'>;

export const GRACE_MS = ANSWER_GRACE_SECONDS * SECOND_MS;

export const sectionEnd = ({ deadline, sections }: Timetable, section: number): number =>
  sections[section]?.endsAt ?? deadline.getTime();

/** The section that is being sat at a moment. An attempt without sections has only section 0. */
export function sectionAt({ sections }: Timetable, moment: Date): number {
  return sections.slice(0, -1).filter(({ endsAt }) => endsAt <= moment.getTime()).length;
}

/** Moves the end of each section from `first` on. `shiftAt` is given the share of their minutes that has gone by then. */
function shifted(timetable: Timetable, first: number, shiftAt: (share: number) => number): Timetable {
  const minutesThrough = (last: number): number =>
    timetable.sections.slice(first, last + 1).reduce((total, { timeLimit }) => total + timeLimit, 0);
  const all = minutesThrough(timetable.sections.length);
  return {
    deadline: new Date(timetable.deadline.getTime() + shiftAt(1)),
    sections: timetable.sections.map((section, index) =>
      index < first ? section : { ...section, endsAt: section.endsAt + shiftAt(minutesThrough(index) / all) },
    ),
  };
}

/** Extra time is shared among the sections that have not ended, in proportion to their lengths. */
export const withMoreTime = (timetable: Timetable, minutes: number, now: Date): Timetable =>
  shifted(timetable, sectionAt(timetable, now), (share) => Math.round(share * minutes * MINUTE_MS));

/** The next section starts now, and the time that was left is not carried over. */
export function withSectionEnded(timetable: Timetable, now: Date): Timetable {
  const section = sectionAt(timetable, now);
  return shifted(timetable, section, () => now.getTime() - sectionEnd(timetable, section));
}

export function timetableOf({ timeLimit, sections }: Quiz, startedAt: Date): Timetable {
  let endsAt = startedAt.getTime();
  return {
    deadline: new Date(startedAt.getTime() + timeLimit * MINUTE_MS),
    sections: sections.map((section) => ({ ...section, endsAt: (endsAt += section.timeLimit * MINUTE_MS) })),
  };
}
