import { sql, type Expression, type SqlBool } from 'kysely';
import { isAmong, type Actor, type ColumnsOf } from '../../../platform';
import type { Course } from '../course.entity';

type Staffed = Pick<Course, 'teacherId' | 'coTeacherIds' | 'assistantIds'>;

export type CourseRole = 'owner' | 'co_teacher' | 'assistant' | 'admin';

export function roleIn(course: Staffed, actor: Actor | null): CourseRole | null {
  if (actor?.hasAdminPowers) return 'admin';
  if (actor?.role !== 'teacher') return null;
  if (course.teacherId === actor.id) return 'owner';
  if (course.coTeacherIds.includes(actor.id)) return 'co_teacher';
  return course.assistantIds.includes(actor.id) ? 'assistant' : null;
}

/** They see all of the course and its students' work, and mark and answer it. */
export const isOnStaff = (course: Staffed, actor: Actor | null): boolean => roleIn(course, actor) !== null;

/** They change the curriculum: all the staff but assistants. */
export const mayBuild = (course: Staffed, actor: Actor | null): boolean =>
  isOnStaff(course, actor) && roleIn(course, actor) !== 'assistant';

/** `mayBuild` as a condition on `courses`. */
export function builtBy(eb: ColumnsOf<'courses'>, actor: Actor): Expression<SqlBool> {
  if (actor.hasAdminPowers || actor.role !== 'teacher') return sql.lit(actor.hasAdminPowers);
  return eb.or([eb('courses.teacherId', '=', actor.id), isAmong(eb.val(actor.id), eb.ref('courses.coTeacherIds'))]);
}

/** `isOnStaff` as a condition on `courses`. */
export function staffedBy(eb: ColumnsOf<'courses'>, actor: Actor): Expression<SqlBool> {
  if (actor.role !== 'teacher') return builtBy(eb, actor);
  return eb.or([builtBy(eb, actor), isAmong(eb.val(actor.id), eb.ref('courses.assistantIds'))]);
}
