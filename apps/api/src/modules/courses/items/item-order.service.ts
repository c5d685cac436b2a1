import { Injectable } from '@nestjs/common';
import { sql } from 'kysely';
import { DatabaseService } from '../../../platform';
import { courseErrors } from '../courses.errors';
import { Section } from '../curriculum/section.entity';
import type { CourseItem } from './course-item.entity';

type Seat = Pick<CourseItem, 'id' | 'kind' | 'subjectId' | 'sectionId' | 'position'>;
export type ItemPlace = Partial<Pick<CourseItem, 'position' | 'sectionId'>>;

/**
 * Items are numbered through the whole course, and each section's stand together. Lessons also have numbers among
 * themselves, which routes give and take, so a move of either kind is followed by the other. Call with the course locked.
 */
@Injectable()
export class ItemOrderService {
  constructor(private readonly database: DatabaseService) {}

  /** Given only a section, the item goes to its end. Given only a position, it joins the section that is there. */
  async move({ id, courseId }: CourseItem, { position, sectionId }: ItemPlace): Promise<void> {
    if (sectionId && !(await this.database.tx.existsBy(Section, { id: sectionId, courseId })))
      throw courseErrors.SECTION_NOT_IN_COURSE();
    const seats = await this.seats(courseId);
    const seat = seats.find((candidate) => candidate.id === id);
    if (!seat || (position === undefined && [undefined, seat.sectionId].includes(sectionId))) return;
    const index = Math.min(position ?? Infinity, seats.length) - 1;
    const moved = { ...seat, sectionId: sectionId === undefined ? (seats[index] ?? seat).sectionId : sectionId };
    const arranged = await this.store(courseId, seats.filter((other) => other !== seat).toSpliced(index, 0, moved));
    if (seat.kind === 'lesson') await this.renumberLessons(arranged);
  }

  /** Gives a lesson's item the place that the lesson has been given among the lessons. */
  async followLesson(courseId: number, lessonId: number): Promise<void> {
    const lessons = await this.database.kysely
      .selectFrom('lessons')
      .select(['id', 'sectionId'])
      .where('courseId', '=', courseId)
      .where('deletedAt', 'is', null)
      .orderBy('position')
      .orderBy('id')
      .execute();
    const index = lessons.findIndex(({ id }) => id === lessonId);
    const [lesson, next] = lessons.slice(index);
    const seats = await this.seats(courseId);
    const seat = seats.find(({ kind, subjectId }) => kind === 'lesson' && subjectId === lessonId);
    if (!lesson || !seat) return;
    const others = seats.filter((other) => other !== seat);
    const before = others.findIndex(({ kind, subjectId }) => kind === 'lesson' && subjectId === next?.id);
    await this.store(
      courseId,
      others.toSpliced(before < 0 ? others.length : before, 0, { ...seat, sectionId: lesson.sectionId }),
    );
  }

  /** Closes gaps, and follows sections that have moved. */
  async regroup(courseId: number): Promise<void> {
    await this.store(courseId, await this.seats(courseId));
  }

  private seats(courseId: number): Promise<Seat[]> {
    return this.database.kysely
      .selectFrom('courseItems')
      .select(['id', 'kind', 'subjectId', 'sectionId', 'position'])
      .where('courseId', '=', courseId)
      .orderBy('position')
      .orderBy('id')
      .execute();
  }

  private async store(courseId: number, seats: Seat[]): Promise<Seat[]> {
    const sections = await this.database.tx.findBy(Section, { courseId });
    const ranks = new Map<number | null, number>(sections.map(({ id, position }) => [id, position]));
    const arranged = seats.toSorted((a, b) => (ranks.get(a.sectionId) ?? 0) - (ranks.get(b.sectionId) ?? 0));
    await this.number('courseItems', arranged);
    return arranged;
  }

  private renumberLessons(seats: Seat[]): Promise<void> {
    const lessons = seats.flatMap(({ kind, subjectId: id, sectionId }) => (kind === 'lesson' ? { id, sectionId } : []));
    return this.number('lessons', lessons);
  }

  /** Writes only the rows that change. */
  private async number(table: 'courseItems' | 'lessons', rows: Pick<Seat, 'id' | 'sectionId'>[]): Promise<void> {
    const { kysely } = this.database;
    const given = kysely.selectNoFrom([
      sql<number>`unnest(${rows.map(({ id }) => id)}::int[])`.as('rowId'),
      sql<number | null>`unnest(${rows.map(({ sectionId }) => sectionId)}::int[])`.as('section'),
      sql<number>`generate_series(1, ${rows.length}::int)`.as('place'),
    ]);
    await kysely
      .updateTable(table)
      .from(given.as('given'))
      .set((eb) => ({ position: eb.ref('place'), sectionId: eb.ref('section') }))
      .whereRef('id', '=', 'rowId')
      .where((eb) => eb(eb.refTuple('position', 'sectionId'), 'is distinct from', eb.refTuple('place', 'section')))
      .execute();
  }
}
