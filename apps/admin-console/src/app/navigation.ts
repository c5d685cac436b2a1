import { linksUnder, type SidebarLink } from '@mirqat/app-shell';
import { definePhrases } from '@mirqat/domain';
import {
  Activity,
  ChartColumn,
  FileText,
  Flag,
  GraduationCap,
  Landmark,
  LayoutDashboard,
  Library,
  Mail,
  NotebookPen,
  Presentation,
  QrCode,
  ReceiptText,
  Scale,
  ScrollText,
  Shapes,
  SlidersHorizontal,
  Sparkles,
  Tags,
  TicketPercent,
  Users,
} from 'lucide-react';

export const text = definePhrases('navigation', {
  appName: { ar: 'لوحة التحكم', en: 'Admin console' },
  dashboard: { ar: 'نظرة عامة', en: 'Overview' },
  users: { ar: 'المستخدمون', en: 'Users' },
  teachers: { ar: 'المدرسون', en: 'Teachers' },
  courses: { ar: 'الدورات', en: 'Courses' },
  orders: { ar: 'المبيعات', en: 'Sales' },
  coupons: { ar: 'رموز الخصم', en: 'Coupons' },
  payouts: { ar: 'السحوبات', en: 'Payouts' },
  books: { ar: 'الدفاتر والضريبة', en: 'Books and VAT' },
  zatca: { ar: 'الفوترة الإلكترونية', en: 'E-invoicing' },
  settings: { ar: 'إعدادات النظام', en: 'System settings' },
  requests: { ar: 'طلبات الخدمات', en: 'Service requests' },
  content: { ar: 'المحتوى', en: 'Content' },
  moderation: { ar: 'البلاغات', en: 'Reported content' },
  pricing: { ar: 'الأسعار والخدمات', en: 'Pricing and services' },
  categories: { ar: 'الفئات', en: 'Categories' },
  featured: { ar: 'المختارات', en: 'Featured' },
  nelc: { ar: 'المركز الوطني', en: 'NELC reporting' },
  reports: { ar: 'التقارير', en: 'Reports' },
  audit: { ar: 'سجل العمليات', en: 'Audit log' },
  system: { ar: 'حالة النظام', en: 'System status' },
  mail: { ar: 'البريد الصادر', en: 'Outgoing mail' },
});

const groups = definePhrases('navigationGroups', {
  people: { ar: 'الأشخاص', en: 'People' },
  catalogue: { ar: 'التعليم', en: 'Teaching' },
  money: { ar: 'المالية', en: 'Money' },
  site: { ar: 'الموقع', en: 'The site' },
});

export const links: SidebarLink[] = [
  { to: '/admin', label: text.dashboard, icon: LayoutDashboard },
  { to: '/admin/reports', label: text.reports, icon: ChartColumn },
  ...linksUnder(groups.people, [
    { to: '/admin/users', label: text.users, icon: Users },
    { to: '/admin/teachers', label: text.teachers, icon: Presentation },
    { to: '/admin/requests', label: text.requests, icon: NotebookPen },
    { to: '/admin/moderation', label: text.moderation, icon: Flag },
  ]),
  ...linksUnder(groups.catalogue, [
    { to: '/admin/courses', label: text.courses, icon: Library },
    { to: '/admin/pricing', label: text.pricing, icon: Tags },
    { to: '/admin/categories', label: text.categories, icon: Shapes },
    { to: '/admin/featured', label: text.featured, icon: Sparkles },
    { to: '/admin/nelc', label: text.nelc, icon: GraduationCap },
  ]),
  ...linksUnder(groups.money, [
    { to: '/admin/orders', label: text.orders, icon: ReceiptText },
    { to: '/admin/coupons', label: text.coupons, icon: TicketPercent },
    { to: '/admin/payouts', label: text.payouts, icon: Landmark },
    { to: '/admin/books', label: text.books, icon: Scale },
    { to: '/admin/zatca', label: text.zatca, icon: QrCode },
  ]),
  ...linksUnder(groups.site, [
    { to: '/admin/content', label: text.content, icon: FileText },
    { to: '/admin/settings', label: text.settings, icon: SlidersHorizontal },
    { to: '/admin/mail', label: text.mail, icon: Mail },
    { to: '/admin/audit', label: text.audit, icon: ScrollText },
    { to: '/admin/system', label: text.system, icon: Activity },
  ]),
];
