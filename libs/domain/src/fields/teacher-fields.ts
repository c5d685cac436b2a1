import { definePhrases } from '../i18n/phrase';
import { EXPERIENCE_BANDS, SPECIALIZATIONS } from '../people';
import type { Field } from './field';
import { choiceRule, textRule } from './rules';

const text = definePhrases('teacherFields', {
  specialization: { ar: 'التخصص', en: 'Specialization' },
  experience: { ar: 'سنوات الخبرة', en: 'Years of experience' },
  bio: { ar: 'نبذة عنك', en: 'About you' },
  qualifications: { ar: 'المؤهلات', en: 'Qualifications' },
  reason: { ar: 'السبب', en: 'Reason' },
});

export const applicationFields = {
  specialization: { label: text.specialization, rule: choiceRule(SPECIALIZATIONS) },
  experience: { label: text.experience, rule: choiceRule(EXPERIENCE_BANDS) },
  bio: { label: text.bio, rule: textRule({ max: 3000 }) },
  qualifications: { label: text.qualifications, rule: textRule({ max: 3000 }) },
} satisfies Record<string, Field>;

/** Why an admin turned down an application or a course. */
export const reasonField: Field<string> = { label: text.reason, rule: textRule({ max: 2000 }) };
