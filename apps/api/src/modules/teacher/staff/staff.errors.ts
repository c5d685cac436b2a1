import { defineErrors } from '../../../platform';

export const staffErrors = defineErrors({
  NO_SUCH_TEACHER: {
    status: 404,
    field: 'identifier',
    ar: 'لا يوجد مدرس معتمد بهذا البريد أو اسم المستخدم. من ليس مدرساً تضيفه الإدارة مساعداً.',
    en: 'No approved teacher has this e-mail or username. An admin can add someone who is not a teacher as an assistant.',
  },
  NO_SUCH_ACCOUNT: {
    status: 404,
    field: 'identifier',
    ar: 'لا يوجد حساب نشط لمدرس أو طالب بهذا البريد أو اسم المستخدم',
    en: 'No active teacher’s or student’s account has this e-mail or username',
  },
  ALREADY_ON_STAFF: {
    status: 409,
    field: 'identifier',
    ar: 'هذا الشخص في فريق الدورة بالفعل',
    en: 'This person is already on the course’s staff',
  },
  STILL_A_STUDENT: {
    status: 409,
    field: 'identifier',
    ar: 'هذا الشخص يدرس الدورة ولم يتمّها، فلا يُضاف إلى من يصحّحون أعمالها',
    en: 'This person is taking the course and has not finished it, so they cannot join those who mark it',
  },
  CO_TEACHER_NOT_APPROVED: {
    status: 409,
    field: 'role',
    ar: 'لا يكون مدرساً مشاركاً إلا مدرس معتمد. يمكن أن يكون مساعداً.',
    en: 'Only an approved teacher can be a co-teacher. This person can be an assistant.',
  },
  STAFF_FULL: {
    status: 409,
    ar: 'بلغ فريق الدورة الحد الأقصى ({{max}}). أزل أحدهم أولاً.',
    en: 'The staff is at its limit of {{max}}. Remove someone first.',
  },
  NOT_ON_STAFF: {
    status: 404,
    ar: 'هذا الشخص ليس مدرساً مشاركاً ولا مساعداً في الدورة',
    en: 'This person is neither a co-teacher nor an assistant of the course',
  },
});
