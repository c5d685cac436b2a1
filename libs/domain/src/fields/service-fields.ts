import { definePhrases } from '../i18n/phrase';
import type { MinorUnits } from '../money';
import { dayRule } from './day-rule';
import { Problem, type Field, type Rule } from './field';
import { problems } from './problems';
import { amountRule, choiceRule, idRule, textRule } from './rules';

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
});

const budgetRule: Rule<MinorUnits> = {
  schema: amountRule.schema,
  parse(input) {
    const amount = amountRule.parse(input);
    const isTooLow = amount instanceof Problem ? amount.phrase === problems.negativePrice : amount < LEAST_BUDGET * 100;
    return isTooLow ? new Problem(text.budgetTooLow, { min: LEAST_BUDGET }) : amount;
  },
};

export const serviceFields = {
  serviceTypeId: { label: text.serviceType, rule: idRule },
  title: { label: text.title, rule: textRule({ max: 200 }) },
  description: { label: text.description, rule: textRule({ max: 5000 }) },
  budget: { label: text.budget, rule: budgetRule },
  deadline: { label: text.deadline, rule: dayRule },
  status: { label: text.status, rule: choiceRule(REQUEST_STATUSES) },
  priority: { label: text.priority, rule: choiceRule(REQUEST_PRIORITIES) },
  adminResponse: { label: text.adminResponse, rule: textRule({ max: 5000 }) },
} satisfies Record<string, Field>;
