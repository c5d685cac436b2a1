import type { CourseRole } from '@mirqat/domain';
import { sql, type Expression, type RawBuilder, type SqlBool } from 'kysely';
import type { Actor, ColumnsOf } from '../../../platform';
import type { Course } from '../course.entity';

export type Staffed = Pick<Course, 'teacherId' | 'coTeacherIds' | 'assistantIds'>;

/** Whom a condition takes in: the owner alone, the co-teachers too, or the assistants as well. */
export const STAFF_CIRCLES = ['owner', 'builders', 'staff'] as const;
export type StaffCircle = (typeof STAFF_CIRCLES)[number];

/** An assistant need not have a teacher's account. */
export function roleIn(course: Staffed, actor: Actor | null): CourseRole | null {
  if (actor?.hasAdminPowers) return 'admin';
  if (!actor) return null;
  if (course.assistantIds.includes(actor.id)) return 'assistant';
  if (actor.role !== 'teacher') return null;
  if (course.teacherId === actor.id) return 'owner';
  return course.coTeacherIds.includes(actor.id) ? 'co_teacher' : null;
}

/** They see all of the course and its students' work, and mark and answer it. */
export const isOnStaff = (course: Staffed, actor: Actor | null): boolean => roleIn(course, actor) !== null;

/** They change the curriculum: all the staff but assistants. */
export const mayBuild = (course: Staffed, actor: Actor | null): boolean =>
  isOnStaff(course, actor) && roleIn(course, actor) !== 'assistant';

/** They set the price and the staff, publish and delete: the owner, or an admin. */
export const mayGovern = (course: Staffed, actor: Actor | null): boolean =>
  mayBuild(course, actor) && roleIn(course, actor) !== 'co_teacher';

/** The people who are named on the course, its owner first. Admins are not among them. */
export function membersOf(course: Staffed, circle: StaffCircle = 'staff'): number[] {
  return [
    ...(course.teacherId === null ? [] : [course.teacherId]),
    ...(circle === 'owner' ? [] : course.coTeacherIds),
    ...(circle === 'staff' ? course.assistantIds : []),
  ];
}

/** Whether it has any co-teacher or assistant. */
export const hasTeam = (course: Staffed): boolean => course.coTeacherIds.length + course.assistantIds.length > 0;

/** `membersOf` as a condition on `courses`. It uses `@>`, because the arrays' indexes cannot answer `= ANY`. */
export function hasMember(
  eb: ColumnsOf<'courses'>,
  userId: number | Expression<number | undefined>,
  circle: StaffCircle = 'staff',
): Expression<SqlBool> {
  const lists = (column: 'coTeacherIds' | 'assistantIds'): Expression<SqlBool> =>
    sql`${eb.ref(`courses.${column}`)} @> ARRAY[${userId}::int]`;
  return eb.or([
    sql<SqlBool>`${eb.ref('courses.teacherId')} = ${userId}`,
    ...(circle === 'owner' ? [] : [lists('coTeacherIds')]),
    ...(circle === 'staff' ? [lists('assistantIds')] : []),
  ]);
}

/** Selected from `courses`, it gives a row for each of `membersOf`. */
export function memberIds(eb: ColumnsOf<'courses'>): RawBuilder<number> {
  const others = sql`${eb.ref('courses.coTeacherIds')} || ${eb.ref('courses.assistantIds')}`;
  return sql`unnest(array_remove(${others} || ${eb.ref('courses.teacherId')}, NULL))`;
}

/** `mayBuild` as a condition on `courses`. */
export function builtBy(eb: ColumnsOf<'courses'>, actor: Actor): Expression<SqlBool> {
  return actor.role === 'teacher' ? hasMember(eb, actor.id, 'builders') : sql.lit(actor.hasAdminPowers);
}

/** `isOnStaff` as a condition on `courses`. */
export function staffedBy(eb: ColumnsOf<'courses'>, actor: Actor): Expression<SqlBool> {
  if (actor.hasAdminPowers) return sql.lit(true);
  const isMember = hasMember(eb, actor.id);
  // A teacher who became a student is still named as the owner of their deleted courses.
  return actor.role === 'teacher'
    ? isMember
    : eb.and([isMember, eb('courses.teacherId', 'is distinct from', actor.id)]);
}
