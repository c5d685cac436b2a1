import { definePhrases } from '@mirqat/domain';

export const importText = definePhrases('quizImport', {
  open: { ar: 'استورد من ملف', en: 'Import from a file' },
  title: { ar: 'استيراد الأسئلة', en: 'Import questions' },
  intro: {
    ar: 'ارفع جدول Excel أو CSV، أو ملف Aiken أو GIFT. ستراجع الأسئلة قبل إضافتها.',
    en: 'Upload an Excel or CSV table, or an Aiken or GIFT file. You will see the questions before they are added.',
  },
  templates: { ar: 'نزّل قالباً:', en: 'Download a template:' },
  choose: { ar: 'اختر ملفاً', en: 'Choose a file' },
  read: { ar: 'المقروء من «{{file}}»: {{questions}}', en: 'Read from “{{file}}”: {{questions}}' },
  problems: { ar: 'تعذّرت قراءة ما يلي، ولن يُضاف', en: 'These could not be read, and will not be added' },
  warnings: { ar: 'راجع ما يلي قبل الإضافة', en: 'Check these before adding' },
  problem: { ar: 'السطر {{line}}: {{message}}', en: 'Line {{line}}: {{message}}' },
  littleRoom: {
    ar: 'الحد الأقصى لأسئلة الاختبار {{max}}، فلن يُضاف من هذه الأسئلة إلا أول {{room}}.',
    en: 'A quiz holds at most {{max}} questions, so only the first {{room}} of these will be added.',
  },
  noRoom: {
    ar: 'بلغ الاختبار الحد الأقصى لأسئلته، وهو {{max}}. أضف هذه الأسئلة إلى اختبار آخر.',
    en: 'The quiz already has its limit of {{max}} questions. Add these to another quiz.',
  },
  add: { ar: 'أضف إلى الاختبار', en: 'Add to the quiz' },
  added: { ar: 'أُضيفت الأسئلة. احفظ الاختبار لتثبيتها.', en: 'The questions were added. Save the quiz to keep them.' },
});
