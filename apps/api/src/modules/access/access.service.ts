import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { commonErrors, DatabaseService, isAmong, Registry, type Actor } from '../../platform';
import { courseErrors, CoursesService, isTaughtBy, LessonsService, type Course, type Lesson } from '../courses';
import { accessErrors } from './access.errors';
import { EntitlementsService } from './entitlements.service';

/** The course's teacher, or an admin on the console. */
export const manages = (actor: Actor | null, course: Course): boolean =>
  actor?.hasAdminPowers === true || isTaughtBy(course, actor);

/** What a person's trial of a course lets them see. */
export interface TrialPass {
  isActive: boolean;
  hasOpened: (lessonId: number) => Promise<boolean>;
}

/** The `trials` module answers this. It stands above this one, because it asks who already has a course. */
export interface TrialPasses {
  findPass: (userId: number, courseId: number) => Promise<TrialPass | null>;
}

/** The one answer to "may this person see this?". Each `require…` gives the record or throws the refusal. */
@Injectable()
export class AccessService implements OnApplicationBootstrap {
  readonly passes = new Registry<{ trials: TrialPasses }>('source of passes', ['trials']);

  constructor(
    private readonly database: DatabaseService,
    private readonly courses: CoursesService,
    private readonly lessons: LessonsService,
    private readonly entitlements: EntitlementsService,
  ) {}

  onApplicationBootstrap(): void {
    this.passes.requireAll();
  }

  /** Those entitled to it, the course's teacher and admins. A trial is not enough. */
  async hasWholeCourse(actor: Actor | null, course: Course): Promise<boolean> {
    return manages(actor, course) || (actor !== null && (await this.entitlements.holds(actor.id, course.id)));
  }

  /** The same answer for a whole room of people. */
  async thoseWithWholeCourse(actors: Actor[], course: Course): Promise<Actor[]> {
    const userIds = actors.map(({ id }) => id);
    const holders = await this.entitlements.holdersAmong(userIds, course.id);
    return actors.filter((actor) => manages(actor, course) || holders.has(actor.id));
  }

  /** The course's page is public while it is listed, and afterwards still open to those who have or tried it. */
  async seesCoursePage(actor: Actor | null, course: Course): Promise<boolean> {
    if (course.status === 'published' || (await this.hasWholeCourse(actor, course))) return true;
    return actor !== null && (await this.passes.get('trials').findPass(actor.id, course.id)) !== null;
  }

  async requireCoursePage(actor: Actor | null, courseId: number): Promise<Course> {
    const course = await this.courses.get(courseId);
    if (await this.seesCoursePage(actor, course)) return course;
    throw courseErrors.COURSE_NOT_FOUND();
  }

  async requireWholeCourse(actor: Actor, courseId: number): Promise<Course> {
    const course = await this.requireCoursePage(actor, courseId);
    if (await this.hasWholeCourse(actor, course)) return course;
    throw accessErrors.NOT_ENROLLED();
  }

  /** A lesson's text, video and materials. */
  async requireLesson(actor: Actor | null, lessonId: number): Promise<Lesson> {
    const lesson = await this.lessons.get(lessonId);
    const { course } = lesson;
    if (!lesson.isPublished && !manages(actor, course)) throw courseErrors.LESSON_NOT_FOUND();
    const isListed = course.status === 'published';
    if ((isListed && lesson.isPreview) || (await this.hasWholeCourse(actor, course))) return lesson;

    const trial = actor && (await this.passes.get('trials').findPass(actor.id, course.id));
    if (trial) {
      if (!trial.isActive) throw accessErrors.LESSON_TRIAL_ENDED();
      if (await trial.hasOpened(lesson.id)) return lesson;
      throw accessErrors.LESSON_NOT_OPEN_IN_TRIAL();
    }
    if (!actor) throw commonErrors.SIGN_IN_REQUIRED();
    throw isListed ? accessErrors.NOT_ENROLLED() : courseErrors.LESSON_NOT_FOUND();
  }

  /** Whether `requireLesson` would give any of these. It asks once for each course, since they may be hundreds. */
  async seesAnyLesson(actor: Actor | null, lessonIds: number[]): Promise<boolean> {
    const lessons = await this.database.kysely
      .selectFrom('lessons')
      .select(['id', 'courseId', 'isPublished', 'isPreview'])
      .where((eb) => isAmong(eb.ref('id'), lessonIds))
      .where('deletedAt', 'is', null)
      .execute();
    for (const courseId of new Set(lessons.map((lesson) => lesson.courseId))) {
      const course = await this.courses.get(courseId);
      if (manages(actor, course)) return true;
      const shown = lessons.filter((lesson) => lesson.courseId === courseId && lesson.isPublished);
      if (course.status === 'published' && shown.some(({ isPreview }) => isPreview)) return true;
      if (!actor || shown.length === 0) continue;
      if (await this.hasWholeCourse(actor, course)) return true;
      const trial = await this.passes.get('trials').findPass(actor.id, courseId);
      if (trial?.isActive) for (const { id } of shown) if (await trial.hasOpened(id)) return true;
    }
    return false;
  }
}
