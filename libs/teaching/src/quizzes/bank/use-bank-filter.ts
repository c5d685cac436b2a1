import type { BankFilter } from '@mirqat/api-client';
import { DIFFICULTIES, QUESTION_TYPES, QUESTION_USES } from '@mirqat/domain';
import { useUrlState } from '@mirqat/ui-rtl';

/** The address's `course` for the questions that were kept from deleted courses. */
export const NO_COURSE = 'none';

const PARAMETERS = ['q', 'course', 'skill', 'noSkill', 'difficulty', 'type', 'use', 'passage'];

/** The change to the address that shows the whole bank again. */
export const UNFILTERED = Object.fromEntries(PARAMETERS.map((name) => [name, undefined]));

export function useBankFilter(): BankFilter {
  const url = useUrlState();
  return {
    q: url.text('q'),
    courseId: url.integer('course'),
    noCourse: url.text('course') === NO_COURSE || undefined,
    skill: url.text('skill'),
    noSkill: url.text('noSkill') === 'true' || undefined,
    difficulty: url.choice('difficulty', DIFFICULTIES),
    type: url.choice('type', QUESTION_TYPES),
    use: url.choice('use', QUESTION_USES),
    passageKey: url.text('passage'),
  };
}
