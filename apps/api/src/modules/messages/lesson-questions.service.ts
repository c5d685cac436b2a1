import { formatProblem, type TextFormat } from '@mirqat/domain';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import type { Expression } from 'kysely';
import { In, type FindManyOptions } from 'typeorm';
import {
  ClockService,
  DatabaseService,
  invalidInput,
  Page,
  paginate,
  RateLimitsService,
  Transactional,
  type Actor,
  type ColumnsOf,
  type PageQuery,
  type RateLimit,
  type Select,
} from '../../platform';
import { AccessService, EntitlementsService, manages } from '../access';
import { EmailVerificationService } from '../auth';
import {
  isOnStaff,
  LessonsService,
  membersOf,
  staffedBy,
  StaffNoticesService,
  titlesOf,
  type Course,
} from '../courses';
import { PicturesService } from '../media';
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

/** A post is loaded with its author, its course and its lesson's title. The lesson may have been deleted. */
const WITH_DETAILS: FindManyOptions<LessonPost> = {
  relations: { user: true, lesson: { course: true } },
  select: { lesson: { id: true, courseId: true, title: true, titleAr: true, isPublished: true, deletedAt: true } },
  withDeleted: true,
};

type QuestionIds = Select<'lessonPosts', { id: number }>;

/** A question is answered while the teacher has the last word, so a follow-up puts it back in the queue. */
function isAnswered(eb: ColumnsOf<'lessonPosts'>): Expression<boolean> {
  const lastReply = eb
    .selectFrom('lessonPosts as reply')
    .select('reply.isByTeacher')
    .whereRef('reply.questionId', '=', 'lessonPosts.id')
    .orderBy('reply.id', 'desc')
    .limit(1);
  return eb.fn.coalesce(lastReply.$asScalar(), 'lessonPosts.isByTeacher');
}

@Injectable()
export class LessonQuestionsService implements OnModuleInit {
  constructor(
    private readonly database: DatabaseService,
    private readonly access: AccessService,
    private readonly lessons: LessonsService,
    private readonly entitlements: EntitlementsService,
    private readonly removal: PostRemovalService,
    private readonly pictures: PicturesService,
    private readonly verification: EmailVerificationService,
    private readonly notifications: NotificationsService,
    private readonly staff: StaffNoticesService,
    private readonly limits: RateLimitsService,
    private readonly clock: ClockService,
  ) {}

  onModuleInit(): void {
    this.pictures.showWhen('post_picture', (fileId, reader) => this.readsPostWith(fileId, reader), {
      nameOf: async (id) => {
        const post = await this.find(id);
        return post && titlesOf(post.lesson).titleAr;
      },
    });
  }

  /** Gives a post only to a reader who may see its lesson or has written in its thread. */
  async get(reader: Actor, id: number): Promise<LessonPost> {
    const post = await this.find(id);
    if (!post) throw messageErrors.POST_NOT_FOUND();
    if (!manages(reader, post.lesson.course) && !(await this.takesPart(reader, post)))
      await this.access.requireLesson(reader, post.lessonId);
    return post;
  }

  /** The question that a post is, or replies to. */
  async threadOf(reader: Actor, id: number): Promise<LessonQuestionResponse> {
    const { questionId } = await this.get(reader, id);
    const { items } = await this.page(reader, this.questionIds().where('id', '=', questionId ?? id), {});
    if (!items[0]) throw messageErrors.POST_NOT_FOUND();
    return items[0];
  }

  async ofLesson(reader: Actor, lessonId: number, query: PageQuery): Promise<Page<LessonQuestionResponse>> {
    await this.access.requireLesson(reader, lessonId);
    return this.page(reader, this.questionIds().where('lessonId', '=', lessonId), query);
  }

  ofParticipant(reader: Actor, query: PageQuery): Promise<Page<LessonQuestionResponse>> {
    return this.page(reader, this.questionsJoinedBy(reader), query);
  }

