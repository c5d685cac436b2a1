import { definePhrases } from '@mirqat/domain';

export const text = definePhrases('landing', {
  headline: {
    ar: 'جرّب الدورة ثلاثة أيام، ثم أكملها إن أعجبتك',
    en: 'Try a course for three days, then finish it if you like it',
  },
  pitch: {
    ar: 'دورات عربية يقدّمها مدرسون معتمدون. ابدأ بدرس كل يوم دون بطاقة، وادفع حين تقتنع.',
    en: 'Courses in Arabic from approved teachers. Start with a lesson a day and no card, and pay when you are sure.',
  },
  start: { ar: 'ابدأ تجربتك المجانية', en: 'Start your free trial' },
  browse: { ar: 'تصفّح الدورات', en: 'Browse the courses' },
  why: { ar: 'لماذا تتعلم معنا', en: 'Why learn with us' },
  tryTitle: { ar: 'جرّب مجاناً', en: 'Try it free' },
  tryDetail: { ar: 'ثلاثة أيام، يُفتح لك في كل يوم منها درس.', en: 'Three days, with a lesson opening on each.' },
  buyTitle: { ar: 'ادفع مرة واحدة', en: 'Pay once' },
  buyDetail: { ar: 'لا اشتراك يتجدد؛ تبقى الدورة لك.', en: 'Nothing renews; the course stays yours.' },
  studyTitle: { ar: 'تعلّم على مهلك', en: 'Study at your pace' },
  studyDetail: { ar: 'نحفظ تقدّمك لتكمل من حيث توقفت.', en: 'Your progress is kept, so you resume where you stopped.' },
  vettedTitle: { ar: 'مدرسون معتمدون', en: 'Approved teachers' },
  vettedDetail: { ar: 'نراجع كل مدرس وكل دورة قبل النشر.', en: 'Each teacher and course is reviewed first.' },
  featured: { ar: 'دورات مميزة', en: 'Featured courses' },
  services: { ar: 'الخدمات الأكاديمية', en: 'Academic services' },
  teachers: { ar: 'مدرسون مميزون', en: 'Featured teachers' },
  payment: { ar: 'كيف تدفع؟', en: 'How you pay' },
  chooseTitle: { ar: 'اختر دورتك', en: 'Choose your course' },
  chooseDetail: {
    ar: 'السعر الذي تراه هو ما تدفعه، دون رسوم إضافية.',
    en: 'The price that you see is what you pay, with no added fees.',
  },
  cardTitle: { ar: 'ادفع ببطاقتك', en: 'Pay by card' },
  cardDetail: {
    ar: 'مدى أو فيزا أو ماستركارد، ولا نحتفظ برقم البطاقة.',
    en: 'mada, Visa or Mastercard. We never keep the number.',
  },
  openTitle: { ar: 'ابدأ فوراً', en: 'Start at once' },
  openDetail: { ar: 'تُفتح الدروس كلها حين يؤكد البنك الدفع.', en: 'Every lesson opens when your bank confirms.' },
  closing: { ar: 'درجتك الأولى تبدأ اليوم', en: 'Take your first step today' },
  teachDetail: {
    ar: 'اختر دورة تتعلمها، أو انشر دورتك واحصل على {{share}} من كل عملية بيع.',
    en: 'Pick a course to learn, or publish your own and earn {{share}} of each sale.',
  },
  teachAction: { ar: 'قدّم طلب الانضمام', en: 'Apply to teach' },
});
