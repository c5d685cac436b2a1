import { definePhrases } from '@mirqat/domain';
import type { NotificationContent } from '../notifications';
import type { Course } from './course.entity';
import { titlesOf } from './titles';

const text = definePhrases('courseMessages', {
  submitted: { ar: 'دورة تنتظر مراجعتك', en: 'A course is waiting for your review' },
  submittedBody: { ar: 'أرسل مدرس دورة «{{course}}» للمراجعة.', en: 'A teacher sent “{{course}}” for review.' },
  approved: { ar: 'نُشرت دورتك', en: 'Your course is published' },
  approvedBody: {
    ar: 'اعتمدت الإدارة دورة «{{course}}»، وهي معروضة للبيع الآن.',
    en: '“{{course}}” was approved and is now on sale.',
  },
  sentBack: { ar: 'دورتك تحتاج إلى تعديل', en: 'Your course needs changes' },
  sentBackBody: {
    ar: 'ملاحظات المراجع على دورة «{{course}}»: {{remarks}}',
    en: 'The reviewer’s remarks on “{{course}}”: {{remarks}}',
  },
  given: { ar: 'أُسندت إليك دورة', en: 'A course was given to you' },
  givenBody: {
    ar: 'أسندت الإدارة إليك دورة «{{course}}». تديرها من الآن، ولك نصيبك من مبيعاتها القادمة.',
    en: 'An admin gave you “{{course}}”. You manage it from now on, and have your share of its future sales.',
  },
  taken: { ar: 'نُقلت إحدى دوراتك', en: 'One of your courses was moved' },
  takenBody: {
    ar: 'نقلت الإدارة دورة «{{course}}» من حسابك. تبقى لك أرباح مبيعاتها السابقة.',
    en: 'An admin moved “{{course}}” from your account. You keep your earnings from its past sales.',
  },
  earnings: { ar: 'اعرض أرباحك', en: 'See your earnings' },
  open: { ar: 'افتح الدورة', en: 'Open the course' },
});

const news = definePhrases('courseNews', {
  title: { ar: 'دورة جديدة: {{course}}', en: 'A new course: {{course}}' },
  body: { ar: 'أُضيفت دورة «{{course}}» إلى الموقع.', en: '“{{course}}” has been added to the site.' },
  open: { ar: 'تعرّف على الدورة', en: 'See the course' },
});

/** A course's titles, as the value that a notification's text is filled with. */
export function titleValue(titled: Pick<Course, 'title' | 'titleAr'>): { ar: string; en: string } {
  const { title, titleAr } = titlesOf(titled);
  return { ar: titleAr, en: title };
}

export function submittedNotification(course: Course): NotificationContent {
  return {
    title: text.submitted,
    body: text.submittedBody,
    values: { course: titleValue(course) },
    link: { app: 'admin', path: `/admin/courses/${course.id}`, label: text.open },
  };
}

export function reviewNotification(course: Course): NotificationContent {
  const isApproved = course.status === 'published';
  return {
    title: isApproved ? text.approved : text.sentBack,
    body: isApproved ? text.approvedBody : text.sentBackBody,
    values: { course: titleValue(course), remarks: course.reviewRemarks ?? '' },
    link: { app: 'teacher', path: `/teacher/courses/${course.id}`, label: text.open },
  };
}

export function movedNotification(course: Course, direction: 'given' | 'taken'): NotificationContent {
  return {
    title: text[direction],
    body: text[`${direction}Body`],
    values: { course: titleValue(course) },
    link:
      direction === 'given'
        ? { app: 'teacher', path: `/teacher/courses/${course.id}`, label: text.open }
        : { app: 'teacher', path: '/teacher/earnings', label: text.earnings },
  };
}

export function newCourseNotification(course: Course): NotificationContent {
  return {
    topic: 'newCourses',
    title: news.title,
    body: news.body,
    values: { course: titleValue(course) },
    link: { app: 'storefront', path: `/course/${course.id}`, label: news.open },
  };
}
