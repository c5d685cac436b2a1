import { definePhrases } from '@mirqat/domain';

export const landingText = definePhrases('landing', {
  headline: {
    ar: 'جرّب الدورة ثلاثة أيام، ثم امتلكها مدى الحياة',
    en: 'Try a course for three days, then own it for life',
  },
  pitch: {
    ar: 'دورات عربية يقدّمها مدرسون معتمدون. ابدأ بدرس كل يوم دون بطاقة، وادفع حين تقتنع.',
    en: 'Courses in Arabic from approved teachers. Start with a lesson a day and no card, and pay when you are sure.',
  },
  browse: { ar: 'تصفّح الدورات', en: 'Browse the courses' },
  how: { ar: 'كيف تتعلم معنا', en: 'How it works' },
  tryTitle: { ar: 'جرّب مجاناً', en: 'Try it free' },
  tryDetail: { ar: 'ثلاثة أيام، يُفتح لك في كل يوم منها درس.', en: 'Three days, with a lesson opening on each.' },
  buyTitle: { ar: 'ادفع مرة واحدة', en: 'Pay once' },
  buyDetail: { ar: 'لا اشتراك يتجدد؛ تبقى الدورة لك.', en: 'Nothing renews; the course stays yours.' },
  studyTitle: { ar: 'تعلّم على مهلك', en: 'Study at your pace' },
  studyDetail: { ar: 'نحفظ تقدّمك لتكمل من حيث توقفت.', en: 'Your progress is kept, so you resume where you stopped.' },
  popular: { ar: 'الأكثر إقبالاً', en: 'Most popular' },
  teachTitle: { ar: 'عندك ما تعلّمه؟', en: 'Have something to teach?' },
  teachDetail: {
    ar: 'انشر دورتك واحصل على {{share}} من كل عملية بيع.',
    en: 'Publish your course and earn {{share}} of each sale.',
  },
  teachAction: { ar: 'قدّم طلب الانضمام', en: 'Apply to teach' },
});

export const catalogueText = definePhrases('catalogue', {
  title: { ar: 'الدورات', en: 'Courses' },
  intro: { ar: 'ابحث بالعنوان أو الموضوع أو اسم المدرس.', en: 'Search by title, subject or teacher.' },
  search: { ar: 'ابحث عن دورة', en: 'Search for a course' },
  categories: { ar: 'الفئات', en: 'Categories' },
  sort: { ar: 'الترتيب', en: 'Sort' },
  bestMatch: { ar: 'الأقرب إلى بحثك', en: 'Best match' },
  newest: { ar: 'الأحدث', en: 'Newest' },
  popular: { ar: 'الأكثر إقبالاً', en: 'Most popular' },
  'price-low': { ar: 'الأقل سعراً', en: 'Lowest price' },
  'price-high': { ar: 'الأعلى سعراً', en: 'Highest price' },
  empty: { ar: 'لا توجد كورسات', en: 'No courses' },
  emptyHint: { ar: 'جرّب كلمات أقل أو فئة أخرى.', en: 'Try fewer words or another category.' },
  clear: { ar: 'عرض كل الدورات', en: 'Show all courses' },
  wasPriced: { ar: 'السعر قبل الخصم', en: 'Price before discount' },
});

export const courseText = definePhrases('coursePage', {
  objectives: { ar: 'ماذا ستتعلم', en: 'What you will learn' },
  curriculum: { ar: 'محتوى الدورة', en: 'Course content' },
  noLessons: { ar: 'لم تُضف دروس بعد', en: 'No lessons yet' },
  lockedNotice: {
    ar: 'المحتوى مقفل، ويُفتح كاملاً بعد الشراء.',
    en: 'The content is locked, and opens in full once you buy.',
  },
  locked: { ar: 'مقفل', en: 'Locked' },
  requirements: { ar: 'المتطلبات', en: 'Requirements' },
  audience: { ar: 'لمن هذه الدورة', en: 'Who it is for' },
  teacher: { ar: 'المدرس', en: 'Teacher' },
  discount: { ar: 'خصم {{percent}}', en: '{{percent}} off' },
  lifetime: { ar: 'دفعة واحدة، ووصول مدى الحياة.', en: 'One payment, lifetime access.' },
  buy: { ar: 'اشترِ الآن', en: 'Buy now' },
  enrol: { ar: 'سجّل مجاناً', en: 'Enrol for free' },
  enrolled: { ar: 'تم التسجيل بنجاح', en: 'You are enrolled' },
  tryFree: { ar: 'جرّب 3 أيام مجاناً', en: 'Try 3 days free' },
  continueTrial: { ar: 'تابع تجربتك', en: 'Continue your trial' },
  enter: { ar: 'ادخل إلى المحتوى', en: 'Open the course' },
  yours: { ar: 'هذه الدورة متاحة لك', en: 'You have this course' },
  notForSale: { ar: 'هذه الدورة غير معروضة للبيع حالياً.', en: 'This course is not on sale at the moment.' },
});
