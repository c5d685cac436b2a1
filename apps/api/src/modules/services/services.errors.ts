import { defineErrors } from '../../platform';

export const serviceErrors = defineErrors({
  SERVICE_NOT_FOUND: {
    status: 400,
    field: 'serviceTypeId',
    ar: 'الخدمة المختارة غير موجودة',
    en: 'The chosen service does not exist',
  },
  DEADLINE_PASSED: {
    status: 400,
    field: 'deadline',
    ar: 'موعد التسليم يجب أن يكون اليوم أو بعده',
    en: 'The deadline must be today or later',
  },
  REQUEST_NOT_FOUND: { status: 404, ar: 'الطلب غير موجود', en: 'The request was not found' },
});
