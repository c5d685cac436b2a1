import { definePhrases } from '@mirqat/domain';
import { titleValue, type Course } from '../courses';
import type { NotificationContent } from '../notifications';

/** How long before a trial's end its student is warned. */
export const WARNING_HOURS = 12;

const text = definePhrases('trialReminders', {
  dayOpens: { ar: 'درس اليوم {{day}} بانتظارك', en: 'Day {{day}} is ready' },
  dayOpensBody: {
    ar: 'يمكنك الآن فتح درس جديد في تجربة دورة «{{course}}».',
    en: 'You can now open a new lesson in your trial of “{{course}}”.',
  },
  ending: { ar: 'تجربتك توشك أن تنتهي', en: 'Your trial is about to end' },
  endingBody: {
    ar: 'تنتهي تجربة دورة «{{course}}» خلال {{hours}} ساعة، ويبقى تقدّمك محفوظاً إن اشتريتها.',
    en: 'Your trial of “{{course}}” ends within {{hours}} hours. Your progress stays if you buy it.',
  },
  open: { ar: 'تابع تجربتك', en: 'Continue your trial' },
});

/** `day` is null for the warning that the trial is about to end. */
export const reminderNotification = (course: Course, day: number | null): NotificationContent => ({
  title: day === null ? text.ending : text.dayOpens,
  body: day === null ? text.endingBody : text.dayOpensBody,
  values: { course: titleValue(course), day: day ?? 0, hours: WARNING_HOURS },
  link: { app: 'storefront', path: `/course/${course.id}/trial`, label: text.open },
});
