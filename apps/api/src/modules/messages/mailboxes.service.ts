import { Injectable } from '@nestjs/common';
import { sql } from 'kysely';
import {
  arrayOf,
  DatabaseService,
  foundFirst,
  isAmong,
  matchesSearch,
  paginate,
  paginateMatches,
  type Actor,
  type Page,
  type PageQuery,
  type Select,
} from '../../platform';
import { hasMember, membersOf, type Course } from '../courses';
import { EnrollmentsService } from '../enrollments';
import { User } from '../users';
import { DirectMessage } from './messages.entities';
import { messageErrors } from './messages.errors';
import type { MessageListQuery, RecipientListQuery, TeacherMessageListQuery } from './messages.requests';

type Side = 'teacher' | 'student';
type MessageIds = Select<'messages', { id: number }>;

const DETAILS = { teacher: true, student: true, course: true };

function readersOf({ isShared, course, teacherId, studentId }: DirectMessage): number[] {
  return [studentId, ...(isShared && course ? membersOf(course) : [teacherId])];
}

/** Reads messages. Each is seen by the two people that it is between, or if shared by its student and the course's staff. Never by an admin. */
@Injectable()
export class MailboxesService {
  constructor(
    private readonly database: DatabaseService,
    private readonly enrollments: EnrollmentsService,
  ) {}

  async get(reader: Actor, id: number): Promise<DirectMessage> {
    const [message] = await this.database.load(DirectMessage, [{ id }], DETAILS);
    if (!message || !readersOf(message).includes(reader.id)) throw messageErrors.MESSAGE_NOT_FOUND();
    return message;
  }

  async thread(reader: Actor, id: number, query: PageQuery): Promise<Page<DirectMessage>> {
    const { thread } = await this.get(reader, id);
    return this.newestFirst(this.messageIds().where('thread', '=', thread), query);
  }

  /** A course's messages include those that its teacher wrote without naming a course. */
  ofStudent(student: Actor, query: MessageListQuery, course?: Course): Promise<Page<DirectMessage>> {
    let messages = this.mailbox('student', student, query);
    if (course) {
      messages = messages.where((eb) =>
        eb('courseId', '=', course.id).or(eb('courseId', 'is', null).and('teacherId', '=', course.teacherId)),
      );
    }
    return this.newestFirst(messages, query);
  }

  /** The copies of announcements are left out, because they would bury everything else. */
  ofTeacher(teacher: Actor, query: TeacherMessageListQuery): Promise<Page<DirectMessage>> {
    let messages = this.mailbox('teacher', teacher, query).where('announcementId', 'is', null);
    if (query.courseId) messages = messages.where('courseId', '=', query.courseId);
    if (query.q) {
      // A conversation is found by anything that was said in it.
      const scope = query.latest ? 'thread' : 'id';
      messages = messages.where((eb) =>
        eb.exists(
          eb
            .selectFrom('messages as said')
            .innerJoin('users as student', 'student.id', 'said.studentId')
            .select('said.id')
            .whereRef(`said.${scope}`, '=', `messages.${scope}`)
            .where((row) =>
              matchesSearch(sql`(${row.ref('said.searchText')} || ${row.ref('student.searchText')})`, query.q),
            ),
        ),
      );
    }
    return this.newestFirst(messages, query);
  }

  /** The teacher's own students, by name. */
  async recipients(teacher: Actor, query: RecipientListQuery): Promise<Page<User>> {
    const { kysely } = this.database;
    let studentIds = this.enrollments
      .current()
      .innerJoin('courses', 'courses.id', 'enrollments.courseId')
      .select('enrollments.userId')
      .where((eb) => hasMember(eb, teacher.id));
    if (query.courseId) studentIds = studentIds.where('courses.id', '=', query.courseId);
    const students = kysely
      .selectFrom('users')
      .select('id')
      .where('id', 'in', foundFirst(studentIds))
      .where('deletedAt', 'is', null)
      .where((eb) => matchesSearch(eb.ref('searchText'), query.q))
      .orderBy('firstName')
      .orderBy('lastName')
      .orderBy('id');
    return this.database.loadPage(User, await paginateMatches(kysely, students, query));
  }

  private mailbox(side: Side, owner: Actor, { latest, unread }: MessageListQuery): MessageIds {
    let messages = side === 'student' ? this.messageIds().where('studentId', '=', owner.id) : this.reaching(owner);
    if (unread) messages = messages.where('isFromTeacher', '=', side === 'student').where('readAt', 'is', null);
    if (!latest) return messages;
    return messages.where((eb) =>
      eb.not(
        eb.exists(
          eb
            .selectFrom('messages as later')
            .select('later.id')
            .whereRef('later.thread', '=', 'messages.thread')
            .whereRef('later.id', '>', 'messages.id'),
        ),
      ),
    );
  }

  private reaching({ id }: Actor): MessageIds {
    const staffed = this.database.kysely
      .selectFrom('courses')
      .select('courses.id')
      .where((eb) => hasMember(eb, id));
    return this.messageIds().where((eb) =>
      eb.or([
        eb.and([eb.not('isShared'), eb('teacherId', '=', id)]),
        eb.and([eb.ref('isShared'), isAmong(eb.ref('courseId'), arrayOf(staffed))]),
      ]),
    );
  }

  private messageIds(): MessageIds {
    return this.database.kysely.selectFrom('messages').select('id');
  }

  private async newestFirst(messages: MessageIds, query: PageQuery): Promise<Page<DirectMessage>> {
    return this.database.loadPage(DirectMessage, await paginate(messages.orderBy('id', 'desc'), query), DETAILS);
  }
}
