import { MAX_SECTIONS, sectionFields } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { DatabaseService, givenFields, isAmong, placeIn, Transactional, type Actor } from '../../../platform';
import { courseErrors } from '../courses.errors';
import { CoursesService } from '../courses.service';
import { CourseItem } from '../items/course-item.entity';
import { ItemOrderService } from '../items/item-order.service';
import { mayBuild } from '../staff/course-roles';
import type { SectionChanges } from './curriculum-changes';
import { LessonOrderService } from './lesson-order.service';
import { Lesson } from './lesson.entity';
import { Section } from './section.entity';
import { assertTitled } from '../titles';

@Injectable()
export class SectionAuthoringService {
  constructor(
    private readonly database: DatabaseService,
    private readonly courses: CoursesService,
    private readonly order: LessonOrderService,
    private readonly itemOrder: ItemOrderService,
  ) {}

  list(courseId: number): Promise<Section[]> {
    return this.database.tx.find(Section, { where: { courseId }, order: { position: 'ASC' } });
  }

  async getTaught(teacher: Actor, id: number): Promise<Section> {
    const section = await this.database.tx.findOne(Section, { where: { id }, relations: { course: true } });
    if (!section || !mayBuild(section.course, teacher) || section.course.status === 'archived')
      throw courseErrors.SECTION_NOT_FOUND();
    return section;
  }

  /** Without a position, the section goes last. */
  @Transactional()
  async create(teacher: Actor, courseId: number, changes: SectionChanges): Promise<Section> {
    await this.courses.lock(courseId);
    await this.courses.getTaught(teacher, courseId);
    const position = (await this.database.tx.countBy(Section, { courseId })) + 1;
    if (position > MAX_SECTIONS) throw courseErrors.TOO_MANY_SECTIONS({ max: MAX_SECTIONS });
    const { id } = await this.database.tx.save(this.database.tx.create(Section, { courseId, position }));
    return this.update(teacher, id, changes);
  }

  /** A section that moves takes its items with it. */
  @Transactional()
  async update(teacher: Actor, id: number, { position, ...titles }: SectionChanges): Promise<Section> {
    const { section, others } = await this.lockTaught(teacher, id);
    const { title, titleAr } = { ...section, ...givenFields(titles) };
    assertTitled({ title, titleAr }, sectionFields.titleAr);
    await this.database.tx.update(Section, { id }, { title, titleAr });
    if (position !== undefined) {
      await this.arrange([...others.slice(0, position - 1), section, ...others.slice(position - 1)]);
      await this.order.regroup(section.courseId);
      await this.itemOrder.regroup(section.courseId);
    }
    return this.database.tx.findOneByOrFail(Section, { id });
  }

  /** Only the heading goes: its items join the section before it, and keep their order. */
  @Transactional()
  async remove(teacher: Actor, id: number): Promise<void> {
    const { section, others } = await this.lockTaught(teacher, id);
    const sectionId = others[section.position - 2]?.id ?? null;
    await this.database.tx.update(Lesson, { sectionId: id }, { sectionId });
    await this.database.tx.update(CourseItem, { sectionId: id }, { sectionId });
    await this.database.tx.delete(Section, { id });
    await this.arrange(others);
  }

  private async arrange(sections: Section[]): Promise<void> {
    const ids = sections.map(({ id }) => id);
    await this.database.kysely
      .updateTable('sections')
      .set((eb) => ({ position: placeIn(ids, eb.ref('id')).$notNull() }))
      .where((eb) => isAmong(eb.ref('id'), ids))
      .execute();
  }

  private async lockTaught(teacher: Actor, id: number): Promise<{ section: Section; others: Section[] }> {
    const { course } = await this.getTaught(teacher, id);
    await this.courses.lock(course.id);
    // Read again: it may have changed while this waited for the lock.
    const sections = await this.list(course.id);
    const section = sections.find((candidate) => candidate.id === id);
    if (!section) throw courseErrors.SECTION_NOT_FOUND();
    return { section, others: sections.filter((other) => other !== section) };
  }
}
