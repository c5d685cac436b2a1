import { definePhrases } from '@mirqat/domain';

export const text = definePhrases('notebook', {
  title: { ar: 'ملاحظاتي وأسئلتي', en: 'My notes and questions' },
  notes: { ar: 'الملاحظات', en: 'Notes' },
  questions: { ar: 'الأسئلة', en: 'Questions' },
  noNotes: { ar: 'لم تكتب ملاحظات بعد', en: 'You have no notes yet' },
  noQuestions: { ar: 'لم تشارك في أسئلة بعد', en: 'You have not asked or answered anything yet' },
  hint: {
    ar: 'ما تكتبه تحت أي درس يُجمع هنا، ويبقى وإن حُذف الدرس.',
    en: 'What you write under any lesson is gathered here, and stays even if the lesson is deleted.',
  },
  myCourses: { ar: 'دوراتي', en: 'My courses' },
});
