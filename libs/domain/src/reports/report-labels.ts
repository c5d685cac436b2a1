import { definePhrases } from '../i18n/phrase';

/** A figure has the same name on the screen and in an export. */
export const figureNames = definePhrases('figures', {
  totalRevenue: { ar: 'إيرادات الفترة', en: 'Revenue in the period' },
  monthlyRevenue: { ar: 'إيرادات هذا الشهر', en: 'Revenue this month' },
  avgTransaction: { ar: 'متوسط العملية', en: 'Average sale' },
  transactionCount: { ar: 'عمليات البيع', en: 'Sales made' },
  revenue: { ar: 'الإيرادات', en: 'Revenue' },
  sales: { ar: 'المبيعات', en: 'Sales' },
  refunds: { ar: 'المبالغ المستردة', en: 'Refunds' },
  teacherShare: { ar: 'نصيب المدرسين', en: 'Teachers’ share' },
  platformShare: { ar: 'نصيب المنصة', en: 'The platform’s share' },
  vat: { ar: 'الضريبة المحصّلة', en: 'VAT collected' },
  totalUsers: { ar: 'إجمالي المستخدمين', en: 'All users' },
  newUsers: { ar: 'المستخدمون الجدد', en: 'New users' },
  activeUsers: { ar: 'المستخدمون النشطون', en: 'Active users' },
  retentionRate: { ar: 'معدل الاحتفاظ', en: 'Retention' },
  newTeachers: { ar: 'المدرسون الجدد', en: 'New teachers' },
  totalCourses: { ar: 'إجمالي الدورات', en: 'All courses' },
  newCourses: { ar: 'الدورات الجديدة', en: 'New courses' },
  newEnrollments: { ar: 'التسجيلات الجديدة', en: 'New enrolments' },
  completions: { ar: 'مرات إكمال الدورات', en: 'Course completions' },
  completionRate: { ar: 'معدل الإكمال', en: 'Completion rate' },
  avgRating: { ar: 'متوسط التقييم', en: 'Average rating' },
  satisfactionRate: { ar: 'رضا الطلاب', en: 'Satisfaction' },
});
