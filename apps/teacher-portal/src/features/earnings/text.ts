import { definePhrases } from '@mirqat/domain';

export const text = definePhrases('earnings', {
  title: { ar: 'الأرباح', en: 'Earnings' },
  withdraw: { ar: 'اسحب رصيدك', en: 'Withdraw your balance' },
  intro: {
    ar: 'نصيبك {{share}} من كل عملية بيع، ويبقى معلقاً حتى تنتهي مهلة الاسترداد.',
    en: 'Your share is {{share}} of each sale. It stays pending until the refund window ends.',
  },
  total: { ar: 'إجمالي الأرباح', en: 'Total earnings' },
  pendingTotal: { ar: 'منها معلق', en: 'Of which pending' },
  thisMonth: { ar: 'أرباح هذا الشهر', en: 'Earned this month' },
  sales: { ar: 'عمليات البيع، دون المستردة', en: 'Sales, less refunded' },
  average: { ar: 'متوسطها {{amount}}', en: 'Averaging {{amount}}' },
  byMonth: { ar: 'الأرباح في آخر ستة أشهر', en: 'Earnings in the last six months' },
  transactions: { ar: 'المعاملات', en: 'Transactions' },
  none: { ar: 'لا مبيعات بعد', en: 'No sales yet' },
  noneHint: {
    ar: 'يظهر نصيبك هنا فور أن يشتري طالب إحدى دوراتك.',
    en: 'Your share appears here as soon as a student buys one of your courses.',
  },
  student: { ar: 'الطالب', en: 'Student' },
  date: { ar: 'التاريخ', en: 'Date' },
  paid: { ar: 'المبلغ المدفوع', en: 'Paid' },
  share: { ar: 'نصيبك', en: 'Your share' },
  status: { ar: 'الحالة', en: 'Status' },
  pending: { ar: 'معلق حتى {{date}}', en: 'Pending until {{date}}' },
  refunded: { ar: 'مسترد', en: 'Refunded' },
  partRefunded: { ar: 'استُرد منه {{amount}}', en: '{{amount}} of it refunded' },
  completed: { ar: 'مكتمل', en: 'Completed' },
});
