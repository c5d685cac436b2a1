import { Injectable } from '@nestjs/common';
import { DatabaseService, inBatches, isAmong, matchesSearch, paginate, type Select } from '../../../platform';
import { EntitlementsService, isInAudience, PathService, type MarkedStep } from '../../access';
import { EnrollmentsService } from '../../enrollments';
import { presentPerson } from '../../users';
import { gradebookErrors } from './gradebook.errors';
import type { GradebookQuery } from './gradebook.requests';
import type {
  GradebookColumnResponse as Column,
  GradebookResponse,
  GradebookRowResponse as GradebookRow,
  StudentGradesResponse,
} from './gradebook.responses';

/** How many students' paths are in memory at once during an export. */
const EXPORTED_AT_ONCE = 50;

function averageOf(steps: MarkedStep[]): number | null {
  const scores = steps.flatMap(({ score, isExcused }) => (score === null || isExcused ? [] : score));
  return scores.length === 0 ? null : Math.round(scores.reduce((sum, score) => sum + score) / scores.length);
}

/** Every student of a course against every item. It checks nobody's rights. */
@Injectable()
export class GradebookService {
  constructor(
    private readonly database: DatabaseService,
    private readonly enrollments: EnrollmentsService,
    private readonly entitlements: EntitlementsService,
    private readonly path: PathService,
  ) {}

  async page(courseId: number, query: GradebookQuery): Promise<GradebookResponse> {
    const columns = await this.columns(courseId, query);
    const byName = this.students(courseId, query).orderBy('firstName').orderBy('lastName').orderBy('users.id');
    const { items, total } = await paginate(byName, query);
    return { columns, items: await this.rows(courseId, items, columns), total };
  }

  async ofStudent(courseId: number, userId: number): Promise<StudentGradesResponse> {
    const columns = await this.columns(courseId, {});
    const [row] = await this.rows(
      courseId,
      await this.students(courseId, {}).where('users.id', '=', userId).execute(),
      columns,
    );
    if (!row) throw gradebookErrors.NOT_IN_GRADEBOOK();
    const own = new Set(row.grades.map(({ itemId }) => itemId));
    return { ...row, columns: columns.filter(({ id }) => own.has(id)) };
  }

  async *everyRow(courseId: number, query: GradebookQuery, columns: Column[]): AsyncIterable<GradebookRow[]> {
    for await (const batch of inBatches(this.students(courseId, query), 'users.id'))
      for (let first = 0; first < batch.length; first += EXPORTED_AT_ONCE)
        yield await this.rows(courseId, batch.slice(first, first + EXPORTED_AT_ONCE), columns);
  }

  /** The published items in order. Choosing an intake leaves out the other intakes' classes. */
  columns(courseId: number, { intakeId, kind }: GradebookQuery): Promise<Column[]> {
    let items = this.database.kysely
      .selectFrom('courseItems as item')
      .leftJoin('intakes', 'intakes.id', 'item.intakeId')
      .select(['item.id', 'kind', 'subjectId', 'title', 'titleAr', 'isRequired', 'item.startsAt'])
      .select('intakes.name as intakeName')
      .where('item.courseId', '=', courseId)
      .where('isPublished', 'is', true)
      .orderBy('position');
    if (kind) items = items.where('kind', '=', kind);
    if (intakeId) items = items.where((eb) => eb('intakeId', 'is', null).or('intakeId', '=', intakeId));
    return items.execute();
  }

  /** Those whose term of access has ended stay. Those who were refunded do not. */
  students(courseId: number, { q, intakeId }: GradebookQuery): Select<'enrollments' | 'users', { id: number }> {
    return this.enrollments
      .kept()
      .innerJoin('users', 'users.id', 'enrollments.userId')
      .select('users.id')
      .where('enrollments.courseId', '=', courseId)
      .where('users.deletedAt', 'is', null)
      .where((eb) => matchesSearch(eb.ref('users.searchText'), q))
      .where((eb) => isInAudience(eb.ref('users.id'), intakeId ?? null));
  }

  private async rows(courseId: number, students: { id: number }[], columns: Column[]): Promise<GradebookRow[]> {
    if (students.length === 0) return [];
    const ids = students.map(({ id }) => id);
    const people = await this.database.kysely
      .selectFrom('users')
      .leftJoin('intakeMembers as member', (join) =>
        join.onRef('member.userId', '=', 'users.id').on('member.courseId', '=', courseId),
      )
      .leftJoin('intakes', 'intakes.id', 'member.intakeId')
      .leftJoin('certificates', (join) =>
        join
          .onRef('certificates.userId', '=', 'users.id')
          .on('certificates.courseId', '=', courseId)
          .on('certificates.revokedAt', 'is', null),
      )
      .select(['users.id', 'firstName', 'lastName', 'avatarUrl', 'email'])
      .select(['intakes.name as intakeName', 'certificates.code as certificateCode'])
      .where((eb) => isAmong(eb.ref('users.id'), ids))
      .execute();
    const holders = await this.entitlements.holdersAmong(ids, courseId);
    const paths = await this.path.ofMany({ id: courseId }, ids);
    // Counted now, because the stored progress of an ended enrolment is not kept up to date.
    const tallies = new Map((await this.path.tally(courseId, ids)).map((tally) => [tally.userId, tally]));
    const shown = new Set(columns.map(({ id }) => id));
    return people
      .sort((one, other) => ids.indexOf(one.id) - ids.indexOf(other.id))
      .map((person) => {
        const { id, email, intakeName, certificateCode } = person;
        const [steps, tally] = [paths.get(id) ?? [], tallies.get(id)];
        return {
          id,
          student: { ...presentPerson(person), email },
          intakeName,
          hasAccess: holders.has(id),
          progress: tally?.progress ?? 0,
          averageScore: averageOf(steps),
          classesAttended: tally?.attendance.attended ?? 0,
          classes: tally?.attendance.classes ?? 0,
          certificateCode,
          grades: steps
            .filter((step) => shown.has(step.id) && (step.isExpected || step.isDone))
            .map(({ id: itemId, state, score, isLate, workId }) => ({ itemId, state, score, isLate, workId })),
        };
      });
  }
}
