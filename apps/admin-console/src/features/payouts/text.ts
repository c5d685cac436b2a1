import { definePhrases } from '@mirqat/domain';

export const text = definePhrases('payouts', {
  title: { ar: 'سحوبات المدرسين', en: 'Teachers’ payouts' },
  intro: {
    ar: 'اعتمد الطلبات، وصدّر المعتمد منها للبنك، ثم سجّل نتيجة كل تحويل.',
    en: 'Approve requests, export the approved ones for the bank, then record how each transfer went.',
  },
  none: { ar: 'لا طلبات سحب', en: 'No payouts' },
  teacher: { ar: 'المدرس', en: 'Teacher' },
  account: { ar: 'الحساب', en: 'Account' },
  amount: { ar: 'المبلغ', en: 'Amount' },
  status: { ar: 'الحالة', en: 'Status' },
  actions: { ar: 'الإجراءات', en: 'Actions' },
  approve: { ar: 'اعتماد', en: 'Approve' },
  approveConsequence: {
    ar: 'يُخصم {{amount}} من رصيد المدرس ويدخل ملف البنك. آخر تغيير لحسابه البنكي كان في {{date}}.',
    en: '{{amount}} leaves the teacher’s balance and enters the bank file. Their account was last changed on {{date}}.',
  },
  paid: { ar: 'تم التحويل', en: 'Mark paid' },
  decline: { ar: 'رفض', en: 'Decline' },
  failed: { ar: 'فشل التحويل', en: 'Mark failed' },
  failedConsequence: {
    ar: 'يعود المبلغ إلى رصيد المدرس، ويصله السبب.',
    en: 'The amount returns to the teacher’s balance, and they are told why.',
  },
  confirm: { ar: 'تأكيد', en: 'Confirm' },
});
