import { Injectable } from '@nestjs/common';
import { In, IsNull, type SelectQueryBuilder } from 'typeorm';
import {
  ClockService,
  DatabaseService,
  paginateOld,
  RateLimitsService,
  Transactional,
  type Actor,
  type Page,
  type PageQuery,
  type RateLimit,
} from '../../platform';
import { AccessService, manages } from '../access';
import { EmailVerificationService } from '../auth';
import { isTaughtBy, LESSON_TITLE_COLUMNS, LessonsService, type Course } from '../courses';
import { EnrollmentsService } from '../enrollments';
import { NotificationsService } from '../notifications';
import { LessonPost } from './messages.entities';
import { messageErrors } from './messages.errors';
import type { TeacherQuestionListQuery } from './messages.requests';
import { PostRemovalService } from './post-removal.service';
import { presentQuestion, type LessonQuestionResponse } from './messages.responses';
import { postNotification } from './messages.notifications';

/** For each author. */
const POSTS: RateLimit = { name: 'lesson-questions', attempts: 60, perSeconds: 10 * 60 };
/** A question is always loaded with all its replies. The teacher can answer even a full one. */
const MAX_REPLIES = 100;

/** The teacher has had the last word, so a follow-up puts a question back in the queue. */
const IS_ANSWERED = `COALESCE(
  (SELECT reply.is_by_teacher FROM lesson_posts reply WHERE reply.question_id = post.id ORDER BY reply.id DESC LIMIT 1),
  post.isByTeacher )`;

const THREADS_OF_READER =
  'SELECT coalesce(question_id, id) FROM lesson_posts WHERE user_id = :readerId AND NOT is_removed';

@Injectable()
export class LessonQuestionsService {
  constructor(
    private readonly database: DatabaseService,
    private readonly access: AccessService,
    private readonly lessons: LessonsService,
    private readonly enrollments: EnrollmentsService,
    private readonly removal: PostRemovalService,
    private readonly verification: EmailVerificationService,
    private readonly notifications: NotificationsService,
    private readonly limits: RateLimitsService,
    private readonly clock: ClockService,
  ) {}

  /** With its author, lesson and course, if the reader may see that lesson or has written in its thread. */
  async get(reader: Actor, id: number): Promise<LessonPost> {
    const post = await this.posts().where({ id }).getOne();
    if (!post) throw messageErrors.POST_NOT_FOUND();
    if (!manages(reader, post.lesson.course) && !(await this.takesPart(reader, post)))
      await this.access.requireLesson(reader, post.lessonId);
    return post;
  }

  /** The question that a post is, or replies to. */
  async threadOf(reader: Actor, id: number): Promise<LessonQuestionResponse> {
    const { questionId } = await this.get(reader, id);
    const { items } = await this.page(reader, this.posts().where({ id: questionId ?? id }), { page: 1, limit: 1 });
    if (!items[0]) throw messageErrors.POST_NOT_FOUND();
    return items[0];
  }

  async ofLesson(reader: Actor, lessonId: number, query: PageQuery): Promise<Page<LessonQuestionResponse>> {
    await this.access.requireLesson(reader, lessonId);
    return this.page(reader, this.posts().where({ lessonId }).orderBy('post.id', 'DESC'), query);
  }

  ofParticipant(reader: Actor, query: PageQuery): Promise<Page<LessonQuestionResponse>> {
    const questions = this.posts().where(`post.id IN (${THREADS_OF_READER})`, { readerId: reader.id });
    return this.page(reader, questions.orderBy('post.id', 'DESC'), query);
  }

  /** Newest first, except that the unanswered queue starts with the oldest question. */
  ofTeacher(teacher: Actor, query: TeacherQuestionListQuery): Promise<Page<LessonQuestionResponse>> {
    const { status, courseId } = query;
    const questions = this.posts().where('course.teacherId = :teacherId', { teacherId: teacher.id });
    if (courseId) questions.andWhere('course.id = :courseId', { courseId });
    if (status) questions.andWhere(status === 'answered' ? IS_ANSWERED : `NOT ${IS_ANSWERED}`);
    return this.page(teacher, questions.orderBy('post.id', status === 'unanswered' ? 'ASC' : 'DESC'), query);
  }

