import { definePhrases, fullName } from '@mirqat/domain';
import type { NotificationContent } from '../notifications';
import type { Quiz, QuizAttempt } from './quizzes.entities';

const text = definePhrases('quizMessages', {
  toMark: { ar: 'إجابة مقالية تنتظر تصحيحك', en: 'An essay is waiting for your mark' },
  toMarkBody: { ar: 'وصل تسليم من {{student}} في «{{quiz}}».', en: '{{student}} submitted “{{quiz}}”.' },
  mark: { ar: 'صحّح الإجابات', en: 'Mark the essays' },
  marked: { ar: 'ظهرت نتيجة اختبارك', en: 'Your quiz result is ready' },
  markedBody: { ar: 'صحّح المدرس إجاباتك في «{{quiz}}».', en: 'The teacher has marked your answers in “{{quiz}}”.' },
  changed: { ar: 'تغيّرت درجتك في اختبار', en: 'Your mark in a quiz has changed' },
  changedBody: {
    ar: 'عدّل المدرس درجة إحدى إجاباتك في «{{quiz}}».',
    en: 'The teacher has changed the mark of one of your answers in “{{quiz}}”.',
  },
  regradedBody: {
    ar: 'عدّل المدرس الإجابة الصحيحة في «{{quiz}}»، فأُعيد تصحيح محاولتك.',
    en: 'The teacher has corrected the answer key of “{{quiz}}”, and your attempt was graded again.',
  },
  allowed: { ar: 'وقت إضافي أو محاولة إضافية لك', en: 'You have more time or another attempt' },
  allowedBody: {
    ar: 'زاد المدرس وقتك أو محاولاتك في «{{quiz}}».',
    en: 'The teacher has given you more time or attempts in “{{quiz}}”.',
  },
  open: { ar: 'اعرض الاختبار', en: 'See the quiz' },
  see: { ar: 'اعرض النتيجة', en: 'See the result' },
});

export function essayWaitsNotification({ user, quiz }: QuizAttempt): NotificationContent {
  return {
    title: text.toMark,
    body: text.toMarkBody,
    values: { student: fullName(user), quiz: quiz.title },
    link: { app: 'teacher', path: '/teacher/marking', label: text.mark },
  };
}

export function markedNotification({ id, quiz }: QuizAttempt): NotificationContent {
  return {
    title: text.marked,
    body: text.markedBody,
    values: { quiz: quiz.title },
    link: { app: 'storefront', path: `/quiz-attempts/${id}`, label: text.see },
  };
}

export function markChangedNotification(attempt: QuizAttempt): NotificationContent {
  return { ...markedNotification(attempt), title: text.changed, body: text.changedBody };
}

export function regradedNotification(attempt: QuizAttempt): NotificationContent {
  return { ...markedNotification(attempt), title: text.changed, body: text.regradedBody };
}

export function allowanceNotification({ courseId, title }: Quiz): NotificationContent {
  return {
    title: text.allowed,
    body: text.allowedBody,
    values: { quiz: title },
    link: { app: 'storefront', path: `/course/${courseId}/content?tab=quizzes`, label: text.open },
  };
}
