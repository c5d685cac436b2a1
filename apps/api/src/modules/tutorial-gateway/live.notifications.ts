import { definePhrases, roomPath } from '@mirqat/domain';
import { titleValue } from '../courses';
import { momentValue, type NotificationContent } from '../notifications';
import type { LiveSession } from './live.entities';

const text = definePhrases('liveNews', {
  scheduled: { ar: 'جلسة مباشرة جديدة: «{{title}}»', en: 'A new live class: “{{title}}”' },
  moved: { ar: 'تغيّر موعد جلسة «{{title}}»', en: '“{{title}}” has a new time' },
  changed: { ar: 'تغيّرت مدة جلسة «{{title}}» أو رابطها', en: '“{{title}}” has a new length or link' },
  cancelled: { ar: 'أُلغيت جلسة «{{title}}»', en: '“{{title}}” was cancelled' },
  reminder: { ar: 'تبدأ جلسة «{{title}}» قريباً', en: '“{{title}}” starts soon' },
  recorded: { ar: 'تسجيل جلسة «{{title}}» جاهز للمشاهدة', en: 'The recording of “{{title}}” is ready to watch' },
  when: { ar: 'في دورة «{{course}}»، وموعدها {{start}}.', en: 'In “{{course}}”, on {{start}}.' },
  whenItWas: { ar: 'في دورة «{{course}}»، وكان موعدها {{start}}.', en: 'In “{{course}}”. Its time was {{start}}.' },
  open: { ar: 'افتح الجلسة', en: 'Open the class' },
});

export type NewsKind = 'scheduled' | 'moved' | 'changed' | 'cancelled' | 'reminder' | 'recorded';

export function newsNotification(
  kind: NewsKind,
  { id, title, course, startsAt }: LiveSession,
  app: 'storefront' | 'teacher',
  timeZone: string,
): NotificationContent {
  return {
    title: text[kind],
    body: kind === 'cancelled' || kind === 'recorded' ? text.whenItWas : text.when,
    values: { title, course: titleValue(course), start: momentValue(startsAt, timeZone) },
    link: { app, path: roomPath(id), label: text.open },
  };
}