  @Transactional()
  async ask(author: Actor, lessonId: number, content: string): Promise<LessonQuestionResponse> {
    await this.lessons.hold(lessonId);
    const { course } = await this.access.requireLesson(author, lessonId);
    const question = await this.post(author, course, { lessonId, questionId: null, content });
    await this.tell([question.lesson.course.teacherId], question);
    return presentQuestion(question, [], manages(author, question.lesson.course));
  }

  /** Whoever asked is told, and so is the teacher if they have taken part. */
  @Transactional()
  async reply(author: Actor, id: number, content: string): Promise<LessonPost> {
    const target = await this.get(author, id);
    const questionId = target.questionId ?? id;
    await this.lessons.hold(target.lessonId);
    await this.database.rows('SELECT 1 FROM lesson_posts WHERE id = $1 FOR NO KEY UPDATE', [questionId]);
    const question = await this.get(author, questionId);
    const { course, isPublished } = question.lesson;
    // A thread outlasts its lesson, for those in it who still have the course.
    if (isPublished) await this.access.requireLesson(author, question.lessonId);
    else await this.access.requireWholeCourse(author, course.id);
    const earlier = await this.database.tx.findBy(LessonPost, { questionId });
    if (earlier.length >= MAX_REPLIES && !isTaughtBy(course, author)) throw messageErrors.TOO_MANY_REPLIES();
    const reply = await this.post(author, course, { lessonId: question.lessonId, questionId, content });
    const askerId = question.isRemoved ? null : question.userId;
    await this.tell([askerId, earlier.find(({ isByTeacher }) => isByTeacher)?.userId ?? null], reply);
    return reply;
  }

  /** For its author, the course's teacher and admins. */
  async remove(actor: Actor, id: number): Promise<void> {
    const post = await this.posts().where({ id }).getOne();
    if (!post || (post.userId !== actor.id && !manages(actor, post.lesson.course)))
      throw messageErrors.POST_NOT_FOUND();
    await this.removal.remove([id]);
  }

  private takesPart({ id: readerId }: Actor, { id, questionId }: LessonPost): Promise<boolean> {
    return this.database.tx
      .createQueryBuilder(LessonPost, 'post')
      .where({ id: questionId ?? id })
      .andWhere(`post.id IN (${THREADS_OF_READER})`, { readerId })
      .getExists();
  }

  private async post(
    author: Actor,
    course: Course,
    draft: Pick<LessonPost, 'lessonId' | 'questionId' | 'content'>,
  ): Promise<LessonPost> {
    await this.verification.requireVerified(author.id);
    await this.limits.spend(POSTS, author.id);
    const { id } = await this.database.tx.save(
      this.database.tx.create(LessonPost, {
        ...draft,
        userId: author.id,
        isByTeacher: isTaughtBy(course, author),
        createdAt: this.clock.now(),
      }),
    );
    return this.posts().where({ id }).getOneOrFail();
  }

  private async tell(userIds: (number | null)[], post: LessonPost): Promise<void> {
    const { course, isPublished } = post.lesson;
    for (const userId of userIds) {
      if (userId === null || userId === post.userId) continue;
      const studentVenue = (await this.enrollments.isEnrolled(userId, course.id)) ? 'classroom' : 'trial';
      const venue = userId === course.teacherId ? 'portal' : isPublished ? studentVenue : 'notebook';
      await this.notifications.notify(userId, `post:${post.id}`, postNotification(post, venue));
    }
  }

  private async page(
    reader: Actor,
    posts: SelectQueryBuilder<LessonPost>,
    query: PageQuery,
  ): Promise<Page<LessonQuestionResponse>> {
    const questions = await paginateOld(posts.andWhere({ questionId: IsNull() }), query);
    const replies = await this.database.tx.find(LessonPost, {
      where: { questionId: In(questions.items.map(({ id }) => id)) },
      relations: { user: true },
      order: { id: 'ASC' },
    });
    return questions.map((question) =>
      presentQuestion(
        question,
        replies.filter(({ questionId }) => questionId === question.id),
        manages(reader, question.lesson.course),
      ),
    );
  }

  private posts(): SelectQueryBuilder<LessonPost> {
    return this.database.tx
      .createQueryBuilder(LessonPost, 'post')
      .withDeleted()
      .innerJoinAndSelect('post.user', 'user')
      .innerJoin('post.lesson', 'lesson')
      .addSelect(LESSON_TITLE_COLUMNS)
      .innerJoinAndSelect('lesson.course', 'course');
  }
}
