import { definePhrases } from '@mirqat/domain';

export const tabText = definePhrases('contentTabs', {
  label: { ar: 'محتوى الدورة', en: 'Course content' },
  quizzes: { ar: 'الاختبارات', en: 'Quizzes' },
});

export const quizListText = definePhrases('courseQuizzes', {
  none: { ar: 'لا توجد اختبارات بعد', en: 'No quizzes yet' },
  noneHint: { ar: 'حين يضيف المدرس اختباراً تجده هنا.', en: 'When the teacher adds a quiz, it appears here.' },
  available: { ar: 'متاح', en: 'Available' },
  unavailable: { ar: 'غير متاح', en: 'Unavailable' },
  best: { ar: 'أفضل نتيجة لك: {{score}}', en: 'Your best score: {{score}}' },
  review: { ar: 'راجع إجاباتك', en: 'Review your answers' },
});
