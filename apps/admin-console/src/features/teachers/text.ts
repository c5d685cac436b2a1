import { definePhrases } from '@mirqat/domain';

export const text = definePhrases('teachers', {
  title: { ar: 'المدرسون', en: 'Teachers' },
  search: { ar: 'ابحث بالاسم أو البريد', en: 'Search by name or e-mail' },
  none: { ar: 'لا يوجد مدرسون مطابقون', en: 'No teachers match' },
  teacher: { ar: 'المدرس', en: 'Teacher' },
  status: { ar: 'الحالة', en: 'Status' },
  applied: { ar: 'تاريخ الطلب', en: 'Applied' },
  actions: { ar: 'الإجراءات', en: 'Actions' },
  review: { ar: 'راجع الطلب', en: 'Review' },
  details: { ar: 'التفاصيل', en: 'Details' },
  application: { ar: 'طلب الانضمام', en: 'Application' },
  bio: { ar: 'النبذة', en: 'Bio' },
  cv: { ar: 'السيرة الذاتية', en: 'CV' },
  rejectionReason: { ar: 'سبب الرفض', en: 'Reason for rejecting' },
  approve: { ar: 'اعتمد المدرس', en: 'Approve' },
  approved: { ar: 'تم اعتماد المدرس', en: 'The teacher was approved' },
  reject: { ar: 'ارفض الطلب', en: 'Reject' },
  rejectTitle: { ar: 'رفض طلب {{name}}', en: 'Reject {{name}}' },
  rejectHint: {
    ar: 'يرى المتقدم هذا السبب، ويمكنه التقديم لاحقاً.',
    en: 'The applicant sees this reason, and may apply again later.',
  },
  rejected: { ar: 'تم رفض الطلب', en: 'The application was rejected' },
});
