import { defineErrors } from '../../../platform';

export const gradebookErrors = defineErrors({
  NOT_IN_GRADEBOOK: {
    status: 404,
    ar: 'ليس هذا الشخص من طلاب الدورة',
    en: 'This person is not a student of the course',
  },
});
