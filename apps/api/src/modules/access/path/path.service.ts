import {
  classesNeeded,
  courseProgress,
  locksOf,
  type ItemKind,
  type ItemState,
  type LockableItem,
  type Lock,
} from '@mirqat/domain';
import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { sql, type Expression, type RawBuilder } from 'kysely';
import { ClockService, DatabaseService, prepareQuery, Registry, type Actor } from '../../../platform';
import { isOnStaff, itemErrors, ItemsService, type Course, type CourseItem } from '../../courses';
import { accessErrors } from '../access.errors';
import type { ItemSubjects, Standing } from './item-kind';
import { pathOf, starts, steps as stepsQuery, tallies, type Students } from './path.queries';

const KINDS: ItemKind[] = ['lesson', 'quiz', 'assignment', 'live'];

/** A published item as one student has it. */
export interface Step
  extends
    LockableItem,
    Pick<CourseItem, 'kind' | 'subjectId' | 'sectionId' | 'title' | 'titleAr' | 'startsAt' | 'isRequired'> {
  isExcused: boolean;
  lock: Lock | null;
}

export type MarkedStep = Step & Pick<Standing, 'state' | 'score' | 'isLate'> & { workId: number | null };

/** How far a student is from the certificate. */
export interface Tally {
  userId: number;
  progress: number;
  /** Not the same as 100: a hidden item and attendance are left out of progress, and are still required. */
  hasDoneAll: boolean;
  /** They have done all, and their intake has begun. */
  isFinished: boolean;
  waitsForHidden: boolean;
  attendance: { attended: number; classes: number; needed: number };
  /** Of the curriculum, read in the same statement as the counts. */
  version: number;
}

const STARTS = prepareQuery(starts);

export function lockError({ reason }: Lock): Error {
  if (reason === 'previous') return accessErrors.ITEM_WAITS_FOR_PREVIOUS();
  return reason === 'intake' ? accessErrors.ITEM_WAITS_FOR_INTAKE() : accessErrors.ITEM_NOT_OPEN_YET();
}

/** A course's one sequence as each student has it: what is done, what is locked, and what is left. */
@Injectable()
export class PathService implements OnApplicationBootstrap {
  readonly kinds = new Registry<Record<ItemKind, ItemSubjects>>('kind of item', KINDS);

  private readonly path = prepareQuery((kysely, students: Students) => pathOf(kysely, students, this.registered()));
  private readonly tallies = prepareQuery((kysely, students: Students) => tallies(kysely, students, this.registered()));

  constructor(
    private readonly database: DatabaseService,
    private readonly items: ItemsService,
    private readonly clock: ClockService,
  ) {}

  onApplicationBootstrap(): void {
    this.kinds.requireAll();
  }

  /** Their intake's first day, or else when they first got the course. Null for someone who never had it. */
  async startOf(courseId: number, userId: number): Promise<Date | null> {
    return (await this.database.run(STARTS, { courseId, userIds: [userId] }))[0]?.start ?? null;
  }

  /** Someone who never had the course starts with their trial, or else now. */
  async of(course: Pick<Course, 'id'>, userId: number, trialStart?: Date): Promise<Step[]> {
    return (await this.stepsOf(course.id, [userId], trialStart)).get(userId) ?? [];
  }

  /** Each student's items with their states and marks, by the student's id. */
  async ofMany(course: Pick<Course, 'id'>, userIds: number[]): Promise<Map<number, MarkedStep[]>> {
    const paths = await this.stepsOf(course.id, userIds);
    const all = [...paths.values()].flat();
    const standings = new Map<string, Standing>();
    for (const [kind, subjects] of this.registered()) {
      const subjectIds = [...new Set(all.flatMap((step) => (step.kind === kind ? step.subjectId : [])))];
      for (const standing of subjectIds.length > 0 ? await subjects.standings(userIds, subjectIds) : [])
        standings.set(`${standing.userId} ${kind} ${standing.subjectId}`, standing);
    }
    const mark = (userId: number, step: Step): MarkedStep => {
      const standing = standings.get(`${userId} ${step.kind} ${step.subjectId}`);
      return {
        ...step,
        state: this.stateOf(step, standing),
        score: standing?.score ?? null,
        isLate: standing?.isLate ?? false,
        workId: standing?.workId ?? null,
      };
    };
    return new Map([...paths].map(([userId, steps]) => [userId, steps.map((step) => mark(userId, step))]));
  }

