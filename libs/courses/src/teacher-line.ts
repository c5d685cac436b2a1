import type { PublicTeacherResponse } from '@mirqat/api-client';
import { experienceNames, specializationNames, type Speaker } from '@mirqat/ui-rtl';
import { text } from './text';

/** A teacher's field and years of experience, as far as they gave them. */
export function teacherLine(
  { specialization, experience }: Pick<PublicTeacherResponse, 'specialization' | 'experience'>,
  { t }: Speaker,
): string {
  return [
    specialization && t(specializationNames[specialization]),
    experience && t(text.experience, { years: experienceNames[experience] }),
  ]
    .filter(Boolean)
    .join(' · ');
}
