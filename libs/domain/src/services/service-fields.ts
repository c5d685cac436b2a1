import { definePhrases } from '../i18n/phrase';
import { LEAST_CARD_AMOUNT } from '../money/billing';
import { toDecimal, type MinorUnits } from '../money/money';
import { dayRule } from '../fields/day-rule';
import { Problem, type Field, type Rule } from '../fields/field';
import { problems } from '../fields/problems';
import { MOST_ATTACHMENTS, QUOTE_STATUSES } from './service-events';
import { amountRule, booleanRule, choiceRule, idRule, integerRule, linkRule, textRule } from '../fields/rules';

export const REQUEST_STATUSES = ['pending', 'in_progress', 'completed', 'cancelled'] as const;
export type RequestStatus = (typeof REQUEST_STATUSES)[number];

export const REQUEST_PRIORITIES = ['low', 'medium', 'high'] as const;
export type RequestPriority = (typeof REQUEST_PRIORITIES)[number];

/** In the site's currency. */
export const LEAST_BUDGET = 20;

const text = definePhrases('serviceFields', {
  serviceType: { ar: 'نوع الخدمة', en: 'Service' },
  title: { ar: 'عنوان الطلب', en: 'Title' },
  description: { ar: 'تفاصيل الطلب', en: 'Details' },
  budget: { ar: 'الميزانية', en: 'Budget' },
  budgetTooLow: { ar: 'الميزانية يجب ألا تقل عن {{min}}', en: 'The budget must be at least {{min}}' },
  deadline: { ar: 'موعد التسليم', en: 'Deadline' },
  status: { ar: 'الحالة', en: 'Status' },
  priority: { ar: 'الأولوية', en: 'Priority' },
  adminResponse: { ar: 'رد الإدارة', en: 'The academy’s reply' },
  body: { ar: 'النص', en: 'Text' },
  attachments: { ar: 'المرفقات', en: 'Attachments' },
  tooManyAttachments: { ar: 'عدد المرفقات يجب ألا يزيد على {{max}}', en: 'There may be at most {{max}} attachments' },
  amount: { ar: 'السعر', en: 'Price' },
  amountTooLow: { ar: 'السعر يجب ألا يقل عن {{min}}', en: 'The price must be at least {{min}}' },
  quote: { ar: 'عرض السعر', en: 'Quote' },
  quoteStatus: { ar: 'حالة عرض السعر', en: 'The quote’s status' },
  refunded: { ar: 'المبلغ المسترد', en: 'Refunded' },
  teacher: { ar: 'المدرس', en: 'Teacher' },
  stranded: { ar: 'مدرسها غير متاح', en: 'Teacher unavailable' },
  sort: { ar: 'الترتيب', en: 'Order' },
  nameAr: { ar: 'الاسم بالعربية', en: 'Name in Arabic' },
  name: { ar: 'الاسم بالإنجليزية', en: 'Name in English' },
  descriptionAr: { ar: 'الوصف بالعربية', en: 'Description in Arabic' },
  descriptionEn: { ar: 'الوصف بالإنجليزية', en: 'Description in English' },
  basePrice: { ar: 'السعر الابتدائي', en: 'Starting price' },
  minDays: { ar: 'أقل مدة بالأيام', en: 'Fewest days' },
  maxDays: { ar: 'أطول مدة بالأيام', en: 'Most days' },
  isActive: { ar: 'معروضة في الموقع', en: 'Offered on the site' },
});

const budgetRule: Rule<MinorUnits> = {
  schema: amountRule.schema,
  parse(input) {
    const amount = amountRule.parse(input);
    const isTooLow = amount instanceof Problem ? amount.phrase === problems.negativePrice : amount < LEAST_BUDGET * 100;
    return isTooLow ? new Problem(text.budgetTooLow, { min: LEAST_BUDGET }) : amount;
  },
};

const quoteRule: Rule<MinorUnits> = {
  schema: amountRule.schema,
  parse(input) {
    const amount = amountRule.parse(input);
    return amount instanceof Problem || amount >= LEAST_CARD_AMOUNT
      ? amount
      : new Problem(text.amountTooLow, { min: toDecimal(LEAST_CARD_AMOUNT) });
  },
};

const attachmentsRule: Rule<string[]> = {
  schema: { type: 'array', items: linkRule.schema },
  parse(input) {
    if (!Array.isArray(input)) return new Problem(problems.invalid);
    if (input.length > MOST_ATTACHMENTS) return new Problem(text.tooManyAttachments, { max: MOST_ATTACHMENTS });
    const urls = input.map((url) => linkRule.parse(url));
    return urls.every((url) => typeof url === 'string') ? urls : new Problem(problems.invalid);
  },
};

export const serviceTypeFields = {
  nameAr: { label: text.nameAr, rule: textRule({ max: 100 }) },
  name: { label: text.name, rule: textRule({ max: 100 }) },
  descriptionAr: { label: text.descriptionAr, rule: textRule({ max: 500 }) },
  description: { label: text.descriptionEn, rule: textRule({ max: 500 }) },
  basePrice: { label: text.basePrice, rule: amountRule },
  minDays: { label: text.minDays, rule: integerRule(1, 365) },
  maxDays: { label: text.maxDays, rule: integerRule(1, 365) },
  isActive: { label: text.isActive, rule: booleanRule },
} satisfies Record<string, Field>;

export const serviceFields = {
  body: { label: text.body, rule: textRule({ max: 5000 }) },
  attachments: { label: text.attachments, rule: attachmentsRule },
  amount: { label: text.amount, rule: quoteRule },
  quoteId: { label: text.quote, rule: idRule },
  quoteStatus: { label: text.quoteStatus, rule: choiceRule(QUOTE_STATUSES) },
  refundedAmount: { label: text.refunded, rule: amountRule },
  teacherId: { label: text.teacher, rule: idRule },
  stranded: { label: text.stranded, rule: booleanRule },
  sort: { label: text.sort, rule: choiceRule(['newest', 'queue'] as const) },
  serviceTypeId: { label: text.serviceType, rule: idRule },
  title: { label: text.title, rule: textRule({ max: 200 }) },
  description: { label: text.description, rule: textRule({ max: 5000 }) },
  budget: { label: text.budget, rule: budgetRule },
  deadline: { label: text.deadline, rule: dayRule },
  status: { label: text.status, rule: choiceRule(REQUEST_STATUSES) },
  priority: { label: text.priority, rule: choiceRule(REQUEST_PRIORITIES) },
  adminResponse: { label: text.adminResponse, rule: textRule({ max: 5000 }) },
} satisfies Record<string, Field>;
