import type { NavigationLink } from '@mirqat/app-shell';
import { definePhrases } from '@mirqat/domain';
import {
  ChartColumn,
  FolderOpen,
  Landmark,
  LayoutDashboard,
  Library,
  ListChecks,
  ListVideo,
  MessageCircleQuestion,
  MessagesSquare,
  PenLine,
  Star,
  TicketPercent,
  Users,
  Wallet,
} from 'lucide-react';

export const text = definePhrases('navigation', {
  appName: { ar: 'بوابة المدرس', en: 'Teacher portal' },
  dashboard: { ar: 'نظرة عامة', en: 'Overview' },
  courses: { ar: 'دوراتي', en: 'My courses' },
  lessons: { ar: 'الدروس', en: 'Lessons' },
  uploads: { ar: 'الملفات', en: 'Files' },
  quizzes: { ar: 'الاختبارات', en: 'Quizzes' },
  marking: { ar: 'التصحيح', en: 'Marking' },
  questions: { ar: 'أسئلة الطلاب', en: 'Questions' },
  messages: { ar: 'الرسائل', en: 'Messages' },
  students: { ar: 'الطلاب', en: 'Students' },
  reviews: { ar: 'التقييمات', en: 'Reviews' },
  analytics: { ar: 'التحليلات', en: 'Analytics' },
  earnings: { ar: 'الأرباح', en: 'Earnings' },
  payouts: { ar: 'الرصيد والسحب', en: 'Payouts' },
  coupons: { ar: 'رموز الخصم', en: 'Coupons' },
});

export const links: NavigationLink[] = [
  { to: '/teacher/dashboard', label: text.dashboard, icon: LayoutDashboard },
  { to: '/teacher/courses', label: text.courses, icon: Library },
  { to: '/teacher/lessons', label: text.lessons, icon: ListVideo },
  { to: '/teacher/uploads', label: text.uploads, icon: FolderOpen },
  { to: '/teacher/quizzes', label: text.quizzes, icon: ListChecks },
  { to: '/teacher/marking', label: text.marking, icon: PenLine },
  { to: '/teacher/questions', label: text.questions, icon: MessageCircleQuestion },
  { to: '/teacher/messages', label: text.messages, icon: MessagesSquare },
  { to: '/teacher/students', label: text.students, icon: Users },
  { to: '/teacher/reviews', label: text.reviews, icon: Star },
  { to: '/teacher/analytics', label: text.analytics, icon: ChartColumn },
  { to: '/teacher/earnings', label: text.earnings, icon: Wallet },
  { to: '/teacher/payouts', label: text.payouts, icon: Landmark },
  { to: '/teacher/coupons', label: text.coupons, icon: TicketPercent },
];
