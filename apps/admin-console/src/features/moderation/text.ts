import { definePhrases, type ReportStatus, type ReportSubject } from '@mirqat/domain';

export const subjectNames = definePhrases<ReportSubject>('reportSubjects', {
  course: { ar: 'دورة', en: 'A course' },
  teacher: { ar: 'صفحة مدرس', en: 'A teacher’s page' },
  review: { ar: 'تقييم', en: 'A review' },
  review_reply: { ar: 'رد على تقييم', en: 'A reply to a review' },
  lesson_post: { ar: 'سؤال أو رد في درس', en: 'A post under a lesson' },
});

export const statusNames = definePhrases<ReportStatus>('reportStatuses', {
  open: { ar: 'مفتوح', en: 'Open' },
  removed: { ar: 'حُذف المحتوى', en: 'Removed' },
  handled: { ar: 'عولج', en: 'Handled' },
  dismissed: { ar: 'لا مخالفة', en: 'Dismissed' },
});

export const text = definePhrases('moderation', {
  title: { ar: 'البلاغات', en: 'Reported content' },
  status: { ar: 'الحالة', en: 'Status' },
  search: { ar: 'ابحث بالنص أو الكاتب أو المبلِّغ', en: 'Search by text, author or reporter' },
  none: { ar: 'لا توجد بلاغات', en: 'No reports' },
  author: { ar: 'كتبه {{name}}', en: 'By {{name}}' },
  noText: { ar: 'بلا نص', en: 'No text' },
  picture: { ar: 'صورة في المحتوى المبلَّغ عنه', en: 'A picture in the reported content' },
  reporter: { ar: 'بلاغ من {{name}} في {{date}}', en: 'Reported by {{name}} on {{date}}' },
  remove: { ar: 'احذف المحتوى', en: 'Remove it' },
  removeHint: {
    ar: 'يُحذف نهائياً مع ردوده، ويُبلَّغ صاحبه ومن أبلغوا عنه.',
    en: 'It is deleted for good, with its replies. Its author and its reporters are told.',
  },
  removeHintUntold: { ar: 'يُحذف نهائياً مع ردوده.', en: 'It is deleted for good, with its replies.' },
  handle: { ar: 'عالجتُه', en: 'I dealt with it' },
  dismiss: { ar: 'لا مخالفة فيه', en: 'Nothing wrong' },
  resolved: { ar: 'أُغلق البلاغ', en: 'The report is closed' },
});
