import { definePhrases } from '../i18n/phrase';
import { LARGEST_CLASS } from './schedule';
import { dayOrMomentRule, dayRule, timeOfDayRule } from '../fields/day-rule';
import { Problem, type Field, type Rule } from '../fields/field';
import { booleanRule, idRule, integerRule, textRule, webLinkRule } from '../fields/rules';

export const liveFieldText = definePhrases('liveFields', {
  title: { ar: 'عنوان الجلسة', en: 'Title' },
  description: { ar: 'الوصف', en: 'Description' },
  course: { ar: 'الدورة', en: 'Course' },
  isPresent: { ar: 'الحضور', en: 'Attendance' },
  isForEveryone: { ar: 'إتاحة الدرس لكل الدفعات', en: 'Give the lesson to every intake' },
  start: { ar: 'موعد الجلسة', en: 'Start' },
  date: { ar: 'التاريخ', en: 'Date' },
  time: { ar: 'الوقت', en: 'Time' },
  duration: { ar: 'المدة بالدقائق', en: 'Length in minutes' },
  link: { ar: 'رابط الاجتماع', en: 'Meeting link' },
  size: { ar: 'الحد الأقصى للطلاب', en: 'Most students' },
  isRecorded: { ar: 'تسجيل الجلسة', en: 'Record the class' },
  isPartHidden: { ar: 'إخفاء الجزء', en: 'Hide the part' },
  chat: { ar: 'رسالتك', en: 'Your message' },
  piece: { ar: 'موضع الجزء', en: 'Offset' },
  noStart: { ar: 'يرجى تحديد تاريخ ووقت الجلسة', en: 'Choose the date and time of the class' },
  pastDay: { ar: 'لا يمكن أن يكون التاريخ قبل اليوم', en: 'The date cannot be earlier than today' },
});
const text = liveFieldText;

const timeOrMomentRule: Rule<string> = {
  schema: dayOrMomentRule.schema,
  parse(input) {
    const time = timeOfDayRule.parse(input);
    return time instanceof Problem ? dayOrMomentRule.parse(input) : time;
  },
};

export const liveFields = {
  title: { label: text.title, rule: textRule({ max: 200 }) },
  description: { label: text.description, rule: textRule({ max: 4000 }) },
  course: { label: text.course, rule: idRule },
  isPresent: { label: text.isPresent, rule: booleanRule },
  isForEveryone: { label: text.isForEveryone, rule: booleanRule },
  start: { label: text.start, rule: dayOrMomentRule },
  timeOrStart: { label: text.start, rule: timeOrMomentRule },
  date: { label: text.date, rule: dayRule, whenMissing: text.noStart },
  time: { label: text.time, rule: timeOfDayRule, whenMissing: text.noStart },
  duration: { label: text.duration, rule: integerRule(15, 240) },
  link: { label: text.link, rule: webLinkRule },
  size: { label: text.size, rule: integerRule(1, LARGEST_CLASS) },
  isRecorded: { label: text.isRecorded, rule: booleanRule },
  isPartHidden: { label: text.isPartHidden, rule: booleanRule },
  chat: { label: text.chat, rule: textRule({ max: 2000 }) },
  offset: { label: text.piece, rule: integerRule(0, Number.MAX_SAFE_INTEGER) },
} satisfies Record<string, Field>;
