import { Injectable } from '@nestjs/common';
import { In, IsNull } from 'typeorm';
import { DatabaseService } from '../../../platform';
import { NotificationsService, type NotificationContent } from '../../notifications';
import { User } from '../../users';
import { membersOf, type StaffCircle, type Staffed } from './course-roles';

/** Tells a course's staff of work that waits for them. */
@Injectable()
export class StaffNoticesService {
  constructor(
    private readonly database: DatabaseService,
    private readonly notifications: NotificationsService,
  ) {}

  /** The message links to a `/teacher/…` page. With nobody to tell, the admins are told, and open it in the console. */
  async notify(course: Staffed, cause: string, message: NotificationContent, circle?: StaffCircle): Promise<void> {
    const ids = await this.activeMembersOf(course, circle);
    for (const id of ids) await this.notifications.notify(id, cause, message);
    if (ids.length === 0) await this.notifications.notifyAdmins(cause, message);
  }

  /** Those who can sign in, the owner first. A suspended person must not go on reading students' words by e-mail. */
  async activeMembersOf(course: Staffed, circle?: StaffCircle): Promise<number[]> {
    const ids = membersOf(course, circle);
    const active = await this.database.tx.find(User, {
      select: { id: true, role: true },
      where: { id: In(ids), suspendedAt: IsNull(), deletedAt: IsNull() },
    });
    return ids.filter((id) =>
      active.some((user) => user.id === id && (user.role === 'teacher' || course.assistantIds.includes(id))),
    );
  }
}
