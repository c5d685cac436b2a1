import type { Field } from '../fields/field';
import { choiceRule, idRule } from '../fields/rules';
import { definePhrases } from '../i18n/phrase';

/** A skill's level is the share that a student earned in this many of their latest answers. */
export const RECENT_ANSWERS = 20;
/** With fewer answers than this, a skill has no level. */
export const MIN_SKILL_ANSWERS = 5;
/** Percent. A level below the first is weak, and one from the second is strong. */
export const WEAK_BELOW = 60;
export const STRONG_FROM = 80;

/** A question that fewer students than this have answered is not judged. */
export const MIN_JUDGED_ANSWERS = 20;
export const FINDINGS = ['miskeyed', 'too_hard', 'too_easy'] as const;
export type Finding = (typeof FINDINGS)[number];

const text = definePhrases('practiceFields', {
  lesson: { ar: 'درس المهارة', en: 'The skill’s lesson' },
  finding: { ar: 'الملاحظة', en: 'Finding' },
});

export const practiceFields = {
  lesson: { label: text.lesson, rule: idRule },
  finding: { label: text.finding, rule: choiceRule(FINDINGS) },
} satisfies Record<string, Field>;
