import { dayOrMomentRule } from '../fields/day-rule';
import type { Field } from '../fields/field';
import { booleanRule, integerRule } from '../fields/rules';
import { definePhrases } from '../i18n/phrase';

export const ITEM_KINDS = ['lesson', 'quiz', 'assignment', 'live'] as const;
export type ItemKind = (typeof ITEM_KINDS)[number];

/**
 * How a student stands in an item. `waiting` is work that the teacher has yet to mark, `returned` is work sent back to be
 * done again, and `missed` is a live class that ended without them.
 */
export const ITEM_STATES = ['new', 'started', 'waiting', 'returned', 'failed', 'missed', 'done', 'excused'] as const;
export type ItemState = (typeof ITEM_STATES)[number];

export const MAX_OPENING_DAYS = 730;

const text = definePhrases('itemFields', {
  isRequired: { ar: 'مطلوب لنيل الشهادة', en: 'Required for the certificate' },
  waitsForPrevious: { ar: 'يُفتح بعد إتمام ما قبله', en: 'Opens once the one before is done' },
  opensAt: { ar: 'تاريخ الفتح', en: 'Opening date' },
  opensAfterDays: { ar: 'عدد الأيام بعد بدء الطالب', en: "Days after the student's start" },
  minAttendance: { ar: 'نسبة الحضور المطلوبة', en: 'Attendance needed' },
  mustWatch: { ar: 'لا يكتمل الدرس إلا بمشاهدته', en: 'A lesson counts only once it is watched' },
});

export const itemFields = {
  isRequired: { label: text.isRequired, rule: booleanRule },
  waitsForPrevious: { label: text.waitsForPrevious, rule: booleanRule },
  opensAt: { label: text.opensAt, rule: dayOrMomentRule },
  opensAfterDays: { label: text.opensAfterDays, rule: integerRule(0, MAX_OPENING_DAYS) },
} satisfies Record<string, Field>;

export const completionFields = {
  minAttendance: { label: text.minAttendance, rule: integerRule(0, 100) },
  mustWatch: { label: text.mustWatch, rule: booleanRule },
} satisfies Record<string, Field>;

/** How many of a student's live classes they must attend. Asking for any share asks for one class at least. */
export function classesNeeded(minAttendance: number, classes: number): number {
  return minAttendance === 0 ? 0 : Math.max(1, Math.ceil((minAttendance * classes) / 100));
}
