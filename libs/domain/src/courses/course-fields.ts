import { LEAST_CARD_AMOUNT } from '../money/billing';
import { COURSE_LEVELS } from './catalogue';
import { DURATION_UNITS } from './duration';
import { definePhrases } from '../i18n/phrase';
import { MAX_SECTIONS } from '../limits';
import { toDecimal, type MinorUnits } from '../money/money';
import { videoLinkRule } from '../media/video-links';
import { Problem, type Field, type Rule } from '../fields/field';
import { captionsRule, materialsRule, pdfRule } from '../media/lesson-media-fields';
import { markdownRule } from '../fields/markdown-rule';
import {
  amountRule,
  booleanRule,
  choiceRule,
  durationRule,
  idRule,
  integerRule,
  linkRule,
  textRule,
} from '../fields/rules';

const text = definePhrases('courseFields', {
  titleAr: { ar: 'العنوان بالعربية', en: 'Title in Arabic' },
  titleArMissing: { ar: 'العنوان بالعربية مطلوب', en: 'The Arabic title is required' },
  title: { ar: 'العنوان بالإنجليزية', en: 'Title in English' },
  descriptionAr: { ar: 'الوصف بالعربية', en: 'Description in Arabic' },
  description: { ar: 'الوصف بالإنجليزية', en: 'Description in English' },
  price: { ar: 'السعر', en: 'Price' },
  priceUnpayable: {
    ar: 'أقل سعر يمكن دفعه بالبطاقة هو {{min}}. ارفع السعر، أو اجعله صفراً لتكون الدورة مجانية.',
    en: 'The least that a card can be charged is {{min}}. Raise the price, or make it 0 for a free course.',
  },
  originalPrice: { ar: 'السعر قبل الخصم', en: 'Price before discount' },
  category: { ar: 'الفئة', en: 'Category' },
  categoryMissing: { ar: 'الفئة مطلوبة', en: 'The category is required' },
  level: { ar: 'المستوى', en: 'Level' },
  duration: { ar: 'المدة', en: 'Duration' },
  durationUnit: { ar: 'وحدة المدة', en: 'Duration unit' },
  cover: { ar: 'صورة الغلاف', en: 'Cover image' },
  requirements: { ar: 'المتطلبات', en: 'Requirements' },
  objectives: { ar: 'ما سيتعلمه الطالب', en: 'What students will learn' },
  targetAudience: { ar: 'لمن هذه الدورة', en: 'Who it is for' },
  trialEnabled: { ar: 'إتاحة التجربة المجانية', en: 'Offer the free trial' },
  isPublished: { ar: 'النشر', en: 'Published' },
  course: { ar: 'الدورة', en: 'Course' },
  teacher: { ar: 'المدرس', en: 'Teacher' },
  lessonTitle: { ar: 'عنوان الدرس', en: 'Lesson title' },
  lessonTitleMissing: { ar: 'عنوان الدرس مطلوب', en: 'The lesson title is required' },
  lessonDescription: { ar: 'وصف الدرس', en: 'Lesson description' },
  lessonDescriptionMissing: { ar: 'وصف الدرس مطلوب', en: 'The lesson description is required' },
  lessonContent: { ar: 'محتوى الدرس', en: 'Lesson text' },
  lessonContentMissing: { ar: 'محتوى الدرس مطلوب', en: 'The lesson text is required' },
  lessonDuration: { ar: 'مدة الدرس', en: 'Lesson length' },
  lessonDurationMissing: { ar: 'مدة الدرس مطلوبة', en: 'The lesson length is required' },
  lessonOrder: { ar: 'ترتيب الدرس', en: 'Lesson order' },
  lessonOrderMissing: { ar: 'ترتيب الدرس مطلوب', en: 'The lesson order is required' },
  video: { ar: 'الفيديو', en: 'Video' },
  pdf: { ar: 'ملف PDF للقراءة', en: 'PDF to read' },
  materials: { ar: 'المواد المرفقة', en: 'Materials' },
  captions: { ar: 'الترجمة النصية', en: 'Captions' },
  section: { ar: 'القسم', en: 'Section' },
  sectionTitle: { ar: 'عنوان القسم', en: 'Section title' },
  sectionTitleMissing: { ar: 'عنوان القسم مطلوب', en: 'The section title is required' },
  sectionOrder: { ar: 'ترتيب القسم', en: 'Section order' },
  isPreview: { ar: 'معاينة مجانية', en: 'Free preview' },
});

export const MAX_TITLE_LENGTH = 200;
const title = textRule({ max: MAX_TITLE_LENGTH });
const paragraph = textRule({ max: 5000 });

const priceRule: Rule<MinorUnits> = {
  schema: amountRule.schema,
  parse(input) {
    const amount = amountRule.parse(input);
    return amount instanceof Problem || amount === 0 || amount >= LEAST_CARD_AMOUNT
      ? amount
      : new Problem(text.priceUnpayable, { min: toDecimal(LEAST_CARD_AMOUNT) });
  },
};

export const courseFields = {
  id: { label: text.course, rule: idRule },
  teacherId: { label: text.teacher, rule: idRule },
  titleAr: { label: text.titleAr, whenMissing: text.titleArMissing, rule: title },
  title: { label: text.title, rule: title },
  descriptionAr: { label: text.descriptionAr, rule: paragraph },
  description: { label: text.description, rule: paragraph },
  price: { label: text.price, rule: priceRule },
  originalPrice: { label: text.originalPrice, rule: amountRule },
  categoryId: { label: text.category, whenMissing: text.categoryMissing, rule: idRule },
  level: { label: text.level, rule: choiceRule(COURSE_LEVELS) },
  duration: { label: text.duration, rule: durationRule },
  durationUnit: { label: text.durationUnit, rule: choiceRule(DURATION_UNITS) },
  cover: { label: text.cover, rule: linkRule },
  requirements: { label: text.requirements, rule: paragraph },
  objectives: { label: text.objectives, rule: paragraph },
  targetAudience: { label: text.targetAudience, rule: paragraph },
  trialEnabled: { label: text.trialEnabled, rule: booleanRule },
  isPublished: { label: text.isPublished, rule: booleanRule },
} satisfies Record<string, Field>;

export const lessonFields = {
  titleAr: { label: text.lessonTitle, whenMissing: text.lessonTitleMissing, rule: title },
  title: { label: text.title, rule: title },
  description: { label: text.lessonDescription, whenMissing: text.lessonDescriptionMissing, rule: paragraph },
  content: { label: text.lessonContent, whenMissing: text.lessonContentMissing, rule: markdownRule },
  duration: { label: text.lessonDuration, whenMissing: text.lessonDurationMissing, rule: durationRule },
  order: { label: text.lessonOrder, whenMissing: text.lessonOrderMissing, rule: integerRule(1, 10_000) },
  video: { label: text.video, rule: videoLinkRule },
  pdf: { label: text.pdf, rule: pdfRule },
  materials: { label: text.materials, rule: materialsRule },
  captions: { label: text.captions, rule: captionsRule },
  sectionId: { label: text.section, rule: idRule },
  isPreview: { label: text.isPreview, rule: booleanRule },
  isPublished: courseFields.isPublished,
} satisfies Record<string, Field>;

export const sectionFields = {
  titleAr: { label: text.sectionTitle, whenMissing: text.sectionTitleMissing, rule: title },
  title: courseFields.title,
  order: { label: text.sectionOrder, rule: integerRule(1, MAX_SECTIONS) },
} satisfies Record<string, Field>;
