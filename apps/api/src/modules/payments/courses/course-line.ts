import { wordTerm, type Language } from '@mirqat/domain';
import { say } from '../../../platform';
import { titlesOf, type Course } from '../../courses';
import type { Offer } from '../orders/sale-kind';
import type { Admission } from './admissions.service';

/** A course as an order's line. Its title names the intake and the term, so the order, the receipt and the mail all do. */
export function courseLineOf(course: Course, learnerId: number, { intake, accessTerm, isRenewal }: Admission): Offer {
  const { id: courseId, price: amount, teacherId } = course;
  const { title, titleAr } = titlesOf(course);
  const term = accessTerm === null ? null : wordTerm(accessTerm);
  const described = (name: string, language: Language): string =>
    [name, intake?.name, term && say(language, term.phrase, term.values)].filter(Boolean).join(' - ');
  return {
    subjectType: 'course',
    subjectId: courseId,
    courseId,
    learnerId,
    title: described(title, 'en'),
    titleAr: described(titleAr, 'ar'),
    amount,
    teacherId,
    intakeId: intake?.id ?? null,
    accessTerm,
    isRenewal,
  };
}
