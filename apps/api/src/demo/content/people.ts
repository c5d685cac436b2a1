import type { Signatory } from '@mirqat/domain';
import type { DemoTeacher } from './types';

// The family names mean "demo", "example" and "model", so that nobody is taken for a real person.

export const DEMO_TEACHERS: DemoTeacher[] = [
  {
    username: 'teacher',
    firstName: 'خالد',
    lastName: 'التجريبي',
    specialization: 'programming',
    experience: 'more-than-10',
    bio: 'مطور برمجيات يدرّس Python وتطوير الويب. يشرح الفكرة بمثال صغير، ثم يترك للطالب أن يكتب ويخطئ ويصحح بنفسه.',
  },
  {
    username: 'demo.design',
    firstName: 'نورة',
    lastName: 'النموذجية',
    specialization: 'design',
    experience: '5-10',
    bio: 'مصممة واجهات وهويات بصرية، شغوفة بالحرف العربي. تعلّم طلابها أن يكون وراء كل لون ومسافة سبب يستطيعون شرحه.',
  },
  {
    username: 'demo.marketing',
    firstName: 'فيصل',
    lastName: 'المثال',
    specialization: 'marketing',
    experience: '5-10',
    bio: 'مسوّق رقمي يعمل مع المتاجر والمشاريع الناشئة. يبدأ من فهم العميل، ويحكم على الحملة بأثرها في المبيعات.',
  },
  {
    username: 'demo.business',
    firstName: 'عبدالعزيز',
    lastName: 'النموذجي',
    specialization: 'business',
    experience: 'more-than-10',
    bio: 'مستشار في إدارة المشاريع الصغيرة وماليتها. يحوّل مفاهيم الإدارة إلى خطوات وجداول تصلح للعمل اليومي.',
  },
  {
    username: 'demo.languages',
    firstName: 'ريم',
    lastName: 'التجريبية',
    specialization: 'languages',
    experience: '5-10',
    bio: 'مدرسة لغات ومترجمة بين العربية والإنجليزية والإسبانية. تبني دروسها على مواقف يومية وأخطاء يكثر وقوعها.',
  },
  {
    username: 'demo.data',
    firstName: 'سارة',
    lastName: 'المثال',
    specialization: 'other',
    experience: '3-5',
    bio: 'محللة بيانات تهتم بتعلّم الآلة وتبسيطه لغير المتخصصين. تدرّب طلابها على طرح السؤال الصحيح قبل التحليل.',
  },
];

/** Their applications to teach stay pending. */
export const DEMO_APPLICANTS: DemoTeacher[] = [
  {
    username: 'demo.applicant1',
    firstName: 'ماجد',
    lastName: 'النموذجي',
    specialization: 'programming',
    experience: '3-5',
    bio:
      'مطور تطبيقات جوال، قدّم ورشًا للمبتدئين في بناء أول تطبيق. يرغب في تقديم دورة عملية تبدأ بالفكرة وتنتهي ' +
      'بالنشر.',
  },
  {
    username: 'demo.applicant2',
    firstName: 'هيفاء',
    lastName: 'التجريبية',
    specialization: 'design',
    experience: '1-3',
    bio: 'مصممة رسوم متحركة تنتج مقاطع تعليمية قصيرة. ترغب في تدريس مبادئ التحريك وكتابة المشاهد للمصممين المبتدئين.',
  },
];

export const DEMO_SIGNATORIES: Signatory[] = [
  { nameAr: 'منيرة التجريبية', name: 'Munira Demo', titleAr: 'مديرة الأكاديمية', title: 'Director', signatureId: null },
  {
    nameAr: 'طارق النموذجي',
    name: 'Tariq Model',
    titleAr: 'مشرف التدريب',
    title: 'Head of Training',
    signatureId: null,
  },
];

export const DEMO_STUDENT_NAMES: { firstName: string; lastName: string }[] = [
  { firstName: 'محمد', lastName: 'التجريبي' },
  { firstName: 'لمى', lastName: 'النموذجية' },
  { firstName: 'عبدالله', lastName: 'المثال' },
  { firstName: 'الجوهرة', lastName: 'التجريبية' },
  { firstName: 'سلطان', lastName: 'النموذجي' },
  { firstName: 'هند', lastName: 'المثال' },
  { firstName: 'فهد', lastName: 'التجريبي' },
  { firstName: 'دانة', lastName: 'النموذجية' },
  { firstName: 'تركي', lastName: 'المثال' },
  { firstName: 'شهد', lastName: 'التجريبية' },
  { firstName: 'سعود', lastName: 'النموذجي' },
  { firstName: 'غادة', lastName: 'المثال' },
  { firstName: 'بندر', lastName: 'التجريبي' },
  { firstName: 'العنود', lastName: 'النموذجية' },
  { firstName: 'نايف', lastName: 'المثال' },
  { firstName: 'منيرة', lastName: 'التجريبية' },
  { firstName: 'عمر', lastName: 'النموذجي' },
  { firstName: 'أمل', lastName: 'المثال' },
  { firstName: 'يوسف', lastName: 'التجريبي' },
  { firstName: 'جود', lastName: 'النموذجية' },
  { firstName: 'راكان', lastName: 'المثال' },
  { firstName: 'رهف', lastName: 'التجريبية' },
  { firstName: 'مشعل', lastName: 'النموذجي' },
  { firstName: 'لطيفة', lastName: 'المثال' },
  { firstName: 'بدر', lastName: 'التجريبي' },
  { firstName: 'مها', lastName: 'النموذجية' },
  { firstName: 'زياد', lastName: 'المثال' },
  { firstName: 'أروى', lastName: 'التجريبية' },
  { firstName: 'ناصر', lastName: 'النموذجي' },
  { firstName: 'بشاير', lastName: 'المثال' },
  { firstName: 'سلمان', lastName: 'التجريبي' },
  { firstName: 'خلود', lastName: 'النموذجية' },
  { firstName: 'إبراهيم', lastName: 'المثال' },
  { firstName: 'ديمة', lastName: 'التجريبية' },
  { firstName: 'وليد', lastName: 'النموذجي' },
  { firstName: 'وعد', lastName: 'المثال' },
  { firstName: 'نواف', lastName: 'التجريبي' },
  { firstName: 'أسماء', lastName: 'النموذجية' },
  { firstName: 'ياسر', lastName: 'المثال' },
  { firstName: 'حصة', lastName: 'التجريبية' },
];
