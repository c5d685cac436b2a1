import { definePhrases } from '@mirqat/domain';
import { defineErrors } from '../../../platform';

export const bankErrors = defineErrors({
  QUESTION_NOT_FOUND: { status: 404, ar: 'السؤال غير موجود في بنكك', en: 'The question is not in your bank' },
  QUESTION_IN_QUIZ: {
    status: 409,
    ar: 'لا يُحذف سؤال ولا يُنقل ما دام في اختبار. في اختبار «{{quiz}}» {{held}} مما حددته، فأزله من الاختبار أولاً.',
    en: 'A question cannot be deleted or moved while a quiz has it. The quiz “{{quiz}}” has {{held}} of those chosen: remove them from it first.',
  },
  NOTHING_SELECTED: { status: 400, ar: 'حدّد الأسئلة أولاً', en: 'Select the questions first' },
  NOTHING_TO_CHANGE: {
    status: 400,
    ar: 'اختر ما تريد تغييره في الأسئلة',
    en: 'Choose what to change in the questions',
  },
  SELECTION_CHANGED: {
    status: 409,
    ar: 'تغيّرت الأسئلة المحددة بعد عدّها، فلم يُنفَّذ شيء. راجع العدد الجديد ثم أعد المحاولة.',
    en: 'The selected questions have changed since they were counted, so nothing was done. Check the new count and try again.',
  },
  SKILL_NOT_FOUND: {
    status: 404,
    ar: 'ليس في هذه الدورة سؤال مهارته «{{skill}}»',
    en: 'No question of this course has the skill “{{skill}}”',
  },
  PASSAGE_NOT_FOUND: {
    status: 404,
    ar: 'عُدّل هذا النص أو حُذف من مكان آخر. انسخ تعديلك، ثم افتح النص من جديد.',
    en: 'This passage has been edited or removed elsewhere. Copy your edit, then open the passage again.',
  },
  BANK_TOO_SMALL: {
    status: 400,
    field: 'draws',
    ar: 'أسئلة البنك لا تكفي للسحب من «{{pool}}»: المطلوب {{needed}}، والمتاح للاختبارات في هذه الدورة {{available}}. أضف أسئلة أو قلّل العدد.',
    en: 'The bank is too small to draw from “{{pool}}”: {{needed}} are needed, and this course has {{available}} for exams. Add questions or draw fewer.',
  },
  QUESTIONS_NEEDED_BY_DRAW: {
    status: 409,
    ar: 'اختبار «{{quiz}}» يسحب {{needed}} من «{{pool}}»، ولن يبقى له بعد هذا التغيير إلا {{available}}. عدّل الاختبار أو أخفِه أولاً.',
    en: 'The quiz “{{quiz}}” draws {{needed}} from “{{pool}}”, and this change would leave it {{available}}. Edit or hide the quiz first.',
  },
});

export const bankText = definePhrases('bankMessages', {
  pool: { ar: '{{skill}} ({{difficulty}})', en: '{{skill}} ({{difficulty}})' },
});
