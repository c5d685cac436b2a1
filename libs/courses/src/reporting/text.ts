import { definePhrases, type ReportReason } from '@mirqat/domain';

export const reportReasonNames = definePhrases<ReportReason>('reportReasons', {
  abuse: { ar: 'إساءة أو محتوى غير لائق', en: 'Abusive or indecent' },
  spam: { ar: 'إعلان أو إزعاج', en: 'Spam' },
  copyright: { ar: 'انتهاك لحقوق الملكية', en: 'Copyright infringement' },
  misleading: { ar: 'معلومات مضللة', en: 'Misleading' },
  other: { ar: 'سبب آخر', en: 'Something else' },
});

export const text = definePhrases('reporting', {
  report: { ar: 'إبلاغ', en: 'Report' },
  reportCourse: { ar: 'أبلغ عن هذه الدورة', en: 'Report this course' },
  reportTeacher: { ar: 'أبلغ عن هذه الصفحة', en: 'Report this page' },
  reportReply: { ar: 'أبلغ عن الرد', en: 'Report the reply' },
  title: { ar: 'إبلاغ الإدارة', en: 'Report to the admins' },
  hint: { ar: 'لا يعرف صاحب المحتوى من أبلغ عنه.', en: 'The author is not told who reported it.' },
  send: { ar: 'أرسل البلاغ', en: 'Send the report' },
  sentUntold: { ar: 'وصل بلاغك', en: 'Your report has arrived.' },
  sent: { ar: 'وصل بلاغك، وسنخبرك بنتيجته', en: 'Your report has arrived. We will tell you the outcome.' },
});
