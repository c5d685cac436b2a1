import { choice, claim } from './classroom';

/** A DemoCourse's slug. It has four lessons, one for each week. */
export const INTAKE_COURSE = 'rest-apis-with-nodejs';

export const INTAKE_STAFF = [
  { identifier: 'demo.data', role: 'co_teacher' },
  { identifier: 'demo.design', role: 'assistant' },
] as const;

export const INTAKE_NAMES = { running: 'الدفعة التجريبية الأولى', next: 'الدفعة التجريبية الثانية' };

export const INTAKE_CLASSES = {
  held: { title: 'لقاء الأسبوع الأول: نصمم المسارات معاً', description: 'نراجع جداول مساراتكم ونختار رموز الحالة.' },
  coming: { title: 'لقاء الأسبوع الثالث: مراجعة الصلاحيات', description: 'نفحص خدمة أحدكم، ثم نستعد للاختبار.' },
};

export const INTAKE_ASSIGNMENT = {
  title: 'صمّم واجهة لخدمة المهام',
  instructions: 'اكتب مسارات خدمة المهام. اذكر لكل مسار **فعله** و**رمز نجاحه**، وما يعيده إذا كان الطلب خاطئاً.',
  rubric: [
    { title: 'تسمية الموارد', description: 'المسار اسم، والعملية في فعل الطلب.', points: 8 },
    { title: 'رموز الحالة', description: 'لكل نتيجة رمزها الصحيح.', points: 6 },
    { title: 'معالجة الأخطاء', description: 'يعرف صاحب الطلب الحقل وسبب رفضه.', points: 6 },
  ],
  latePenalty: 10,
};

export const INTAKE_WORK = {
  text:
    'أقرأ المهام بالفعل GET وأعيد 200، وأنشئ المهمة بالفعل POST وأعيد 201، وأحذفها بالفعل DELETE وأعيد 204.\n' +
    'إذا كان العنوان فارغاً أعيد 400، وإذا غابت المهمة أعيد 404.',
  criteria: [8, 6, 4],
  feedback: 'المسارات والرموز صحيحة. بقي أن تذكر رسالة الخطأ اسم الحقل المرفوض.',
};

export const INTAKE_EXAM = {
  title: 'الاختبار النهائي',
  description: 'يلزم النجاح فيه لنيل الشهادة.',
  timeLimit: 15,
  passingScore: 70,
  maxAttempts: 3,
  questions: [
    choice('أي رمز تعيده بعد إنشاء مهمة؟', ['200', '201', '204', '404'], 1),
    choice('طلب مستخدم معروف مهمة لا تحق له. أي رمز يدل على المنع؟', ['400', '401', '403', '500'], 2),
    claim('يكفي الفحص قبل الإدراج لمنع التكرار عند التزامن.', false, 'يلزم قيد تفرّد في قاعدة البيانات.'),
  ],
};
