import { defineErrors } from '../../platform';

export const messageErrors = defineErrors({
  MESSAGE_NOT_FOUND: { status: 404, ar: 'الرسالة غير موجودة', en: 'The message was not found' },
  POST_NOT_FOUND: { status: 404, ar: 'السؤال أو الرد غير موجود', en: 'The question or reply was not found' },
  NOT_YOUR_STUDENT: {
    status: 404,
    field: 'recipientId',
    ar: 'المستلم ليس من طلابك',
    en: 'The recipient is not one of your students',
  },
  NOT_IN_THAT_COURSE: {
    status: 404,
    field: 'courseId',
    ar: 'المستلم غير مسجل في هذه الدورة',
    en: 'The recipient is not enrolled in this course',
  },
  NO_TEACHER_TO_WRITE_TO: {
    status: 409,
    ar: 'ليس لهذه الدورة مدرس يستقبل الرسائل',
    en: 'This course has no teacher to write to',
  },
  MESSAGES_FROM_STUDENTS: {
    status: 409,
    ar: 'مراسلة المدرس لطلاب الدورة. راسل طلابك من بوابة المدرس.',
    en: 'Only the course’s students write to its teacher. Write to your students from the teacher portal.',
  },
  CONVERSATION_CLOSED: {
    status: 409,
    ar: 'لا يمكن الرد؛ فالطالب لم يعد من طلاب هذا المدرس',
    en: 'You cannot reply: the student no longer studies with this teacher',
  },
  NOBODY_TO_ANNOUNCE_TO: {
    status: 409,
    field: 'courseId',
    ar: 'ليس في هذه الدورة طلاب بعد',
    en: 'This course has no students yet',
  },
  NOBODY_IN_INTAKE: {
    status: 409,
    field: 'intakeId',
    ar: 'ليس في هذه الدفعة طلاب بعد',
    en: 'This intake has no students yet',
  },
  TOO_MANY_REPLIES: {
    status: 409,
    ar: 'بلغ هذا السؤال الحد الأقصى للردود. اطرح سؤالاً جديداً.',
    en: 'This question has all the replies it can take. Ask a new one.',
  },
});
