import { definePhrases } from '@mirqat/domain';

export const tabText = definePhrases('contentTabs', {
  label: { ar: 'محتوى الدورة', en: 'Course content' },
  quizzes: { ar: 'الاختبارات', en: 'Quizzes' },
  messages: { ar: 'الرسائل', en: 'Messages' },
  live: { ar: 'الجلسات المباشرة', en: 'Live classes' },
  noLive: { ar: 'لا توجد جلسات مباشرة بعد', en: 'No live classes yet' },
  noLiveHintUntold: { ar: 'حين يحدّد المدرس موعداً تجده هنا.', en: 'When the teacher sets a time, it appears here.' },
  noLiveHint: { ar: 'يصلك إشعار حين يحدّد المدرس موعداً.', en: 'You will be notified when the teacher sets a time.' },
  messagesUnread: { ar: 'الرسائل ({{unread}})', en: 'Messages ({{unread}})' },
});

export const quizListText = definePhrases('courseQuizzes', {
  none: { ar: 'لا توجد اختبارات بعد', en: 'No quizzes yet' },
  noneHint: { ar: 'حين يضيف المدرس اختباراً تجده هنا.', en: 'When the teacher adds a quiz, it appears here.' },
  available: { ar: 'متاح', en: 'Available' },
  unavailable: { ar: 'غير متاح', en: 'Unavailable' },
  best: { ar: 'أفضل نتيجة لك: {{score}}', en: 'Your best score: {{score}}' },
  noAttemptsLeft: {
    ar: 'استنفدت محاولاتك. يستطيع المدرس أن يمنحك محاولة أخرى إن راسلته.',
    en: 'You have used all your attempts. The teacher can give you another if you write to them.',
  },
  locked: { ar: 'مقفل', en: 'Locked' },
  review: { ar: 'راجع إجاباتك', en: 'Review your answers' },
  earlier: { ar: 'محاولاتك السابقة', en: 'Your earlier attempts' },
  deleted: { ar: 'محاولاتك في اختبارات محذوفة', en: 'Your attempts at deleted quizzes' },
});

export const messageText = definePhrases('classroomMessages', {
  write: { ar: 'راسل المدرس', en: 'Write to the teacher' },
  to: { ar: 'رسالة إلى {{name}}', en: 'A message to {{name}}' },
  noneHint: {
    ar: 'تجد هنا إعلانات الدورة ورسائلك مع مدرسها.',
    en: 'The course’s announcements and your messages with its teacher appear here.',
  },
});

export const certificateText = definePhrases('earnedCertificate', {
  earned: { ar: 'مبارك! أتممت الدورة', en: 'Congratulations! You finished the course' },
  confirmName: {
    ar: 'افتح شهادتك وأكّد اسمك عليها لتنزّلها.',
    en: 'Open your certificate and confirm your name to download it.',
  },
  open: { ar: 'اعرض شهادتك', en: 'See your certificate' },
});
