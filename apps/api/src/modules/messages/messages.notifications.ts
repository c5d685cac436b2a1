import { definePhrases, fullName, textAsLine } from '@mirqat/domain';
import { titleValue } from '../courses';
import type { NotificationContent } from '../notifications';
import type { Announcement, DirectMessage, LessonPost } from './messages.entities';

const text = definePhrases('talkNotices', {
  message: { ar: 'رسالة من {{name}}', en: 'A message from {{name}}' },
  announcement: { ar: 'إعلان في دورة «{{course}}»', en: 'An announcement in “{{course}}”' },
  asked: { ar: 'سؤال جديد في درس «{{lesson}}»', en: 'A new question in “{{lesson}}”' },
  replied: { ar: 'رد من {{name}} في درس «{{lesson}}»', en: '{{name}} replied in “{{lesson}}”' },
  onlyPicture: { ar: 'المشاركة صورة بلا نص.', en: 'It is a picture with no words.' },
  excerpt: { ar: '{{excerpt}}', en: '{{excerpt}}' },
  read: { ar: 'افتح الرسالة', en: 'Open the message' },
  see: { ar: 'افتح السؤال', en: 'Open the question' },
});

const EXCERPT_LENGTH = 160;

function excerptOf(...parts: (string | null)[]): string {
  const letters = Array.from(parts.filter(Boolean).join(': ').replace(/\s+/g, ' '));
  return letters.slice(0, EXCERPT_LENGTH).join('') + (letters.length > EXCERPT_LENGTH ? '…' : '');
}

export function messageNotification({
  id,
  isFromTeacher,
  teacher,
  student,
  subject,
  content,
}: DirectMessage): NotificationContent {
  return {
    title: text.message,
    body: text.excerpt,
    values: { name: fullName(isFromTeacher ? teacher : student), excerpt: excerptOf(subject, content) },
    link: isFromTeacher
      ? { app: 'storefront', path: `/messages?open=${id}`, label: text.read }
      : { app: 'teacher', path: `/teacher/messages?open=${id}`, label: text.read },
  };
}

export function announcementNotification(
  { course, subject, content }: Announcement,
  messageId: number,
): NotificationContent {
  return {
    title: text.announcement,
    body: text.excerpt,
    values: { course: titleValue(course), excerpt: excerptOf(subject, content) },
    link: { app: 'storefront', path: `/messages?open=${messageId}`, label: text.read },
  };
}

/** Where the reader finds the lesson's questions. */
export type Venue = 'portal' | 'classroom' | 'trial' | 'notebook';

export function postNotification(
  { id, questionId, user, lesson, content, format }: LessonPost,
  venue: Venue,
): NotificationContent {
  const underLesson = `?lesson=${lesson.id}&pane=questions&post=${id}`;
  const paths = {
    portal: `/teacher/questions?post=${id}`,
    classroom: `/course/${lesson.courseId}/content${underLesson}`,
    trial: `/course/${lesson.courseId}/trial${underLesson}`,
    notebook: `/notebook?tab=questions&post=${id}`,
  };
  const excerpt = excerptOf(textAsLine(content, format));
  return {
    title: questionId === null ? text.asked : text.replied,
    body: excerpt ? text.excerpt : text.onlyPicture,
    values: {
      name: fullName(user),
      lesson: titleValue(lesson),
      excerpt,
    },
    link: { app: venue === 'portal' ? 'teacher' : 'storefront', path: paths[venue], label: text.see },
  };
}
