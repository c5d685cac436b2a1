import { Injectable } from '@nestjs/common';
import {
  countRows,
  DatabaseService,
  EventsService,
  Transactional,
  unguessableCode,
  type Actor,
} from '../../../platform';
import { EntitlementsService, ExemptionsService, PathService } from '../../access';
import { AuditService } from '../../audit';
import { CourseItem, CoursesService, itemErrors } from '../../courses';
import { ProgressOutdated } from '../../enrollments';
import { NotificationsService } from '../../notifications';
import { gradebookErrors } from './gradebook.errors';
import { exemptionNotification } from './gradebook.notifications';
import { GradebookService } from './gradebook.service';

/** The staff excuse a student from an item, which then counts as done, or undo that. */
@Injectable()
export class ExcusingService {
  constructor(
    private readonly database: DatabaseService,
    private readonly courses: CoursesService,
    private readonly gradebook: GradebookService,
    private readonly path: PathService,
    private readonly exemptions: ExemptionsService,
    private readonly entitlements: EntitlementsService,
    private readonly audit: AuditService,
    private readonly notifications: NotificationsService,
    private readonly events: EventsService,
  ) {}

  /** It is safe to repeat. Undoing it takes back no certificate. */
  @Transactional()
  async set(member: Actor, courseId: number, userId: number, itemId: number, isExcused: boolean): Promise<void> {
    const course = await this.courses.getStaffed(member, courseId);
    await this.courses.lock(courseId);
    const student = this.gradebook.students(courseId, {}).where('users.id', '=', userId);
    if ((await countRows(student)) === 0) throw gradebookErrors.NOT_IN_GRADEBOOK();
    if (isExcused && userId === member.id) throw gradebookErrors.CANNOT_EXCUSE_SELF();
    const item = await this.database.tx.findOneBy(CourseItem, { id: itemId, courseId });
    const isOnPath = (await this.path.of(course, userId)).some(({ id }) => id === itemId);
    if (!item || (isExcused && !isOnPath)) throw itemErrors.ITEM_NOT_FOUND();
    if (!(await this.exemptions.set(userId, itemId, isExcused))) return;
    const action = isExcused ? 'user.excused' : 'user.exemption_undone';
    await this.audit.record(member, action, userId, { courseId, title: item.titleAr });
    const news = exemptionNotification(course, item, isExcused);
    if (await this.entitlements.holds(userId, courseId))
      await this.notifications.notify(userId, `exemption:${unguessableCode()}`, news);
    await this.events.publish(new ProgressOutdated(userId, courseId));
  }
}
