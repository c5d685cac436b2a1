import type { CurrentUserResponse } from '@mirqat/api-client';
import type { NavigationLink } from '@mirqat/app-shell';
import { definePhrases } from '@mirqat/domain';
import {
  Award,
  BookOpen,
  FilePenLine,
  Heart,
  House,
  LayoutDashboard,
  Library,
  MessagesSquare,
  NotebookPen,
  Presentation,
  ReceiptText,
  StickyNote,
  TrendingUp,
  UserRound,
} from 'lucide-react';

export const text = definePhrases('navigation', {
  label: { ar: 'روابط الموقع', en: 'Site links' },
  footerLabel: { ar: 'روابط أسفل الصفحة', en: 'Footer links' },
  menu: { ar: 'القائمة', en: 'Menu' },
  home: { ar: 'الرئيسية', en: 'Home' },
  courses: { ar: 'الدورات', en: 'Courses' },
  policies: { ar: 'السياسات والدعم', en: 'Policies and support' },
  services: { ar: 'الخدمات', en: 'Services' },
  dashboard: { ar: 'لوحة التعلم', en: 'Learning dashboard' },
  messages: { ar: 'الرسائل', en: 'Messages' },
  notebook: { ar: 'ملاحظاتي وأسئلتي', en: 'My notes and questions' },
  certificates: { ar: 'شهاداتي', en: 'My certificates' },
  checkCertificate: { ar: 'التحقق من شهادة', en: 'Verify a certificate' },
  orders: { ar: 'مشترياتي', en: 'My purchases' },
  assignments: { ar: 'واجباتي', en: 'My assignments' },
  wishlist: { ar: 'المفضلة', en: 'Wishlist' },
  profile: { ar: 'الملف الشخصي', en: 'Profile' },
  signOut: { ar: 'تسجيل الخروج', en: 'Sign out' },
  teach: { ar: 'انضم كمدرس', en: 'Teach with us' },
  myCourses: { ar: 'دوراتي', en: 'My courses' },
  portal: { ar: 'بوابة المدرس', en: 'Teacher portal' },
  console: { ar: 'لوحة التحكم', en: 'Admin console' },
  signIn: { ar: 'تسجيل الدخول', en: 'Sign in' },
  register: { ar: 'إنشاء حساب', en: 'Create an account' },
  tagline: { ar: 'دورات عربية تجرّبها قبل أن تشتريها.', en: 'Courses in Arabic that you try before you buy.' },
});

const HOME: NavigationLink = { to: '/', label: text.home, icon: House };

export const PUBLIC_LINKS: NavigationLink[] = [
  HOME,
  { to: '/courses', label: text.courses, icon: Library },
  { to: '/services', label: text.services, icon: NotebookPen },
  { to: '/teacher-application', label: text.teach, icon: Presentation },
];

export const MY_COURSES: NavigationLink = { to: '/student/courses', label: text.myCourses, icon: BookOpen };

export function accountLinks(
  { role, isAssistant, consoleUrl }: CurrentUserResponse,
  teacherUrl: string,
): NavigationLink[] {
  return [
    HOME,
    { to: '/student/dashboard', label: text.dashboard, icon: TrendingUp },
    MY_COURSES,
    { to: '/messages', label: text.messages, icon: MessagesSquare },
    { to: '/assignments', label: text.assignments, icon: FilePenLine },
    { to: '/notebook', label: text.notebook, icon: StickyNote },
    { to: '/student/certificates', label: text.certificates, icon: Award },
    { to: '/wishlist', label: text.wishlist, icon: Heart },
    { to: '/orders', label: text.orders, icon: ReceiptText },
    { to: '/profile', label: text.profile, icon: UserRound },
    ...(role === 'teacher' || isAssistant
      ? [{ to: `${teacherUrl}/teacher/dashboard`, label: text.portal, icon: LayoutDashboard }]
      : []),
    ...(consoleUrl ? [{ to: `${consoleUrl}/admin`, label: text.console, icon: LayoutDashboard }] : []),
  ];
}
