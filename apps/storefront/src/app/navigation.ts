import type { CurrentUserResponse } from '@mirqat/api-client';
import type { NavigationLink } from '@mirqat/app-shell';
import { definePhrases } from '@mirqat/domain';
import { BookOpen, House, LayoutDashboard, Library, Presentation } from 'lucide-react';

export const text = definePhrases('navigation', {
  label: { ar: 'روابط الموقع', en: 'Site links' },
  footerLabel: { ar: 'روابط أسفل الصفحة', en: 'Footer links' },
  menu: { ar: 'القائمة', en: 'Menu' },
  home: { ar: 'الرئيسية', en: 'Home' },
  courses: { ar: 'الدورات', en: 'Courses' },
  teach: { ar: 'انضم كمدرس', en: 'Teach with us' },
  myCourses: { ar: 'دوراتي', en: 'My courses' },
  portal: { ar: 'بوابة المدرس', en: 'Teacher portal' },
  console: { ar: 'لوحة التحكم', en: 'Admin console' },
  signIn: { ar: 'تسجيل الدخول', en: 'Sign in' },
  register: { ar: 'إنشاء حساب', en: 'Create an account' },
  tagline: { ar: 'دورات عربية تجرّبها قبل أن تشتريها.', en: 'Courses in Arabic that you try before you buy.' },
});

export const PUBLIC_LINKS: NavigationLink[] = [
  { to: '/', label: text.home, icon: House },
  { to: '/courses', label: text.courses, icon: Library },
  { to: '/teacher-application', label: text.teach, icon: Presentation },
];

export const MY_COURSES: NavigationLink = { to: '/student/courses', label: text.myCourses, icon: BookOpen };

export function accountLinks({ role, consoleUrl }: CurrentUserResponse, teacherUrl: string): NavigationLink[] {
  return [
    MY_COURSES,
    ...(role === 'teacher'
      ? [{ to: `${teacherUrl}/teacher/dashboard`, label: text.portal, icon: LayoutDashboard }]
      : []),
    ...(consoleUrl ? [{ to: `${consoleUrl}/admin`, label: text.console, icon: LayoutDashboard }] : []),
  ];
}
