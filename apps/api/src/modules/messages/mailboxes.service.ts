import { Injectable } from '@nestjs/common';
import { IsNull, type SelectQueryBuilder } from 'typeorm';
import {
  DatabaseService,
  foundFirstOld,
  givenFields,
  matchesSearchOld,
  paginateOld,
  paginateMatchesOld,
  type Actor,
  type Page,
  type PageQuery,
} from '../../platform';
import type { Course } from '../courses';
import { User } from '../users';
import { DirectMessage } from './messages.entities';
import { messageErrors } from './messages.errors';
import type { MessageListQuery, RecipientListQuery, TeacherMessageListQuery } from './messages.requests';

type Side = 'teacher' | 'student';

const STUDENTS = `SELECT user_id FROM enrollments JOIN courses ON courses.id = course_id
  WHERE teacher_id = :teacherId AND (CAST(:courseId AS int) IS NULL OR course_id = :courseId)`;

/** Reads messages. Each is seen only by the two people that it is between. */
@Injectable()
export class MailboxesService {
  constructor(private readonly database: DatabaseService) {}

  async get(reader: Actor, id: number): Promise<DirectMessage> {
    const message = await this.newestFirst().where({ id }).getOne();
    if (!message || ![message.teacherId, message.studentId].includes(reader.id))
      throw messageErrors.MESSAGE_NOT_FOUND();
    return message;
  }

  async thread(reader: Actor, id: number, query: PageQuery): Promise<Page<DirectMessage>> {
    const { thread } = await this.get(reader, id);
    return paginateOld(this.newestFirst().where({ thread }), query);
  }

  /** For one course, that includes what its teacher wrote under no course. */
  ofStudent(student: Actor, query: MessageListQuery, course?: Course): Promise<Page<DirectMessage>> {
    const messages = this.mailbox('student', student, query);
    if (course) {
      messages.andWhere('(message.courseId = :courseId OR (message.courseId IS NULL AND teacher.id = :teacherId))', {
        courseId: course.id,
        teacherId: course.teacherId,
      });
    }
    return paginateOld(messages, query);
  }

  /** Without the copies of announcements, which would bury everything else. */
  ofTeacher(teacher: Actor, query: TeacherMessageListQuery): Promise<Page<DirectMessage>> {
    const search = matchesSearchOld('(said.search_text || student.search_text)', query.q);
    const messages = this.mailbox('teacher', teacher, query).andWhere(
      givenFields({ announcementId: IsNull(), courseId: query.courseId }),
    );
    if (query.q) {
      // A conversation is found by anything that was said in it.
      const scope = query.latest ? 'said.thread = message.thread' : 'said.id = message.id';
      messages.andWhere(`EXISTS (SELECT 1 FROM messages said WHERE ${scope} AND ${search.sql})`, search.parameters);
    }
    return paginateOld(messages, query);
  }

  /** The teacher's own students, by name. */
  recipients(teacher: Actor, query: RecipientListQuery): Promise<Page<User>> {
    const search = matchesSearchOld('person.searchText', query.q);
    const students = this.database.tx
      .createQueryBuilder(User, 'person')
      .where(`person.id IN ${foundFirstOld(STUDENTS)}`, { teacherId: teacher.id, courseId: query.courseId ?? null })
      .andWhere({ deletedAt: IsNull() })
      .andWhere(search.sql, search.parameters);
    students.orderBy('person.firstName').addOrderBy('person.lastName').addOrderBy('person.id');
    return paginateMatchesOld(students, query);
  }

  private mailbox(side: Side, owner: Actor, { latest, unread }: MessageListQuery): SelectQueryBuilder<DirectMessage> {
    const messages = this.newestFirst().where({ [`${side}Id`]: owner.id });
    if (unread) messages.andWhere({ isFromTeacher: side === 'student', readAt: IsNull() });
    if (latest)
      messages.andWhere(
        'NOT EXISTS (SELECT 1 FROM messages later WHERE later.thread = message.thread AND later.id > message.id)',
      );
    return messages;
  }

  private newestFirst(): SelectQueryBuilder<DirectMessage> {
    return this.database.tx
      .createQueryBuilder(DirectMessage, 'message')
      .innerJoinAndSelect('message.teacher', 'teacher')
      .innerJoinAndSelect('message.student', 'student')
      .leftJoinAndSelect('message.course', 'course')
      .orderBy('message.id', 'DESC');
  }
}
