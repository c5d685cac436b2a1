import { Injectable } from '@nestjs/common';
import { sql } from 'kysely';
import { DatabaseService, type Row } from '../../../platform';
import { Course } from '../course.entity';
import { IntakeRelease } from './intake-release.entity';
import { Intake } from './intake.entity';

export type IntakeColumns = Omit<Row<'intakes'>, 'id' | 'courseId' | 'createdAt'>;

/** Stores a course's intakes and their release dates. The `intakes` module holds the rules, and locks the course first. */
@Injectable()
export class IntakeRecordsService {
  constructor(private readonly database: DatabaseService) {}

  listOf(courseId: number): Promise<Intake[]> {
    return this.database.tx.find(Intake, { where: { courseId }, order: { startsAt: 'ASC', id: 'ASC' } });
  }

  async add(intake: Omit<Row<'intakes'>, 'id'>): Promise<number> {
    const { tx } = this.database;
    await tx.update(Course, { id: intake.courseId }, { hasIntakes: true });
    return (await tx.save(tx.create(Intake, intake))).id;
  }

  /** Its release dates move with its start. */
  async change({ id, startsAt }: Intake, changes: Partial<IntakeColumns>): Promise<void> {
    await this.database.tx.update(Intake, { id }, changes);
    const movedMs = (changes.startsAt ?? startsAt).getTime() - startsAt.getTime();
    if (movedMs === 0) return;
    await this.database.kysely
      .updateTable('intakeReleases')
      .set((eb) => ({ opensAt: sql`${eb.ref('opensAt')} + make_interval(secs => ${movedMs / 1000})` }))
      .where('intakeId', '=', id)
      .execute();
  }

  /** False if something still refers to it. */
  remove({ id, courseId }: Intake): Promise<boolean> {
    const { tx } = this.database;
    return this.database.deleteUnlessReferred(async () => {
      await tx.delete(Intake, { id });
      await tx.update(Course, { id: courseId }, { hasIntakes: await tx.existsBy(Intake, { courseId }) });
    });
  }

  /** Null gives the item its own date and days back. */
  async release(intakeId: number, itemId: number, opensAt: Date | null): Promise<void> {
    await this.database.tx.delete(IntakeRelease, { intakeId, itemId });
    if (opensAt) await this.database.tx.insert(IntakeRelease, { intakeId, itemId, opensAt });
  }
}
