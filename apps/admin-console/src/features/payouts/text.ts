import { definePhrases } from '@mirqat/domain';

export const text = definePhrases('payouts', {
  title: { ar: 'سحوبات المدرسين', en: 'Teachers’ payouts' },
  intro: {
    ar: 'اعتمد الطلبات، وأنشئ بها ملفاً للبنك، ثم سجّل نتيجة كل تحويل.',
    en: 'Approve requests, make a bank file of them, then record how each transfer went.',
  },
  none: { ar: 'لا طلبات سحب', en: 'No payouts' },
  teacher: { ar: 'المدرس', en: 'Teacher' },
  account: { ar: 'الحساب', en: 'Account' },
  amount: { ar: 'المبلغ', en: 'Amount' },
  status: { ar: 'الحالة', en: 'Status' },
  actions: { ar: 'الإجراءات', en: 'Actions' },
  approve: { ar: 'اعتماد', en: 'Approve' },
  approveConsequence: {
    ar: 'يُخصم {{amount}} من رصيد المدرس ويدخل ملف البنك القادم. آخر تغيير لحسابه البنكي كان في {{date}}.',
    en: '{{amount}} leaves the teacher’s balance and enters the next bank file. Their account was last changed on {{date}}.',
  },
  paid: { ar: 'تم التحويل', en: 'Mark paid' },
  decline: { ar: 'رفض', en: 'Decline' },
  failed: { ar: 'سجّل فشل التحويل', en: 'Mark failed' },
  failedConsequence: {
    ar: 'يعود المبلغ إلى رصيد المدرس، ويصله السبب.',
    en: 'The amount returns to the teacher’s balance, and they are told why.',
  },
  failedAfterExport: {
    ar: 'دخل هذا السحب ملف البنك، فتأكد أولاً أن المدرس لم يستلمه. يعود المبلغ إلى رصيده، ويصله السبب.',
    en: 'This payout is in a bank file, so first make sure that the teacher did not get it. The amount returns to their balance, and they are told why.',
  },
  confirm: { ar: 'تأكيد', en: 'Confirm' },
});

export const batchText = definePhrases('payoutBatches', {
  title: { ar: 'ملفات البنك', en: 'Bank files' },
  none: { ar: 'لا ملفات بعد', en: 'No files yet' },
  make: { ar: 'أنشئ ملف البنك', en: 'Make a bank file' },
  consequence: {
    ar: 'يضم كل سحب معتمد لم يدخل ملفاً من قبل. نعيد فحص الأرصدة، وما لم يعد رصيده يغطيه يُلغى ويظهر السبب لصاحبه.',
    en: 'It takes every approved payout that is in no file yet. Balances are checked again; a payout that is no longer covered fails, and its teacher is shown why.',
  },
  made: {
    ar: 'أُنشئ الملف رقم {{id}}، وعدد تحويلاته {{size}}. نزّله وارفعه إلى البنك مرة واحدة.',
    en: 'File {{id}} is ready. Transfers in it: {{size}}. Download it, and give it to the bank once.',
  },
  nothing: { ar: 'لا سحوبات معتمدة تنتظر ملفاً جديداً.', en: 'No approved payout is waiting for a new file.' },
  stopped: {
    ar: 'سحوبات أُلغيت لأن الرصيد لم يعد يغطيها: {{stopped}}.',
    en: 'Payouts that failed because the balance no longer covers them: {{stopped}}.',
  },
  file: { ar: 'الملف', en: 'File' },
  named: { ar: 'الملف رقم {{id}}', en: 'File {{id}}' },
  total: { ar: 'المجموع', en: 'Total' },
  waiting: { ar: 'تنتظر النتيجة', en: 'Awaiting a result' },
  outOf: { ar: '{{waiting}} من {{size}}', en: '{{waiting}} of {{size}}' },
  earlier: { ar: 'اعرض الملفات الأقدم', en: 'Show earlier files' },
  confirm: { ar: 'أنشئ الملف', en: 'Make the file' },
  download: { ar: 'التنزيل', en: 'Download' },
});
