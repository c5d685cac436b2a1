import type { NavigationLink } from '@mirqat/app-shell';
import { definePhrases } from '@mirqat/domain';
import {
  FileText,
  Flag,
  Landmark,
  LayoutDashboard,
  Library,
  Mail,
  NotebookPen,
  Presentation,
  ReceiptText,
  Scale,
  SlidersHorizontal,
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
  settings: { ar: 'إعدادات النظام', en: 'System settings' },
  requests: { ar: 'طلبات الخدمات', en: 'Service requests' },
  content: { ar: 'المحتوى', en: 'Content' },
  moderation: { ar: 'البلاغات', en: 'Reported content' },
  mail: { ar: 'البريد الصادر', en: 'Outgoing mail' },
});

export const links: NavigationLink[] = [
  { to: '/admin', label: text.dashboard, icon: LayoutDashboard },
  { to: '/admin/users', label: text.users, icon: Users },
  { to: '/admin/teachers', label: text.teachers, icon: Presentation },
  { to: '/admin/courses', label: text.courses, icon: Library },
  { to: '/admin/orders', label: text.orders, icon: ReceiptText },
  { to: '/admin/coupons', label: text.coupons, icon: TicketPercent },
  { to: '/admin/payouts', label: text.payouts, icon: Landmark },
  { to: '/admin/books', label: text.books, icon: Scale },
  { to: '/admin/requests', label: text.requests, icon: NotebookPen },
  { to: '/admin/content', label: text.content, icon: FileText },
  { to: '/admin/moderation', label: text.moderation, icon: Flag },
  { to: '/admin/mail', label: text.mail, icon: Mail },
  { to: '/admin/settings', label: text.settings, icon: SlidersHorizontal },
];
