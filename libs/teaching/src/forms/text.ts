import { definePhrases } from '@mirqat/domain';

export const text = definePhrases('authoringForms', {
  fillRequired: { ar: 'يرجى ملء جميع الحقول المطلوبة', en: 'Please fill in all the required fields' },
  waitForUpload: { ar: 'انتظر حتى يكتمل الرفع.', en: 'Wait for the upload to finish.' },
});
