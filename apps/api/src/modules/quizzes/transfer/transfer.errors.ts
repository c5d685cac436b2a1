import { definePhrases } from '@mirqat/domain';
import { defineErrors } from '../../../platform';

export const transferErrors = defineErrors({
  QUESTION_TEXT_TOO_LARGE: {
    status: 400,
    field: 'file',
    ar: 'الحد الأقصى لملف CSV أو GIFT أو Aiken هو {{megabytes}} ميغابايت. قسّمه إلى ملفات أصغر.',
    en: 'A CSV, GIFT or Aiken file may be at most {{megabytes}} MB. Split it into smaller ones.',
  },
  NOTHING_TO_EXPORT: {
    status: 404,
    ar: 'لا أسئلة في بنكك تطابق هذا البحث، فليس هناك ما يُصدَّر',
    en: 'No question in your bank fits this search, so there is nothing to export',
  },
});

export const transferText = definePhrases('bankTransfer', {
  dryRun: { ar: 'معاينة دون حفظ', en: 'Preview without saving' },
  line: { ar: 'السطر {{line}}', en: 'Line {{line}}' },
  row: { ar: 'ورقة «{{sheet}}»، السطر {{line}}', en: 'Sheet “{{sheet}}”, line {{line}}' },
  badPicture: { ar: 'في السؤال صورة لا يمكن حفظها: {{reason}}', en: 'A picture in it cannot be stored: {{reason}}' },
  repeated: {
    ar: 'يتكرر هذا السؤال في الملف كما هو، فيُضاف مرة واحدة',
    en: 'The file has this very question earlier, so it is added once',
  },
  alike: {
    ar: 'سبق في الملف سؤال بنصه وخياراته، لكنه يختلف عنه في الإجابة أو الشرح أو التصنيف. يُضاف الاثنان.',
    en: 'An earlier question has the same words and options, but another answer, explanation or label. Both are added.',
  },
  differs: {
    ar: 'هذا السؤال في البنك من قبل بإجابة أو شرح أو تصنيف مختلف، ويبقى هناك كما هو. لتغييره عدّله في البنك.',
    en: 'The bank already has this question with another answer, explanation or label, and keeps it as it is. To change it, edit it there.',
  },
  reservedElsewhere: {
    ar: 'استوردت هذا السؤال لدورة أخرى، وهو في إحداهما للاختبارات فقط وفي الأخرى للتدريب، فيرى إجابته من يتدرب عليه',
    en: 'You imported this question for another course. It is for exams only in one and for practice in the other, where students see its answer.',
  },
});