  /** Newest first, except that the unanswered queue starts with the oldest question. */
  ofTeacher(teacher: Actor, query: TeacherQuestionListQuery): Promise<Page<LessonQuestionResponse>> {
    const { status, courseId } = query;
    let lessonIds = this.database.kysely
      .selectFrom('lessons')
      .innerJoin('courses', 'courses.id', 'lessons.courseId')
      .select('lessons.id')
      .where((eb) => staffedBy(eb, teacher));
    if (courseId) lessonIds = lessonIds.where('courses.id', '=', courseId);
    let questions = this.questionIds().where('lessonId', 'in', lessonIds);
    if (status) questions = questions.where(isAnswered, '=', status === 'answered');
    return this.page(teacher, questions, query, status === 'unanswered' ? 'asc' : 'desc');
  }

  @Transactional()
  async ask(
    author: Actor,
    lessonId: number,
    content: string,
    format: TextFormat = 'plain',
  ): Promise<LessonQuestionResponse> {
    await this.lessons.hold(lessonId);
    const { course } = await this.access.requireLesson(author, lessonId);
    const question = await this.post(author, course, { lessonId, questionId: null, content, format });
    if (!question.isByTeacher)
      await this.staff.notify(course, `post:${question.id}`, postNotification(question, 'portal'));
    return presentQuestion(question, [], manages(author, question.lesson.course));
  }

  /** Whoever asked is told, and so are those of the staff who have taken part. */
  @Transactional()
  async reply(author: Actor, id: number, content: string, format: TextFormat = 'plain'): Promise<LessonPost> {
    const target = await this.get(author, id);
    const questionId = target.questionId ?? id;
    await this.lessons.hold(target.lessonId);
    await this.questionIds().where('id', '=', questionId).forNoKeyUpdate().execute();
    const question = await this.get(author, questionId);
    const { course, isPublished } = question.lesson;
    // A thread outlasts its lesson, for those in it who still have the course.
    if (isPublished) await this.access.requireLesson(author, question.lessonId);
    else await this.access.requireWholeCourse(author, course.id);
    const earlier = await this.database.tx.findBy(LessonPost, { questionId });
    if (earlier.length >= MAX_REPLIES && !isOnStaff(course, author)) throw messageErrors.TOO_MANY_REPLIES();
    const reply = await this.post(author, course, { lessonId: question.lessonId, questionId, content, format });
    const hasLeft = question.isByTeacher && !membersOf(course).some((memberId) => memberId === question.userId);
    const askerId = question.isRemoved || hasLeft ? null : question.userId;
    const answerers = (await this.staff.activeMembersOf(course)).filter((memberId) =>
      earlier.some(({ userId }) => userId === memberId),
    );
    await this.tell([askerId, ...answerers], reply);
    // Whoever answered has left, so the follow-up would otherwise reach nobody.
    if (!reply.isByTeacher && answerers.length === 0 && earlier.some(({ isByTeacher }) => isByTeacher))
      await this.staff.notify(course, `post:${reply.id}`, postNotification(reply, 'portal'));
    return reply;
  }

  /** A post may be removed by its author, by the course's staff or by an admin. */
  async remove(actor: Actor, id: number): Promise<void> {
    const post = await this.find(id);
    if (!post || (post.userId !== actor.id && !manages(actor, post.lesson.course)))
      throw messageErrors.POST_NOT_FOUND();
    await this.removal.remove([id]);
  }

  /** Whether `get` would give the reader a post that holds the picture. A visitor reads no posts, even under a preview. */
  private async readsPostWith(fileId: number, reader: Actor | null): Promise<boolean> {
    if (!reader) return false;
    const id = In(await this.pictures.holdersOf('post_picture', fileId));
    const posts = await this.database.tx.find(LessonPost, { ...WITH_DETAILS, where: { id } });
    for (const post of posts)
      if (manages(reader, post.lesson.course) || (await this.takesPart(reader, post))) return true;
    return this.access.seesAnyLesson(
      reader,
      posts.map(({ lessonId }) => lessonId),
    );
  }

