import { definePhrases } from '@mirqat/domain';
import { defineErrors } from '../../../platform';

export const bankErrors = defineErrors({
  QUESTION_NOT_FOUND: { status: 404, ar: 'السؤال غير موجود في بنكك', en: 'The question is not in your bank' },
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
