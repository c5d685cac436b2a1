import { definePhrases } from '../i18n/phrase';
import type { Field, Rule } from '../fields/field';
import { choiceRule, idRule, textRule } from '../fields/rules';

export const REPORT_SUBJECTS = ['course', 'teacher', 'review', 'review_reply', 'lesson_post'] as const;
export type ReportSubject = (typeof REPORT_SUBJECTS)[number];
/** An admin deals with a course or a teacher on its own page, not by deleting it from a report. */
export const isRemovable = (subject: ReportSubject): boolean => subject !== 'course' && subject !== 'teacher';

export const REPORT_REASONS = ['abuse', 'spam', 'copyright', 'misleading', 'other'] as const;
export type ReportReason = (typeof REPORT_REASONS)[number];

/** `handled`: an admin dealt with it some other way than by deleting it. */
export const REPORT_OUTCOMES = ['removed', 'handled', 'dismissed'] as const;
export type ReportOutcome = (typeof REPORT_OUTCOMES)[number];
export const REPORT_STATUSES = ['open', ...REPORT_OUTCOMES] as const;
export type ReportStatus = (typeof REPORT_STATUSES)[number];

const text = definePhrases('talkFields', {
  recipient: { ar: 'المستلم', en: 'Recipient' },
  course: { ar: 'الدورة', en: 'Course' },
  subject: { ar: 'الموضوع', en: 'Subject' },
  content: { ar: 'نص الرسالة', en: 'Message' },
  announcement: { ar: 'نص الإعلان', en: 'Announcement' },
  reply: { ar: 'ردّك', en: 'Your reply' },
  question: { ar: 'سؤالك', en: 'Your question' },
  note: { ar: 'ملاحظتك', en: 'Your note' },
  reported: { ar: 'المحتوى', en: 'Content' },
  reason: { ar: 'سبب البلاغ', en: 'Reason' },
  details: { ar: 'تفاصيل', en: 'Details' },
  outcome: { ar: 'القرار', en: 'Decision' },
});

export const NO_COURSE = 'none';

const courseOrNoneRule: Rule<number | typeof NO_COURSE> = {
  schema: { oneOf: [idRule.schema, { type: 'string', enum: [NO_COURSE] }] },
  parse: (input) => (input === NO_COURSE ? input : idRule.parse(input)),
};

export const messageFields = {
  recipient: { label: text.recipient, rule: idRule },
  course: { label: text.course, rule: idRule },
  courseOrNone: { label: text.course, rule: courseOrNoneRule },
  subject: { label: text.subject, rule: textRule({ max: 200 }) },
  content: { label: text.content, rule: textRule({ max: 10_000 }) },
  announcement: { label: text.announcement, rule: textRule({ max: 10_000 }) },
  reply: { label: text.reply, rule: textRule({ max: 10_000 }) },
} satisfies Record<string, Field>;

export const postFields = {
  question: { label: text.question, rule: textRule({ max: 4000 }) },
  reply: { label: text.reply, rule: textRule({ max: 4000 }) },
} satisfies Record<string, Field>;

export const noteField: Field<string> = { label: text.note, rule: textRule({ max: 4000 }) };

export const reportFields = {
  subject: { label: text.reported, rule: choiceRule(REPORT_SUBJECTS) },
  subjectId: { label: text.reported, rule: idRule },
  reason: { label: text.reason, rule: choiceRule(REPORT_REASONS) },
  details: { label: text.details, rule: textRule({ max: 2000 }) },
  outcome: { label: text.outcome, rule: choiceRule(REPORT_OUTCOMES) },
} satisfies Record<string, Field>;
