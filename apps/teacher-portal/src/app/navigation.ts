import { linksUnder, type SidebarLink } from '@mirqat/app-shell';
import { definePhrases } from '@mirqat/domain';
import {
  Briefcase,
  ChartColumn,
  FolderOpen,
  Landmark,
  Layers,
  LayoutDashboard,
  Library,
  ListChecks,
  ListVideo,
  MessageCircleQuestion,
  MessagesSquare,
  PenLine,
  Radio,
  Star,
  Target,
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
  bank: { ar: 'بنك الأسئلة', en: 'Question bank' },
  live: { ar: 'الجلسات المباشرة', en: 'Live classes' },
  marking: { ar: 'التصحيح', en: 'Marking' },
  skills: { ar: 'المهارات', en: 'Skills' },
  questions: { ar: 'أسئلة الطلاب', en: 'Questions' },
  messages: { ar: 'الرسائل', en: 'Messages' },
  requests: { ar: 'الطلبات المسندة', en: 'Assigned requests' },
  students: { ar: 'الطلاب', en: 'Students' },
  reviews: { ar: 'التقييمات', en: 'Reviews' },
  analytics: { ar: 'التحليلات', en: 'Analytics' },
  earnings: { ar: 'الأرباح', en: 'Earnings' },
  payouts: { ar: 'الرصيد والسحب', en: 'Payouts' },
  coupons: { ar: 'رموز الخصم', en: 'Coupons' },
});

const groups = definePhrases('navigationGroups', {
  content: { ar: 'المحتوى', en: 'Content' },
  waiting: { ar: 'المتابعة', en: 'Follow-up' },
  results: { ar: 'الأداء', en: 'Performance' },
  money: { ar: 'المالية', en: 'Money' },
});

export const links: SidebarLink[] = [
  { to: '/teacher/dashboard', label: text.dashboard, icon: LayoutDashboard },
  ...linksUnder(groups.content, [
    { to: '/teacher/courses', label: text.courses, icon: Library },
    { to: '/teacher/lessons', label: text.lessons, icon: ListVideo },
    { to: '/teacher/quizzes', label: text.quizzes, icon: ListChecks },
    { to: '/teacher/bank', label: text.bank, icon: Layers },
    { to: '/teacher/live-sessions', label: text.live, icon: Radio },
    { to: '/teacher/uploads', label: text.uploads, icon: FolderOpen },
  ]),
  ...linksUnder(groups.waiting, [
    { to: '/teacher/marking', label: text.marking, icon: PenLine },
    { to: '/teacher/questions', label: text.questions, icon: MessageCircleQuestion },
    { to: '/teacher/messages', label: text.messages, icon: MessagesSquare },
    { to: '/teacher/requests', label: text.requests, icon: Briefcase },
  ]),
  ...linksUnder(groups.results, [
    { to: '/teacher/students', label: text.students, icon: Users },
    { to: '/teacher/skills', label: text.skills, icon: Target },
    { to: '/teacher/reviews', label: text.reviews, icon: Star },
    { to: '/teacher/analytics', label: text.analytics, icon: ChartColumn },
  ]),
  ...linksUnder(groups.money, [
    { to: '/teacher/earnings', label: text.earnings, icon: Wallet },
    { to: '/teacher/payouts', label: text.payouts, icon: Landmark },
    { to: '/teacher/coupons', label: text.coupons, icon: TicketPercent },
  ]),
];

const ASSISTED = [
  'dashboard',
  'courses',
  'quizzes',
  'live-sessions',
  'marking',
  'questions',
  'messages',
  'students',
  'skills',
];

/** The menu of someone who only assists. */
export const assistantLinks = links.filter(({ to }) => ASSISTED.some((page) => to === `/teacher/${page}`));
