import { definePhrases, type Phrase } from '@mirqat/domain';
import { titleValue, type Course, type Intake } from '../courses';
import { dayValue, momentValue, type NotificationContent } from '../notifications';

const text = definePhrases('intakeNews', {
  offered: { ar: 'حجزنا لك مقعداً', en: 'A seat is held for you' },
  offeredBody: {
    ar: 'جاء دورك في «{{intake}}» من دورة «{{course}}». المقعد محجوز لك حتى {{until}}، ثم يُعرض على من بعدك.',
    en: 'It is your turn for “{{intake}}” of “{{course}}”. The seat is yours until {{until}}, and then goes to the next in line.',
  },
  lapsed: { ar: 'انتهى حجز مقعدك', en: 'Your seat is no longer held' },
  lapsedBody: {
    ar: 'انتهت مهلة مقعدك في «{{intake}}» من دورة «{{course}}»، وخرجت من قائمة الانتظار.',
    en: 'The time for your seat in “{{intake}}” of “{{course}}” ran out, and you have left the waiting list.',
  },
  opened: { ar: 'فُتح التسجيل في دفعة جديدة', en: 'A new intake is open' },
  openedBody: {
    ar: 'يمكنك الآن التسجيل في «{{intake}}» من دورة «{{course}}»، وأول أيامها {{start}}.',
    en: 'You can now enrol in “{{intake}}” of “{{course}}”. Its first day is {{start}}.',
  },
  moved: { ar: 'نُقلت إلى دفعة أخرى', en: 'You were moved to another intake' },
  movedBody: {
    ar: 'أنت الآن في «{{intake}}» من دورة «{{course}}»، وأول أيامها {{start}}. تقدّمك محفوظ.',
    en: 'You are now in “{{intake}}” of “{{course}}”. Its first day is {{start}}, and your progress is kept.',
  },
  rescheduled: { ar: 'تغيّر موعد دفعتك', en: 'Your intake has a new date' },
  rescheduledBody: {
    ar: 'صار أول أيام «{{intake}}» من دورة «{{course}}» {{start}}.',
    en: 'The first day of “{{intake}}” of “{{course}}” is now {{start}}.',
  },
  selfPaced: { ar: 'التسجيل مفتوح الآن', en: 'Enrolment is open' },
  selfPacedBody: {
    ar: 'لم تعد دورة «{{course}}» تُقدَّم في دفعات، ويمكنك أن تبدأها متى شئت.',
    en: '“{{course}}” no longer runs in intakes, so you can begin it whenever you like.',
  },
  open: { ar: 'افتح الدورة', en: 'Open the course' },
});

const aboutCourse = (
  course: Course,
  title: Phrase,
  body: Phrase,
  values: NotificationContent['values'],
): NotificationContent => ({
  title,
  body,
  values: { course: titleValue(course), ...values },
  link: { app: 'storefront', path: `/course/${course.id}`, label: text.open },
});

export const intakeNotification = (
  kind: 'lapsed' | 'opened' | 'moved' | 'rescheduled',
  course: Course,
  { name, startsAt }: Intake,
  timeZone: string,
): NotificationContent =>
  aboutCourse(course, text[kind], text[`${kind}Body`], { intake: name, start: dayValue(startsAt, timeZone) });

export const offerNotification = (
  course: Course,
  { name }: Intake,
  until: Date,
  timeZone: string,
): NotificationContent =>
  aboutCourse(course, text.offered, text.offeredBody, { intake: name, until: momentValue(until, timeZone) });

export const selfPacedNotification = (course: Course): NotificationContent =>
  aboutCourse(course, text.selfPaced, text.selfPacedBody, {});
