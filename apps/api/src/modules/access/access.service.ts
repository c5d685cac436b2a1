import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { commonErrors, DatabaseService, isAmong, Registry, type Actor } from '../../platform';
import { courseErrors, CoursesService, hasLock, isOnStaff, LessonsService, type Course, type Lesson } from '../courses';
import { accessErrors } from './access.errors';
import { EntitlementsService } from './entitlements.service';
import { lockError, PathService } from './path/path.service';

/** The course's staff, or an admin on the console. */
export const manages = (actor: Actor | null, course: Course): boolean => isOnStaff(course, actor);

/** What a person's trial of a course lets them see. */
export interface TrialPass {
  isActive: boolean;
  startedAt: Date;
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
    private readonly path: PathService,
  ) {}

  onApplicationBootstrap(): void {
    this.passes.requireAll();
  }

  /** Those entitled to it, the course's staff and admins. A trial is not enough. */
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
    if ((isListed && lesson.isPreview) || manages(actor, course)) return lesson;
    if (actor && (await this.entitlements.holds(actor.id, course.id))) return this.requireUnlocked(actor, lesson);

    const trial = actor && (await this.passes.get('trials').findPass(actor.id, course.id));
    if (trial) {
      if (!trial.isActive) throw accessErrors.LESSON_TRIAL_ENDED();
      if (await trial.hasOpened(lesson.id)) return this.requireUnlocked(actor, lesson, trial.startedAt);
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
      const holds = await this.entitlements.holds(actor.id, courseId);
      const trial = holds ? null : await this.passes.get('trials').findPass(actor.id, courseId);
      if (!holds && !trial?.isActive) continue;
      const steps = await this.path.of(course, actor.id, trial?.startedAt);
      const locked = new Set(
        steps.flatMap(({ kind, subjectId, lock }) => (kind === 'lesson' && lock ? subjectId : [])),
      );
      for (const { id } of shown) if (!locked.has(id) && (holds || (await trial?.hasOpened(id)))) return true;
    }
    return false;
  }

  private async requireUnlocked(student: Actor, lesson: Lesson, trialStart?: Date): Promise<Lesson> {
    const { course, item } = lesson;
    // Most lessons have no lock, and each piece of their video is asked for here.
    if (!course.hasIntakes && !hasLock(item)) return lesson;
    const lock = (await this.path.of(course, student.id, trialStart)).find(({ id }) => id === item.id)?.lock;
    if (lock) throw lockError(lock);
    return lesson;
  }
}
