import {
  definePhrases,
  type ApplicationStatus,
  type CourseLevel,
  type CourseStatus,
  type ExperienceBand,
  type OrderStatus,
  type SitePage,
} from '@mirqat/domain';

/** Words that every app uses, so that one thing has one name. */
export const words = definePhrases('words', {
  all: { ar: 'الكل', en: 'All' },
  cancel: { ar: 'إلغاء', en: 'Cancel' },
  close: { ar: 'إغلاق', en: 'Close' },
  copyLink: { ar: 'نسخ الرابط', en: 'Copy the link' },
  linkCopied: { ar: 'تم نسخ الرابط', en: 'The link was copied' },
  delete: { ar: 'حذف', en: 'Delete' },
  edit: { ar: 'تعديل', en: 'Edit' },
  error: { ar: 'خطأ', en: 'Error' },
  comingSoon: { ar: 'قريباً', en: 'Coming soon' },
  free: { ar: 'مجانية', en: 'Free' },
  loading: { ar: 'جاري التحميل...', en: 'Loading…' },
  notLoaded: { ar: 'تعذّر التحميل', en: 'It could not be loaded' },
  checkConnection: { ar: 'تحقق من اتصالك بالإنترنت ثم أعد المحاولة.', en: 'Check your connection, then try again.' },
  retry: { ar: 'أعد المحاولة', en: 'Try again' },
  save: { ar: 'حفظ', en: 'Save' },
  succeeded: { ar: 'تم بنجاح', en: 'Done' },
  viewAll: { ar: 'عرض الكل', en: 'View all' },
  courseNotFound: { ar: 'الدورة غير موجودة', en: 'The course was not found' },
  freePreview: { ar: 'معاينة مجانية', en: 'Free preview' },
});

export const counts = definePhrases('counts', {
  lessons: {
    ar: {
      zero: 'لا دروس',
      one: 'درس واحد',
      two: 'درسان',
      few: '{{count}} دروس',
      many: '{{count}} درساً',
      other: '{{count}} درس',
    },
    en: { one: '1 lesson', other: '{{count}} lessons' },
  },
  courses: {
    ar: {
      zero: 'لا دورات',
      one: 'دورة واحدة',
      two: 'دورتان',
      few: '{{count}} دورات',
      many: '{{count}} دورة',
      other: '{{count}} دورة',
    },
    en: { one: '1 course', other: '{{count}} courses' },
  },
  enrolments: {
    ar: {
      zero: 'لا تسجيلات',
      one: 'تسجيل واحد',
      two: 'تسجيلان',
      few: '{{count}} تسجيلات',
      many: '{{count}} تسجيلاً',
      other: '{{count}} تسجيل',
    },
    en: { one: '{{count}} enrolment', other: '{{count}} enrolments' },
  },
  students: {
    ar: {
      zero: 'لا طلاب',
      one: 'طالب واحد',
      two: 'طالبان',
      few: '{{count}} طلاب',
      many: '{{count}} طالباً',
      other: '{{count}} طالب',
    },
    en: { one: '1 student', other: '{{count}} students' },
  },
  minutes: {
    ar: {
      zero: 'أقل من دقيقة',
      one: 'دقيقة واحدة',
      two: 'دقيقتان',
      few: '{{count}} دقائق',
      many: '{{count}} دقيقة',
      other: '{{count}} دقيقة',
    },
    en: { one: '1 minute', other: '{{count}} minutes' },
  },
  hours: {
    ar: {
      zero: 'أقل من ساعة',
      one: 'ساعة واحدة',
      two: 'ساعتان',
      few: '{{count}} ساعات',
      many: '{{count}} ساعة',
      other: '{{count}} ساعة',
    },
    en: { one: '1 hour', other: '{{count}} hours' },
  },
  weeks: {
    ar: {
      zero: 'أقل من أسبوع',
      one: 'أسبوع واحد',
      two: 'أسبوعان',
      few: '{{count}} أسابيع',
      many: '{{count}} أسبوعاً',
      other: '{{count}} أسبوع',
    },
    en: { one: '1 week', other: '{{count}} weeks' },
  },
});

export const sitePageNames = definePhrases<SitePage>('sitePages', {
  about: { ar: 'من نحن', en: 'About us' },
  terms: { ar: 'الشروط والأحكام', en: 'Terms of use' },
  privacy: { ar: 'سياسة الخصوصية', en: 'Privacy policy' },
  refund: { ar: 'سياسة الاسترداد', en: 'Refund policy' },
  'academic-integrity': { ar: 'النزاهة الأكاديمية', en: 'Academic integrity' },
  support: { ar: 'الدعم', en: 'Support' },
});

export const levelNames = definePhrases<CourseLevel>('levels', {
  beginner: { ar: 'مبتدئ', en: 'Beginner' },
  intermediate: { ar: 'متوسط', en: 'Intermediate' },
  advanced: { ar: 'متقدم', en: 'Advanced' },
});

export const courseStatusNames = definePhrases<CourseStatus>('courseStatuses', {
  draft: { ar: 'مسودة', en: 'Draft' },
  in_review: { ar: 'قيد المراجعة', en: 'In review' },
  changes_requested: { ar: 'تحتاج إلى تعديل', en: 'Changes requested' },
  published: { ar: 'منشورة', en: 'Published' },
  unlisted: { ar: 'مخفية', en: 'Unlisted' },
  archived: { ar: 'مؤرشفة', en: 'Archived' },
});

export const applicationStatusNames = definePhrases<ApplicationStatus>('applicationStatuses', {
  pending: { ar: 'قيد المراجعة', en: 'Pending' },
  approved: { ar: 'معتمد', en: 'Approved' },
  rejected: { ar: 'مرفوض', en: 'Rejected' },
});

export const orderStatusNames = definePhrases<OrderStatus>('orderStatuses', {
  pending: { ar: 'بانتظار التأكيد', en: 'Pending' },
  paid: { ar: 'مدفوع', en: 'Paid' },
  failed: { ar: 'لم يكتمل', en: 'Failed' },
  refunded: { ar: 'مسترد', en: 'Refunded' },
});

export { roleNames, specializationNames } from '@mirqat/domain';

export const experienceNames = definePhrases<ExperienceBand>('experience', {
  'less-than-1': { ar: 'أقل من سنة', en: 'Less than a year' },
  '1-3': { ar: 'من سنة إلى 3 سنوات', en: '1 to 3 years' },
  '3-5': { ar: 'من 3 إلى 5 سنوات', en: '3 to 5 years' },
  '5-10': { ar: 'من 5 إلى 10 سنوات', en: '5 to 10 years' },
  'more-than-10': { ar: 'أكثر من 10 سنوات', en: 'More than 10 years' },
});
