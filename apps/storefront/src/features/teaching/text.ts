import { definePhrases } from '@mirqat/domain';

export const text = definePhrases('teaching', {
  title: { ar: 'انضم كمدرس', en: 'Teach with us' },
  intro: { ar: 'عرّفنا بنفسك وبما تحب أن تدرّسه.', en: 'Tell us about yourself and what you would like to teach.' },
  formTitle: { ar: 'طلب الانضمام', en: 'Your application' },
  cv: { ar: 'أرفق سيرتك الذاتية', en: 'Attach your CV' },
  cvHint: {
    ar: 'اختياري: PDF أو DOC أو DOCX، أقل من {{megabytes}} ميجابايت.',
    en: 'Optional: PDF, DOC or DOCX, under {{megabytes}} MB.',
  },
  removeCv: { ar: 'إزالة الملف', en: 'Remove the file' },
  submit: { ar: 'أرسل الطلب', en: 'Send the application' },
  signInFirst: {
    ar: 'سنطلب منك تسجيل الدخول عند الإرسال، ويبقى ما كتبته محفوظاً.',
    en: 'You will be asked to sign in when you send it; what you typed is kept.',
  },
  sent: { ar: 'تم الإرسال بنجاح', en: 'Your application was sent' },
  pending: { ar: 'طلبك قيد المراجعة', en: 'Your application is in review' },
  pendingDetail: {
    ar: 'نراجع الطلبات خلال 48 ساعة، وتجد النتيجة في هذه الصفحة.',
    en: 'We review applications within 48 hours. The result will be on this page.',
  },
  approved: { ar: 'أنت مدرس معتمد', en: 'You are an approved teacher' },
  approvedDetail: {
    ar: 'أنشئ دوراتك وتابع أرباحك من بوابة المدرس.',
    en: 'Create courses and follow your earnings in the teacher portal.',
  },
  openPortal: { ar: 'افتح بوابة المدرس', en: 'Open the teacher portal' },
  rejected: {
    ar: 'لم يُقبل طلبك السابق، ويمكنك التقديم من جديد',
    en: 'Your last application was not accepted; you can apply again',
  },
  adminAccount: { ar: 'طلب الانضمام متاح لحسابات الطلاب فقط', en: 'Only a student account can apply to teach' },
  adminHint: {
    ar: 'لتدرّس بنفسك، أنشئ حساب مدرس من لوحة التحكم وادخل به.',
    en: 'To teach, make a teacher’s account in the console and sign in with it.',
  },
  addTeacher: { ar: 'إضافة مدرس', en: 'Add a teacher' },
  steps: { ar: 'خطوات الانضمام', en: 'How to join' },
  stepSend: { ar: 'ترسل الطلب', en: 'You send the application' },
  stepReview: { ar: 'نراجعه خلال 48 ساعة', en: 'We review it within 48 hours' },
  stepInterview: { ar: 'مقابلة شخصية', en: 'A personal interview' },
  stepTeach: { ar: 'تبدأ التدريس', en: 'You start teaching' },
  benefits: { ar: 'لماذا تدرّس معنا', en: 'Why teach with us' },
  share: { ar: '{{share}} من كل عملية بيع', en: '{{share}} of each sale' },
  shareDetail: {
    ar: 'تحدد سعر دورتك، وترى نصيبك فور الدفع.',
    en: 'You set the price, and see your share as soon as it is paid.',
  },
  trial: { ar: 'تجربة تقنع الطالب', en: 'A trial that convinces' },
  trialDetail: {
    ar: 'يشاهد أول ثلاثة دروس قبل أن يشتري.',
    en: 'Students watch the first three lessons before they buy.',
  },
  protection: { ar: 'دروسك لمن اشتراها', en: 'Lessons for those who paid' },
  protectionDetail: {
    ar: 'رابط الفيديو لا يعمل لغير المسجلين.',
    en: 'A video’s address does not work for anyone else.',
  },
});