  async tally(courseId: number, userIds: number[]): Promise<Tally[]> {
    const rows = await this.database.run(this.tallies, { courseId, userIds });
    return rows.map((row) => {
      const { userId, version, required, done, hidden, classes, attended, intakeStart } = row;
      // Someone who had the course before it ran in intakes may have no class that they could attend.
      const hasNoClasses = row.hasIntakes && intakeStart === null && classes === 0;
      const needed = hasNoClasses ? 0 : classesNeeded(row.minAttendance, classes);
      const hasDoneAll = required + needed > 0 && done === required && hidden === 0 && attended >= needed;
      // Someone who comes from an earlier intake may have done all but the classes, which this one has yet to schedule.
      const hasBegun = intakeStart === null || intakeStart <= this.clock.now();
      return {
        userId,
        version,
        // A course of live classes alone is measured by them.
        progress: required > 0 ? courseProgress(done, required) : courseProgress(Math.min(attended, needed), needed),
        hasDoneAll,
        isFinished: hasDoneAll && hasBegun,
        waitsForHidden: hidden > 0,
        attendance: { attended, classes, needed },
      };
    });
  }

  /** Refuses an item that is locked, or is another intake's. Whether it is published is its own module's question. */
  async requireOpen(actor: Actor, course: Course, kind: ItemKind, subjectId: number): Promise<void> {
    if (isOnStaff(course, actor)) return;
    const steps = await this.of(course, actor.id);
    const step = steps.find((candidate) => candidate.kind === kind && candidate.subjectId === subjectId);
    if (step?.lock) throw lockError(step.lock);
    if (!step && (await this.items.find(kind, subjectId))?.intakeId) throw itemErrors.ITEM_NOT_FOUND();
  }

  /** Selects those of some students of whom an item is expected. */
  expectedAt(
    courseId: number,
    kind: ItemKind,
    subjectId: number,
    userIds: RawBuilder<number[]>,
  ): Expression<{ userId: number }> {
    const { kysely } = this.database;
    const own = stepsQuery(kysely, { courseId: sql.val(courseId), userIds }, this.registered())
      .where('item.kind', '=', kind)
      .where('item.subjectId', '=', subjectId);
    return kysely.selectFrom(own.as('step')).select('step.userId').where('isExpected', 'is', true);
  }

  registered(): [ItemKind, ItemSubjects][] {
    return KINDS.map((kind) => [kind, this.kinds.get(kind)]);
  }

  private stateOf({ isExcused, isDone, isExpected, endsAt }: Step, standing: Standing | undefined): ItemState {
    if (isDone) return isExcused ? 'excused' : 'done';
    if (endsAt && endsAt <= this.clock.now()) return isExpected ? (standing?.state ?? 'missed') : 'new';
    return standing?.state ?? 'new';
  }

  private async stepsOf(courseId: number, userIds: number[], trialStart?: Date): Promise<Map<number, Step[]>> {
    const now = this.clock.now();
    const rows = await this.database.run(this.path, { courseId, userIds });
    const byStudent = new Map(userIds.map((userId): [number, typeof rows] => [userId, []]));
    for (const row of rows) byStudent.get(row.userId)?.push(row);
    return new Map(
      [...byStudent].map(([userId, own]) => {
        const start = { at: own[0]?.start ?? trialStart ?? now, isOfIntake: Boolean(own[0]?.studentIntakeId) };
        const locks = locksOf(own, start, now);
        const steps = own.map((row) => ({
          ...row,
          isRequired: row.isRequired && (row.isExpected || row.isDone),
          lock: locks.get(row.id) ?? null,
        }));
        return [userId, steps];
      }),
    );
  }
}
