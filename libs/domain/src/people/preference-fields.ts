import { definePhrases, LANGUAGES } from '../i18n/phrase';
import { APPEARANCES, CALENDARS } from '../site/look';
import { DIGIT_SETS } from '../text/digits';
import type { Field } from '../fields/field';
import { booleanRule, choiceRule } from '../fields/rules';

/** Mail that sells something. Each is a preference, and each such mail carries a link that switches it off. */
export const MARKETING_TOPICS = ['newCourses', 'specialOffers'] as const;
export type MarketingTopic = (typeof MARKETING_TOPICS)[number];

const text = definePhrases('preferenceFields', {
  language: { ar: 'اللغة', en: 'Language' },
  appearance: { ar: 'المظهر', en: 'Appearance' },
  calendar: { ar: 'التقويم', en: 'Calendar' },
  digits: { ar: 'الأرقام', en: 'Digits' },
  emailNotifications: { ar: 'إشعارات البريد الإلكتروني', en: 'E-mail notifications' },
  newCourses: { ar: 'الدورات الجديدة', en: 'New courses' },
  specialOffers: { ar: 'العروض الخاصة', en: 'Special offers' },
});

export const preferenceFields = {
  language: { label: text.language, rule: choiceRule(LANGUAGES) },
  appearance: { label: text.appearance, rule: choiceRule(APPEARANCES) },
  calendar: { label: text.calendar, rule: choiceRule(CALENDARS) },
  digits: { label: text.digits, rule: choiceRule(DIGIT_SETS) },
  emailNotifications: { label: text.emailNotifications, rule: booleanRule },
  newCourses: { label: text.newCourses, rule: booleanRule },
  specialOffers: { label: text.specialOffers, rule: booleanRule },
} satisfies Record<string, Field>;
