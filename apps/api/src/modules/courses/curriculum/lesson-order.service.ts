import { MAX_ID } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { LessThanOrEqual, Not } from 'typeorm';
import { DatabaseService } from '../../../platform';
import { courseErrors } from '../courses.errors';
import { Lesson } from './lesson.entity';
import { Section } from './section.entity';

export type Place = Partial<Pick<Lesson, 'position' | 'sectionId'>>;

/**
 * Positions run through the whole course, and each section's lessons stand together, so a reader needs only
 * `position` to put lessons in order. Call with the course locked.
 */
@Injectable()
export class LessonOrderService {
  constructor(private readonly database: DatabaseService) {}

  /** Frees a position for a new lesson: the one asked for, else the one after the last. */
  async open(courseId: number, position: number | undefined): Promise<number> {
    if (position === undefined) return (await this.lastPosition(courseId)) + 1;
    if (await this.database.tx.existsBy(Lesson, { courseId, position }))
      await this.shift(courseId, position, MAX_ID, 1);
    return position;
  }

  /**
   * Given only a section, the lesson goes to its end. Given only a position, it joins the section that is there.
   * It answers whether the lesson moved.
   */
  async move(lesson: Lesson, { position, sectionId }: Place): Promise<boolean> {
    const { id, courseId } = lesson;
    const staysInSection = sectionId === undefined || sectionId === lesson.sectionId;
    if (staysInSection && (position ?? lesson.position) === lesson.position) return false;
    if (sectionId && !(await this.database.tx.existsBy(Section, { id: sectionId, courseId })))
      throw courseErrors.SECTION_NOT_IN_COURSE();
    const to = position ?? (await this.lastPosition(courseId));
    const place = { position: to, sectionId: sectionId === undefined ? await this.sectionAt(lesson, to) : sectionId };
    await this.makeRoom(lesson, to);
    await this.database.tx.update(Lesson, { id }, place);
    await this.regroup(courseId);
    return true;
  }

  /** Where a new lesson belongs when no section is named: with the lesson that it displaces, else in the last. */
  async defaultSection(courseId: number, position: number | undefined): Promise<number | null> {
    const displaced = position === undefined ? null : await this.database.tx.findOneBy(Lesson, { courseId, position });
    if (displaced) return displaced.sectionId;
    return (await this.database.tx.findOne(Section, { where: { courseId }, order: { position: 'DESC' } }))?.id ?? null;
  }

  close(lesson: Lesson): Promise<void> {
    return this.makeRoom(lesson, MAX_ID);
  }

  /** Numbers the lessons afresh, section by section. A course with no sections keeps the numbers that it was given. */
  async regroup(courseId: number): Promise<void> {
    if (!(await this.database.tx.existsBy(Section, { courseId }))) return;
    const ranked = this.database.kysely
      .selectFrom('lessons')
      .leftJoin('sections', 'sections.id', 'lessons.sectionId')
      .select(({ fn }) => [
        'lessons.id',
        fn
          .agg<number>('row_number')
          .over((all) =>
            all
              .orderBy('sections.position', (order) => order.asc().nullsFirst())
              .orderBy('lessons.position')
              .orderBy('lessons.id'),
          )
          .as('place'),
      ])
      .where('lessons.courseId', '=', courseId)
      .where('lessons.deletedAt', 'is', null);
    await this.database.kysely
      .updateTable('lessons')
      .from(ranked.as('ranked'))
      .set((eb) => ({ position: eb.ref('ranked.place') }))
      .whereRef('lessons.id', '=', 'ranked.id')
      .whereRef('lessons.position', '<>', 'ranked.place')
      .execute();
  }

  private async lastPosition(courseId: number): Promise<number> {
    return (await this.database.tx.maximum(Lesson, 'position', { courseId })) ?? 0;
  }

  private async sectionAt({ id, courseId, sectionId }: Lesson, position: number): Promise<number | null> {
    const neighbour = await this.database.tx.findOne(Lesson, {
      select: { id: true, sectionId: true },
      where: { courseId, id: Not(id), position: LessThanOrEqual(position) },
      order: { position: 'DESC' },
    });
    return neighbour ? neighbour.sectionId : sectionId;
  }

  /** The lessons that one passes on its way to a new position each step back towards where it was. */
  private makeRoom({ courseId, position: from }: Lesson, to: number): Promise<void> {
    return to < from ? this.shift(courseId, to, from - 1, 1) : this.shift(courseId, from + 1, to, -1);
  }

  /** Moves the lessons from one position to another, both included, by one step. */
  private async shift(courseId: number, first: number, last: number, step: 1 | -1): Promise<void> {
    await this.database.kysely
      .updateTable('lessons')
      .set((eb) => ({ position: eb('position', '+', step) }))
      .where('courseId', '=', courseId)
      .where('deletedAt', 'is', null)
      .where((eb) => eb.between('position', first, last))
      .execute();
  }
}
