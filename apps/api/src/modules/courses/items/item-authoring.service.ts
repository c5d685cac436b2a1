import { Injectable } from '@nestjs/common';
import { DatabaseService, givenFields, Transactional, type Actor } from '../../../platform';
import { Course } from '../course.entity';
import { CoursesService } from '../courses.service';
import { mayBuild } from '../staff/course-roles';
import { CourseItem } from './course-item.entity';
import { itemErrors } from './items.errors';
import { ItemsService, type ItemChanges } from './items.service';

type CompletionRules = Partial<Pick<Course, 'minAttendance' | 'mustWatch'>>;

/** The staff's changes to the path that are the same for every kind of item. */
@Injectable()
export class ItemAuthoringService {
  constructor(
    private readonly database: DatabaseService,
    private readonly courses: CoursesService,
    private readonly items: ItemsService,
  ) {}

  async getTaught(teacher: Actor, id: number): Promise<CourseItem> {
    const item = await this.database.tx.findOne(CourseItem, { where: { id }, relations: { course: true } });
    if (!item || !mayBuild(item.course, teacher) || item.course.status === 'archived')
      throw itemErrors.ITEM_NOT_FOUND();
    return item;
  }

  @Transactional()
  async update(teacher: Actor, id: number, changes: ItemChanges): Promise<void> {
    await this.courses.lock((await this.getTaught(teacher, id)).courseId);
    // Read again: it may have changed while this waited for the lock.
    await this.items.change(await this.getTaught(teacher, id), changes);
  }

  @Transactional()
  async setCompletion(teacher: Actor, id: number, changes: CompletionRules): Promise<void> {
    await this.courses.lock(id);
    const before = await this.courses.getTaught(teacher, id);
    const { minAttendance, mustWatch } = { ...before, ...givenFields(changes) };
    await this.database.tx.update(Course, { id }, { minAttendance, mustWatch });
    if (minAttendance !== before.minAttendance) await this.courses.noteCurriculumChange(id);
  }
}
