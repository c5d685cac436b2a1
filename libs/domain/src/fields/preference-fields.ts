import { definePhrases, LANGUAGES } from '../i18n/phrase';
import type { Field } from './field';
import { booleanRule, choiceRule } from './rules';

export const CALENDARS = ['gregory', 'islamic-umalqura'] as const;
export type Calendar = (typeof CALENDARS)[number];

export const DIGIT_SETS = ['latn', 'arab'] as const;
export type DigitSet = (typeof DIGIT_SETS)[number];

const text = definePhrases('preferenceFields', {
  emailLanguage: { ar: 'لغة رسائل البريد', en: 'Language of e-mail' },
  calendar: { ar: 'التقويم', en: 'Calendar' },
  digits: { ar: 'الأرقام', en: 'Digits' },
  emailNotifications: { ar: 'إشعارات البريد الإلكتروني', en: 'E-mail notifications' },
});

export const preferenceFields = {
  emailLanguage: { label: text.emailLanguage, rule: choiceRule(LANGUAGES) },
  calendar: { label: text.calendar, rule: choiceRule(CALENDARS) },
  digits: { label: text.digits, rule: choiceRule(DIGIT_SETS) },
  emailNotifications: { label: text.emailNotifications, rule: booleanRule },
} satisfies Record<string, Field>;
