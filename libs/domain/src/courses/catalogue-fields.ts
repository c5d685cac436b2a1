import { MOST_FEATURED } from './catalogue';
import { definePhrases, type Phrase } from '../i18n/phrase';
import { MAX_ID } from '../limits';
import { courseFields } from './course-fields';
import { Problem, type Field, type Rule } from '../fields/field';
import { problems } from '../fields/problems';
import { idRule, integerRule, textRule } from '../fields/rules';

const text = definePhrases('catalogueFields', {
  titleMissing: { ar: 'عنوان الكورس مطلوب', en: 'The course title is required' },
  descriptionShort: { ar: 'الوصف يجب أن يكون 10 أحرف على الأقل', en: 'The description needs at least 10 characters' },
  descriptionArShort: {
    ar: 'الوصف بالعربية يجب أن يكون 10 أحرف على الأقل',
    en: 'The Arabic description needs at least 10 characters',
  },
  durationMissing: { ar: 'المدة مطلوبة', en: 'The duration is required' },
  nameAr: { ar: 'الاسم بالعربية', en: 'Name in Arabic' },
  name: { ar: 'الاسم بالإنجليزية', en: 'Name in English' },
  featured: { ar: 'المختارات', en: 'The choices' },
  tooMany: { ar: 'لا يمكن اختيار أكثر من {{max}}', en: 'At most {{max}} can be chosen' },
});

const description = ({ label }: Field, tooShort: Phrase): Field<string> => ({
  label,
  whenMissing: tooShort,
  rule: textRule({ min: 10, max: 5000, tooShort }),
});

/** The console asks more of a course than a teacher's draft must have, because it is listed at once. */
export const adminCourseFields = {
  ...courseFields,
  title: { ...courseFields.title, whenMissing: text.titleMissing },
  description: description(courseFields.description, text.descriptionShort),
  descriptionAr: description(courseFields.descriptionAr, text.descriptionArShort),
  categoryId: { ...courseFields.categoryId, rule: integerRule(1, MAX_ID, courseFields.categoryId.whenMissing) },
  duration: { ...courseFields.duration, whenMissing: text.durationMissing },
} satisfies Record<string, Field>;

export const categoryFields = {
  nameAr: { label: text.nameAr, rule: textRule({ max: 60 }) },
  name: { label: text.name, rule: textRule({ max: 60 }) },
} satisfies Record<string, Field>;

function distinctIdsRule(max: number): Rule<number[]> {
  return {
    schema: { type: 'array', items: idRule.schema },
    parse(input) {
      if (!Array.isArray(input)) return new Problem(problems.invalid);
      if (input.length > max) return new Problem(text.tooMany, { max });
      const ids = input.map((id) => idRule.parse(id)).filter((id) => typeof id === 'number');
      return new Set(ids).size === input.length ? ids : new Problem(problems.invalid);
    },
  };
}

export const featuredFields = {
  courses: { label: text.featured, rule: distinctIdsRule(MOST_FEATURED.courses) },
  teachers: { label: text.featured, rule: distinctIdsRule(MOST_FEATURED.teachers) },
} satisfies Record<string, Field>;
