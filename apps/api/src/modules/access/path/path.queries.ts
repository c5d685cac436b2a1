/* eslint-disable @typescript-eslint/explicit-function-return-type -- Kysely infers the rows from the columns. */
import type { ItemKind } from '@mirqat/domain';
import { sql, type Expression, type SqlBool } from 'kysely';
import { ofAnyLength, type Placeholders, type Queries } from '../../../platform';
import type { ItemSubjects } from './item-kind';

export type Students = Placeholders<{ courseId: number; userIds: number[] }>;
type Kinds = [ItemKind, ItemSubjects][];

/** Each student with their intake and their start. Someone who never had the course has no start. */
export function starts(kysely: Queries, { courseId, userIds }: Students) {
  return kysely
    .selectFrom(kysely.selectNoFrom(sql<number>`unnest(${ofAnyLength(userIds)})`.as('userId')).as('given'))
    .leftJoin('intakeMembers as member', (join) =>
      join.onRef('member.userId', '=', 'given.userId').on('member.courseId', '=', courseId),
    )
    .leftJoin('intakes', 'intakes.id', 'member.intakeId')
    .select(['given.userId', 'member.intakeId', 'member.joinedAt', 'intakes.endsAt as leavesAt'])
    .select((eb) => {
      const granted = eb
        .selectFrom('entitlements')
        .select(({ fn }) => fn.min<Date | null>('startedAt').as('first'))
        .whereRef('entitlements.userId', '=', 'given.userId')
        .where('entitlements.courseId', '=', courseId)
        .where('revokedAt', 'is', null);
      return eb.fn<Date | null>('coalesce', ['intakes.startsAt', granted]).as('start');
    });
}

function isDone(
  kysely: Queries,
  kinds: Kinds,
  of: Record<'userId' | 'subjectId', Expression<number>>,
  kind: Expression<ItemKind>,
) {
  const cases = kinds.map(
    ([name, subjects]) => sql`WHEN ${sql.lit(name)} THEN ${subjects.isDone(kysely, of.userId, of.subjectId)}`,
  );
  return sql<SqlBool>`CASE ${kind} ${sql.join(cases, sql` `)} ELSE FALSE END`;
}

/**
 * A row for each student and each item that is theirs, hidden ones included. `isExpected` is false for a live class that
 * was held before their time or after their intake's, which they cannot be asked to attend.
 */
export function steps(kysely: Queries, students: Students, kinds: Kinds) {
  return (
    kysely
      // The offsets make PostgreSQL work out each column once, however often it is used.
      .selectFrom(starts(kysely, students).offset(sql.lit(0)).as('student'))
      .innerJoin('courseItems as item', (join) =>
        join
          .on('item.courseId', '=', students.courseId)
          .on((eb) => eb('item.intakeId', 'is', null).or('item.intakeId', '=', eb.ref('student.intakeId'))),
      )
      .leftJoin('itemExemptions as exemption', (join) =>
        join.onRef('exemption.itemId', '=', 'item.id').onRef('exemption.userId', '=', 'student.userId'),
      )
      .select(['student.userId', 'student.start', 'student.intakeId as studentIntakeId'])
      .select(['item.id', 'item.kind', 'item.isPublished', 'item.isRequired'])
      .select((eb) => {
        const of = { userId: eb.ref('student.userId'), subjectId: eb.ref('item.subjectId') };
        const isExcused = eb('exemption.itemId', 'is not', null);
        const isInTheirTime = eb.and([
          eb('item.endsAt', '>', eb.ref('student.start')),
          eb('student.leavesAt', 'is', null).or('item.startsAt', '<', eb.ref('student.leavesAt')),
        ]);
        const isExpected = eb.and([
          eb('student.joinedAt', 'is', null).or('item.endsAt', '>', eb.ref('student.joinedAt')),
          eb.or([eb('item.intakeId', 'is not', null), isInTheirTime]),
        ]);
        return [
          isExcused.$castTo<boolean>().as('isExcused'),
          eb
            .or([isExcused, isDone(kysely, kinds, of, eb.ref('item.kind'))])
            .$castTo<boolean>()
            .as('isDone'),
          eb
            .fn<boolean>('coalesce', [eb.or([eb('item.endsAt', 'is', null), isExpected]), eb.lit(true)])
            .as('isExpected'),
        ];
      })
      // This is `isInCourse` as a condition.
      .where((eb) =>
        eb('item.wasPublished', 'is', true).or(eb('item.isRequired', 'is', true).and('item.kind', '<>', 'lesson')),
      )
      .offset(sql.lit(0))
  );
}

/** The published items in order, with all that their locks depend on. */
export function pathOf(kysely: Queries, students: Students, kinds: Kinds) {
  return steps(kysely, students, kinds)
    .leftJoin('intakeReleases as release', (join) =>
      join.onRef('release.itemId', '=', 'item.id').onRef('release.intakeId', '=', 'student.intakeId'),
    )
    .select(['item.subjectId', 'item.sectionId', 'item.title', 'item.titleAr', 'item.startsAt', 'item.endsAt'])
    .select(['item.isPreview', 'item.waitsForPrevious', 'item.opensAt', 'item.opensAfterDays'])
    .select('release.opensAt as releasedAt')
    .where('item.isPublished', 'is', true)
    .orderBy('item.position');
}

/** What each student has done of what counts, with the version of the curriculum that was counted. */
export function tallies(kysely: Queries, students: Students, kinds: Kinds) {
  const counted = steps(kysely, students, kinds).where((eb) =>
    eb('item.isRequired', 'is', true).or('item.kind', '=', 'live'),
  );
  return kysely
    .selectFrom(kysely.selectNoFrom(sql<number>`unnest(${ofAnyLength(students.userIds)})`.as('userId')).as('asked'))
    .innerJoin('courses', (join) => join.on('courses.id', '=', students.courseId))
    .leftJoin(counted.as('step'), (join) =>
      join.onRef('step.userId', '=', 'asked.userId').on((eb) => eb.or([eb.ref('isExpected'), eb.ref('isDone')])),
    )
    .select(['asked.userId', 'curriculumVersion as version', 'minAttendance', 'hasIntakes'])
    .select((eb) => {
      const count = (...conditions: Expression<SqlBool | null>[]) =>
        eb.fn.countAll<number>().filterWhere(eb.and(conditions.map((condition) => eb(condition, 'is', true))));
      const [isRequired, isPublished, done] = [eb.ref('isRequired'), eb.ref('isPublished'), eb.ref('isDone')];
      const isClass = eb('kind', '=', 'live');
      return [
        count(isRequired, isPublished).as('required'),
        count(isRequired, isPublished, done).as('done'),
        count(isRequired, eb('isPublished', 'is', false), eb('isDone', 'is', false)).as('hidden'),
        count(isClass).as('classes'),
        count(isClass, done).as('attended'),
        eb.fn.max<Date | null>('step.start').filterWhere('studentIntakeId', 'is not', null).as('intakeStart'),
      ];
    })
    .groupBy(['asked.userId', 'courses.id']);
}
