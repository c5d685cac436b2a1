import type { Expression } from 'kysely';
import type { ColumnsOf } from '../../../platform';
import type { FilePurpose } from '../../media';
import { LESSON_PURPOSES } from '../curriculum/lesson-media.service';

/** The uses whose subject is a course itself. */
export const COURSE_PURPOSES: FilePurpose[] = ['course_cover', 'course_picture', 'live_recording'];

/** The course that a use of a file belongs to. Null for a use outside any course. */
export function courseOfUse(eb: ColumnsOf<'fileUses'>): Expression<number | null> {
  const courseOfLesson = eb.selectFrom('lessons').select('courseId').whereRef('lessons.id', '=', 'fileUses.subjectId');
  return eb
    .case()
    .when('fileUses.purpose', 'in', COURSE_PURPOSES)
    .then(eb.ref('fileUses.subjectId'))
    .when('fileUses.purpose', 'in', LESSON_PURPOSES)
    .then(courseOfLesson.$asScalar())
    .end();
}