  private async takesPart(reader: Actor, { id, questionId }: LessonPost): Promise<boolean> {
    const thread = this.questionsJoinedBy(reader).where('id', '=', questionId ?? id);
    return (await thread.executeTakeFirst()) !== undefined;
  }

  private async post(
    author: Actor,
    course: Course,
    draft: Pick<LessonPost, 'lessonId' | 'questionId' | 'content' | 'format'>,
  ): Promise<LessonPost> {
    await this.verification.requireVerified(author.id);
    const problem = formatProblem(draft.content, draft.format);
    if (problem) throw invalidInput({ content: problem });
    await this.limits.spend(POSTS, author.id);
    const isRich = draft.format === 'markdown';
    const content = isRich ? this.pictures.localise(draft.content) : draft.content;
    const { id } = await this.database.tx.save(
      this.database.tx.create(LessonPost, {
        ...draft,
        content,
        userId: author.id,
        isByTeacher: isOnStaff(course, author),
        createdAt: this.clock.now(),
      }),
    );
    if (isRich) await this.pictures.attach('post_picture', [{ id, texts: [content] }], author);
    return this.database.tx.findOneOrFail(LessonPost, { ...WITH_DETAILS, where: { id } });
  }

  private async tell(userIds: (number | null)[], post: LessonPost): Promise<void> {
    const { course, isPublished } = post.lesson;
    for (const userId of userIds) {
      if (userId === null || userId === post.userId) continue;
      const studentVenue = (await this.entitlements.holds(userId, course.id)) ? 'classroom' : 'trial';
      const venue = membersOf(course).includes(userId) ? 'portal' : isPublished ? studentVenue : 'notebook';
      await this.notifications.notify(userId, `post:${post.id}`, postNotification(post, venue));
    }
  }

  private async page(
    reader: Actor,
    questionIds: QuestionIds,
    query: PageQuery,
    direction: 'asc' | 'desc' = 'desc',
  ): Promise<Page<LessonQuestionResponse>> {
    const { items, total } = await paginate(questionIds.orderBy('id', direction), query);
    const ids = In(items.map(({ id }) => id));
    const questions = await this.database.tx.find(LessonPost, {
      ...WITH_DETAILS,
      where: { id: ids },
      order: { id: direction },
    });
    const replies = await this.database.tx.find(LessonPost, {
      where: { questionId: ids },
      relations: { user: true },
      order: { id: 'ASC' },
    });
    return new Page(questions, total).map((question) =>
      presentQuestion(
        question,
        replies.filter(({ questionId }) => questionId === question.id),
        manages(reader, question.lesson.course),
      ),
    );
  }

  private async find(id: number): Promise<LessonPost | undefined> {
    return (await this.database.tx.find(LessonPost, { ...WITH_DETAILS, where: { id } }))[0];
  }

  private questionIds(): QuestionIds {
    return this.database.kysely.selectFrom('lessonPosts').select('id').where('questionId', 'is', null);
  }

  /** The questions that the reader asked or replied to. What they wrote as staff counts only while they are staff. */
  private questionsJoinedBy(reader: Actor): QuestionIds {
    const threadIds = this.database.kysely
      .selectFrom('lessonPosts')
      .select((eb) => eb.fn.coalesce('questionId', 'id').as('id'))
      .where('userId', '=', reader.id)
      .where('isRemoved', '=', false)
      .where((eb) =>
        eb('isByTeacher', '=', false).or(
          eb.exists(
            eb
              .selectFrom('lessons')
              .innerJoin('courses', 'courses.id', 'lessons.courseId')
              .select('lessons.id')
              .whereRef('lessons.id', '=', 'lessonPosts.lessonId')
              .where((course) => staffedBy(course, reader)),
          ),
        ),
      );
    return this.questionIds().where('id', 'in', threadIds);
  }
}
