import { defineErrors } from '../../../platform';

export const gradebookErrors = defineErrors({
  NOT_IN_GRADEBOOK: {
    status: 404,
    ar: 'ليس هذا الشخص من طلاب الدورة',
    en: 'This person is not a student of the course',
  },
  CANNOT_EXCUSE_SELF: {
    status: 403,
    ar: 'لا يمكنك إعفاء نفسك. اطلب ذلك من زميل في فريق الدورة.',
    en: 'You cannot excuse yourself. Ask someone else on the course’s staff.',
  },
});
