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
import { EnrollmentsService } from '../enrollments';
import { NotificationsService } from '../notifications';
import { MailboxesService } from './mailboxes.service';
import { DirectMessage } from './messages.entities';
import { messageErrors } from './messages.errors';
import type { SendMessageRequest, WriteMessageRequest } from './messages.requests';
import { messageNotification } from './messages.notifications';

type Pair = Pick<DirectMessage, 'teacherId' | 'studentId' | 'courseId'>;
type Draft = Pair & WriteMessageRequest & Partial<Pick<DirectMessage, 'thread'>>;

/** For each sender. */
const MESSAGES: RateLimit = { name: 'messages', attempts: 120, perSeconds: 10 * 60 };

/** Writes messages, only ever between a teacher and someone who owns one of their courses. */
@Injectable()
export class MessagesService {
  constructor(
    private readonly database: DatabaseService,
    private readonly enrollments: EnrollmentsService,
    private readonly access: AccessService,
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
    if (!(await this.teaches({ ...pair, courseId: null }))) throw messageErrors.NOT_YOUR_STUDENT();
    if (!(await this.teaches(pair))) throw messageErrors.NOT_IN_THAT_COURSE();
    return this.send(teacher, { ...pair, ...words });
  }

  async writeToTeacher(student: Actor, courseId: number, words: WriteMessageRequest): Promise<DirectMessage> {
    const course = await this.access.requireWholeCourse(student, courseId);
    if (manages(student, course)) throw messageErrors.MESSAGES_FROM_STUDENTS();
    const pair = course.teacherId !== null && { teacherId: course.teacherId, studentId: student.id, courseId };
    if (!pair || !(await this.teaches(pair))) throw messageErrors.NO_TEACHER_TO_WRITE_TO();
    return this.send(student, { ...pair, ...words });
  }

  /** Replying also marks the message that it answers as read. */
  @Transactional()
  async reply(sender: Actor, id: number, content: string): Promise<DirectMessage> {
    const { teacherId, studentId, courseId, thread, subject } = await this.mailboxes.get(sender, id);
    if (!(await this.teaches({ teacherId, studentId, courseId }))) throw messageErrors.CONVERSATION_CLOSED();
    await this.markRead(sender, id);
    return this.send(sender, { teacherId, studentId, courseId, thread, subject, content });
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

  @Transactional()
  private async send(sender: Actor, { thread = randomUUID(), ...draft }: Draft): Promise<DirectMessage> {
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
    await this.notifications.notify(
      isFromTeacher ? draft.studentId : draft.teacherId,
      `message:${id}`,
      messageNotification(message),
    );
    return message;
  }

  /** Whether the student has that course of the teacher's, or any of them when `courseId` is null. */
  private async teaches({ teacherId, studentId, courseId }: Pair): Promise<boolean> {
    let shared = this.enrollments
      .current()
      .innerJoin('courses', 'courses.id', 'enrollments.courseId')
      .innerJoin('users as teacher', 'teacher.id', 'courses.teacherId')
      .innerJoin('users as student', 'student.id', 'enrollments.userId')
      .select('courses.id')
      .where('teacher.id', '=', teacherId)
      .where('teacher.role', '=', 'teacher')
      .where('teacher.deletedAt', 'is', null)
      .where('student.id', '=', studentId)
      .where('student.deletedAt', 'is', null);
    if (courseId !== null) shared = shared.where('courses.id', '=', courseId);
    return (await shared.limit(1).executeTakeFirst()) !== undefined;
  }
}
