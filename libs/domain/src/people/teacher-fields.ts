import { definePhrases } from '../i18n/phrase';
import { EXPERIENCE_BANDS, SPECIALIZATIONS, type Specialization } from './people';
import type { Field } from '../fields/field';
import { booleanRule, choiceRule, integerRule, textRule } from '../fields/rules';

const text = definePhrases('teacherFields', {
  specialization: { ar: 'التخصص', en: 'Specialization' },
  experience: { ar: 'سنوات الخبرة', en: 'Years of experience' },
  bio: { ar: 'نبذة عنك', en: 'About you' },
  qualifications: { ar: 'المؤهلات', en: 'Qualifications' },
  keepCv: { ar: 'إبقاء السيرة الذاتية السابقة', en: 'Keep the earlier CV' },
  studentsGoal: { ar: 'طلاب جدد في الشهر', en: 'New students each month' },
  coursesGoal: { ar: 'دورات جديدة في الشهر', en: 'New courses each month' },
  earningsGoal: { ar: 'الأرباح في الشهر', en: 'Earnings each month' },
  reason: { ar: 'السبب', en: 'Reason' },
});

export const applicationFields = {
  specialization: { label: text.specialization, rule: choiceRule(SPECIALIZATIONS) },
  experience: { label: text.experience, rule: choiceRule(EXPERIENCE_BANDS) },
  bio: { label: text.bio, rule: textRule({ max: 3000 }) },
  qualifications: { label: text.qualifications, rule: textRule({ max: 3000 }) },
} satisfies Record<string, Field>;

export const keepCvField = { label: text.keepCv, rule: booleanRule } satisfies Field;

export const teacherGoalFields = {
  students: { label: text.studentsGoal, rule: integerRule(1, 100_000) },
  courses: { label: text.coursesGoal, rule: integerRule(1, 100) },
  earnings: { label: text.earningsGoal, rule: integerRule(1, 10_000_000) },
} satisfies Record<string, Field>;

/** Why an admin turned down an application or a course. */
export const reasonField: Field<string> = { label: text.reason, rule: textRule({ max: 2000 }) };

export const specializationNames = definePhrases<Specialization>('specializations', {
  programming: { ar: 'البرمجة', en: 'Programming' },
  design: { ar: 'التصميم', en: 'Design' },
  marketing: { ar: 'التسويق', en: 'Marketing' },
  business: { ar: 'إدارة الأعمال', en: 'Business' },
  languages: { ar: 'اللغات', en: 'Languages' },
  other: { ar: 'تخصص آخر', en: 'Other' },
});
