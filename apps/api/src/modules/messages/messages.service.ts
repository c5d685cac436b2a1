import { randomUUID } from 'node:crypto';
import { NO_COURSE, searchDocument } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { IsNull, LessThanOrEqual } from 'typeorm';
import {
  ClockService,
  DatabaseService,
  RateLimitsService,
  Transactional,
  type Actor,
  type RateLimit,
} from '../../platform';
import { AccessService, manages } from '../access';
import { CoursesService, hasMember, hasTeam, membersOf, StaffNoticesService } from '../courses';
import { EnrollmentsService } from '../enrollments';
import { NotificationsService } from '../notifications';
import { MailboxesService } from './mailboxes.service';
import { DirectMessage } from './messages.entities';
import { messageErrors } from './messages.errors';
import type { SendMessageRequest, WriteMessageRequest } from './messages.requests';
import { messageNotification } from './messages.notifications';

type Pair = Pick<DirectMessage, 'teacherId' | 'studentId' | 'courseId'>;
type Draft = Pair & WriteMessageRequest & Pick<DirectMessage, 'isShared'> & Partial<Pick<DirectMessage, 'thread'>>;

/** For each sender. */
const MESSAGES: RateLimit = { name: 'messages', attempts: 120, perSeconds: 10 * 60 };

/** Writes messages, only ever between one of a course's staff and someone who has that course. */
@Injectable()
export class MessagesService {
  constructor(
    private readonly database: DatabaseService,
    private readonly enrollments: EnrollmentsService,
    private readonly access: AccessService,
    private readonly courses: CoursesService,
    private readonly staff: StaffNoticesService,
    private readonly mailboxes: MailboxesService,
    private readonly notifications: NotificationsService,
    private readonly limits: RateLimitsService,
    private readonly clock: ClockService,
  ) {}

  async writeToStudent(
    teacher: Actor,
    { recipientId, courseId, ...words }: SendMessageRequest,
  ): Promise<DirectMessage> {
    const pair = {
      teacherId: teacher.id,
      studentId: recipientId,
      courseId: courseId === NO_COURSE ? null : (courseId ?? null),
    };
    if (recipientId === teacher.id || !(await this.teaches({ ...pair, courseId: null })))
      throw messageErrors.NOT_YOUR_STUDENT();
    if (!(await this.teaches(pair))) throw messageErrors.NOT_IN_THAT_COURSE();
    const isShared = pair.courseId !== null && hasTeam(await this.courses.get(pair.courseId));
    return this.send(teacher, { ...pair, ...words, isShared }, [recipientId]);
  }

  async writeToTeacher(student: Actor, courseId: number, words: WriteMessageRequest): Promise<DirectMessage> {
    const course = await this.access.requireWholeCourse(student, courseId);
    if (manages(student, course)) throw messageErrors.MESSAGES_FROM_STUDENTS();
    const isShared = hasTeam(course);
    const told = isShared ? await this.staff.activeMembersOf(course) : membersOf(course);
    const pair = told[0] !== undefined && { teacherId: told[0], studentId: student.id, courseId };
    if (!pair || !(await this.teaches(pair))) throw messageErrors.NO_TEACHER_TO_WRITE_TO();
    return this.send(student, { ...pair, ...words, isShared }, told);
  }

  /** Replying also marks the message that it answers as read. */
  @Transactional()
  async reply(sender: Actor, id: number, content: string): Promise<DirectMessage> {
    const answered = await this.mailboxes.get(sender, id);
    const { studentId, courseId, thread, subject, isShared } = answered;
    const told = sender.id === studentId ? await this.answerersOf(answered) : [studentId];
    const teacherId = sender.id === studentId ? told[0] : sender.id;
    if (teacherId === undefined || !(await this.teaches({ teacherId, studentId, courseId })))
      throw messageErrors.CONVERSATION_CLOSED();
    await this.markRead(sender, id);
    return this.send(sender, { teacherId, studentId, courseId, thread, subject, content, isShared }, told);
  }

  /** Marks what the reader received in the conversation, up to this message: one arriving meanwhile stays unread. */
  async markRead(reader: Actor, id: number): Promise<void> {
    const { thread, studentId } = await this.mailboxes.get(reader, id);
    await this.database.tx.update(
      DirectMessage,
      { thread, id: LessThanOrEqual(id), isFromTeacher: reader.id === studentId, readAt: IsNull() },
      { readAt: this.clock.now() },
    );
  }

  /** Their students keep what they themselves wrote. */
  async removeWrittenByTeacher(teacherId: number): Promise<void> {
    await this.database.tx.delete(DirectMessage, { teacherId, isFromTeacher: true });
  }

  /** A student's reply goes to whoever of the staff they are answering, and to all of them if there is no such person. */
  private async answerersOf({ isShared, isFromTeacher, course, teacherId }: DirectMessage): Promise<number[]> {
    if (!isShared || !course) return [teacherId];
    const members = await this.staff.activeMembersOf(course);
    return isFromTeacher && members.includes(teacherId) ? [teacherId] : members;
  }

  @Transactional()
  private async send(
    sender: Actor,
    { thread = randomUUID(), ...draft }: Draft,
    told: number[],
  ): Promise<DirectMessage> {
    await this.limits.spend(MESSAGES, sender.id);
    const isFromTeacher = sender.id === draft.teacherId;
    const { id } = await this.database.tx.save(
      this.database.tx.create(DirectMessage, {
        ...draft,
        thread,
        isFromTeacher,
        searchText: searchDocument(draft.subject, draft.content),
        sentAt: this.clock.now(),
      }),
    );
    const message = await this.mailboxes.get(sender, id);
    for (const userId of told) await this.notifications.notify(userId, `message:${id}`, messageNotification(message));
    return message;
  }

  /** Whether the student has that course, with the teacher on its staff, or any such course when `courseId` is null. */
  private async teaches({ teacherId, studentId, courseId }: Pair): Promise<boolean> {
    let shared = this.enrollments
      .current()
      .innerJoin('courses', 'courses.id', 'enrollments.courseId')
      .innerJoin('users as teacher', (join) => join.on('teacher.id', '=', teacherId))
      .innerJoin('users as student', 'student.id', 'enrollments.userId')
      .select('courses.id')
      .where((eb) => hasMember(eb, teacherId))
      .where((eb) => eb('teacher.role', '=', 'teacher').or('courses.teacherId', 'is distinct from', teacherId))
      .where('teacher.deletedAt', 'is', null)
      .where('student.id', '=', studentId)
      .where('student.deletedAt', 'is', null);
    if (courseId !== null) shared = shared.where('courses.id', '=', courseId);
    return (await shared.limit(1).executeTakeFirst()) !== undefined;
  }
}
