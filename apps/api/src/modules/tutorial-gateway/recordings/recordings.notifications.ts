import { definePhrases, type Problem } from '@mirqat/domain';
import { say } from '../../../platform';
import type { NotificationContent } from '../../notifications';
import type { LiveSession } from '../live.entities';

const text = definePhrases('recordings', {
  lost: { ar: 'تعذّر حفظ جزء من تسجيل «{{title}}»', en: 'A part of the recording of “{{title}}” could not be saved' },
  notAdded: {
    ar: 'لم يُضف تسجيل «{{title}}» إلى الدورة',
    en: 'The recording of “{{title}}” was not added to the course',
  },
  why: { ar: '{{reason}}', en: '{{reason}}' },
  ready: { ar: 'تسجيل «{{title}}» متاح لطلابك', en: 'Your students can watch the recording of “{{title}}”' },
  choices: {
    ar: 'يمكنك حذف جزء منه، أو إضافته إلى الدورة ليُحسب في تقدّمهم.',
    en: 'You can remove a part, or add it to the course so that it counts towards their progress.',
  },
  open: { ar: 'افتح التسجيل', en: 'Open the recording' },
});

const linkTo = (id: number): NotificationContent['link'] => ({
  app: 'teacher',
  path: `/teacher/live-sessions/${id}/recording`,
  label: text.open,
});

export function failureNotification(
  kind: 'lost' | 'notAdded',
  { id, title }: LiveSession,
  problem: Problem,
): NotificationContent {
  const reason = { ar: say('ar', problem.phrase, problem.values), en: say('en', problem.phrase, problem.values) };
  return { title: text[kind], body: text.why, values: { title, reason }, link: linkTo(id) };
}

export function readyNotification({ id, title }: LiveSession): NotificationContent {
  return { title: text.ready, body: text.choices, values: { title }, link: linkTo(id) };
}
