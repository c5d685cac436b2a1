import { definePhrases } from '@mirqat/domain';
import type { Message } from '../notifications';
import type { Course } from './course.entity';
import { titlesOf } from './titles';

const text = definePhrases('courseMessages', {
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
  open: { ar: 'افتح الدورة', en: 'Open the course' },
});

/** A title as a message's value. */
export function titleValue(titled: Pick<Course, 'title' | 'titleAr'>): { ar: string; en: string } {
  const { title, titleAr } = titlesOf(titled);
  return { ar: titleAr, en: title };
}

export function reviewMessage(course: Course): Message {
  const isApproved = course.status === 'published';
  return {
    title: isApproved ? text.approved : text.sentBack,
    body: isApproved ? text.approvedBody : text.sentBackBody,
    values: { course: titleValue(course), remarks: course.reviewRemarks ?? '' },
    link: { app: 'teacher', path: `/teacher/courses/${course.id}`, label: text.open },
  };
}
