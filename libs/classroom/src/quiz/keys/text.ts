import { definePhrases } from '@mirqat/domain';

export const text = definePhrases('answerKey', {
  correct: { ar: 'الإجابة الصحيحة', en: 'Correct answer' },
  wrong: { ar: 'إجابة خاطئة', en: 'Wrong answer' },
  given: { ar: 'الإجابة المقدَّمة', en: 'Answer given' },
  missed: { ar: 'لم تُحدَّد', en: 'Not ticked' },
  unmatched: { ar: 'لم يُوصَّل', en: 'Not matched' },
  overused: {
    ar: 'لم يُحتسب، لأن هذا الخيار وُصِّل ببنود أكثر مما له.',
    en: 'It does not count, because this option was given to more items than it belongs to.',
  },
  spare: { ar: 'خيارات زائدة', en: 'Spare options' },
  rightOrder: { ar: 'الترتيب الصحيح', en: 'Correct order' },
  tolerance: { ar: 'يُقبل فرق حتى {{tolerance}}', en: 'A difference of up to {{tolerance}} is accepted' },
  partly: { ar: 'إجابة صحيحة جزئياً.', en: 'Partly right.' },
  ticks: {
    ar: 'المحدَّد من الخيارات الصحيحة: {{right}} من {{total}}، ومن الخاطئة: {{wrong}}.',
    en: 'Right options ticked: {{right}} of {{total}}. Wrong ones ticked: {{wrong}}.',
  },
  places: { ar: 'البنود الصحيحة: {{right}} من {{total}}.', en: 'Items right: {{right}} of {{total}}.' },
  unanswered: { ar: 'تُرك بلا إجابة', en: 'Left unanswered' },
  explanation: { ar: 'الشرح', en: 'Explanation' },
  feedback: { ar: 'ملاحظات المدرس', en: 'The teacher’s feedback' },
  byTeacher: {
    ar: 'يكتب الطالب إجابته ويصححها المدرس.',
    en: 'The student writes an answer, and the teacher marks it.',
  },
});
