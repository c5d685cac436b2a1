import { definePhrases } from '../i18n/phrase';
import type { Field } from '../fields/field';
import { integerRule, textRule } from '../fields/rules';

const text = definePhrases('studentFields', {
  rating: { ar: 'التقييم', en: 'Rating' },
  ratingMissing: { ar: 'اختر عدد النجوم', en: 'Choose the number of stars' },
  comment: { ar: 'رأيك في الدورة', en: 'What you think of the course' },
  reply: { ar: 'ردّك', en: 'Your reply' },
  courses: { ar: 'دورات أكملها في الشهر', en: 'Courses to finish each month' },
  hours: { ar: 'ساعات تعلّم في الشهر', en: 'Hours of study each month' },
});

export const MOST_STARS = 5;
export const LEAST_POSITIVE_STARS = 4;

export const reviewFields = {
  rating: { label: text.rating, whenMissing: text.ratingMissing, rule: integerRule(1, MOST_STARS) },
  comment: { label: text.comment, rule: textRule({ max: 2000 }) },
  reply: { label: text.reply, rule: textRule({ max: 2000 }) },
} satisfies Record<string, Field>;

export const studyGoalFields = {
  courses: { label: text.courses, rule: integerRule(1, 100) },
  hours: { label: text.hours, rule: integerRule(1, 500) },
} satisfies Record<string, Field>;

export const STUDY_STAGES = ['in-progress', 'completed'] as const;
export type StudyStage = (typeof STUDY_STAGES)[number];
