import { definePhrases, fullName } from '@mirqat/domain';
import { titleValue } from '../courses';
import type { NotificationContent } from '../notifications';
import type { ContentReport } from './content-report.entity';

const text = definePhrases('moderationMessages', {
  reported: { ar: 'بلاغ جديد', en: 'A new report' },
  reportedBody: { ar: 'وصل بلاغ عن محتوى في صفحة «{{place}}».', en: 'Something in “{{place}}” was reported.' },
  review: { ar: 'راجع البلاغات', en: 'Review the reports' },
  decided: { ar: 'راجعنا بلاغك', en: 'We reviewed your report' },
  upheldBody: {
    ar: 'شكراً لك. اتخذنا إجراءً بشأن ما أبلغت عنه في صفحة «{{place}}».',
    en: 'Thank you. We have acted on what you reported in “{{place}}”.',
  },
  dismissedBody: {
    ar: 'لم نجد مخالفة فيما أبلغت عنه في صفحة «{{place}}».',
    en: 'We found nothing against the rules in what you reported in “{{place}}”.',
  },
  removed: { ar: 'حُذفت مشاركة لك', en: 'Something you posted was removed' },
  removedBody: {
    ar: 'حذفت الإدارة مشاركتك في صفحة «{{place}}» لمخالفتها شروط الاستخدام.',
    en: 'Your post in “{{place}}” was removed for breaking the terms of use.',
  },
  open: { ar: 'افتح الصفحة', en: 'Open the page' },
});

function placeOf({ course, author }: ContentReport): ReturnType<typeof titleValue> | string {
  if (course) return titleValue(course);
  return author ? fullName(author) : '';
}

export function reportedNotification(report: ContentReport): NotificationContent {
  return {
    title: text.reported,
    body: text.reportedBody,
    values: { place: placeOf(report) },
    link: { app: 'admin', path: '/admin/moderation', label: text.review },
  };
}

export function outcomeNotification(report: ContentReport, reader: 'reporter' | 'author'): NotificationContent {
  const { course, subjectId, status } = report;
  const toReporter = status === 'dismissed' ? text.dismissedBody : text.upheldBody;
  return {
    title: reader === 'author' ? text.removed : text.decided,
    body: reader === 'author' ? text.removedBody : toReporter,
    values: { place: placeOf(report) },
    link: { app: 'storefront', path: course ? `/course/${course.id}` : `/teachers/${subjectId}`, label: text.open },
  };
}
