import { definePhrases } from '@mirqat/domain';

export const text = definePhrases('courseStaff', {
  title: { ar: 'فريق التدريس', en: 'Staff' },
  intro: { ar: 'من يبنون الدورة ويتابعون طلابها.', en: 'Those who build the course and look after its students.' },
  add: { ar: 'أضف عضواً', en: 'Add a member' },
  addTitle: { ar: 'إضافة عضو إلى الفريق', en: 'Add someone to the staff' },
  confirmAdd: { ar: 'أضفه', en: 'Add' },
  teacherHint: {
    ar: 'اكتبه كاملاً، لمدرس معتمد في الموقع. من ليس مدرساً تضيفه الإدارة مساعداً.',
    en: 'In full, of an approved teacher. An admin can add someone who is not a teacher as an assistant.',
  },
  adminHint: {
    ar: 'اكتبه كاملاً. يصلح حساب الطالب مساعداً: تُفتح له بوابة المدرس دون أن يصبح بائعاً.',
    en: 'In full. A student’s account can be an assistant: it gains the teacher portal, and does not become a seller.',
  },
  co_teacher: {
    ar: 'المدرس المشارك يبني المنهج ويقدّم الجلسات ويصحّح ويرد، ويظهر اسمه في صفحة الدورة. لا يغيّر السعر ولا ينشر ولا يحذف، وتبقى الأرباح كلها لصاحب الدورة.',
    en: 'A co-teacher builds the curriculum, hosts classes, marks and answers, and is named on the course’s page. They do not price, publish or delete it, and all earnings stay with its owner.',
  },
  assistant: {
    ar: 'المساعد يصحّح ويرد على الأسئلة والرسائل ويسجّل الحضور. لا يغيّر المنهج، ولا يرى المبيعات والأرباح، ولا يظهر في صفحة الدورة.',
    en: 'An assistant marks, answers questions and messages, and takes attendance. They change no curriculum, see no sales or earnings, and are not named on the course’s page.',
  },
  messages: {
    ar: 'يقرأ الفريق كله المحادثات التي تبدأ في الدورة وفيها فريق. ما بدأ قبل ذلك يبقى خاصاً.',
    en: 'All the staff read conversations that begin while the course has a team. Earlier ones stay private.',
  },
  added: { ar: 'أُضيف {{name}} إلى الفريق', en: '{{name}} was added to the staff' },
  alone: { ar: 'ليس للدورة مدرس مشارك ولا مساعد', en: 'The course has no co-teacher or assistant' },
  suspended: { ar: 'حسابه موقوف', en: 'Suspended' },
  makeCoTeacher: { ar: 'اجعله مدرساً مشاركاً', en: 'Make co-teacher' },
  makeAssistant: { ar: 'اجعله مساعداً', en: 'Make assistant' },
  changeTitle: { ar: 'تغيير دور {{name}}', en: 'Change the role of {{name}}' },
  remove: { ar: 'إزالة', en: 'Remove' },
  removeTitle: { ar: 'إزالة {{name}} من الفريق؟', en: 'Remove {{name}} from the staff?' },
  removeConsequence: {
    ar: 'تُغلق دونه الدورة وأعمال طلابها فوراً، ويبقى فيها ما أضافه.',
    en: 'The course and its students’ work close to them at once. What they added stays.',
  },
  leave: { ar: 'غادر الفريق', en: 'Leave the staff' },
  leaveTitle: { ar: 'مغادرة فريق الدورة؟', en: 'Leave the course’s staff?' },
  leaveConsequence: {
    ar: 'تُغلق دونك الدورة وأعمال طلابها فوراً، ويبقى فيها ما أضفته.',
    en: 'The course and its students’ work close to you at once. What you added stays.',
  },
  filesPass: {
    ar: 'الملفات التي رفعها المدرس المشارك لهذه الدورة وحدها تنتقل إلى مساحة صاحبها.',
    en: 'Files that a co-teacher uploaded for this course alone pass to its owner’s storage.',
  },
});
