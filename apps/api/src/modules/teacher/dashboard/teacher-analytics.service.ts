import { Injectable, type OnModuleInit } from '@nestjs/common';
import {
  ClockService,
  countRows,
  DatabaseService,
  DAY_MS,
  givenFields,
  ratio,
  revisionOf,
  type Select,
} from '../../../platform';
import { EntitlementsService } from '../../access';
import { titlesOf } from '../../courses';
import { AT_STAGE, EnrollmentsService } from '../../enrollments';
import { ReviewListsService } from '../../reviews';
import { PersonalDataService, personalRecords } from '../../users';
import type { AnalyticsResponse, LessonReachResponse, TeacherGoalsResponse } from './analytics.responses';
import { TeacherGoal } from './teacher-goal.entity';
import { TeacherStatsService } from './teacher-stats.service';

const ENGAGED_WITHIN_DAYS = 30;
const WEEK_DAYS = 7;

/** How a teacher's courses are going. Someone who is only on trial counts in the funnel and nowhere else. */
@Injectable()
export class TeacherAnalyticsService implements OnModuleInit {
  constructor(
    private readonly database: DatabaseService,
    private readonly entitlements: EntitlementsService,
    private readonly enrollments: EnrollmentsService,
    private readonly stats: TeacherStatsService,
    private readonly reviews: ReviewListsService,
    private readonly personalData: PersonalDataService,
    private readonly clock: ClockService,
  ) {}

  onModuleInit(): void {
    this.personalData.register(
      personalRecords('teacherGoals', 'userId', { exported: ['students', 'courses', 'earnings'], erase: 'delete' }),
    );
  }

  async of(teacherId: number): Promise<AnalyticsResponse> {
    const [stats, { positiveReviews, totalReviews }, rates, week, trials, goals] = await Promise.all([
      this.stats.of(teacherId),
      this.reviews.stats({ teacherId }),
      this.rates(teacherId),
      this.week(teacherId),
      this.funnel(teacherId),
      this.goalsOf(teacherId),
    ]);
    const { totalCourses, totalStudents, monthlyEarnings, averageRating, newStudentsThisMonth, newCoursesThisMonth } =
      stats;
    return {
      coursesCount: totalCourses,
      studentsCount: totalStudents,
      monthlyEarnings,
      averageRating,
      ...rates,
      satisfactionRate: totalReviews ? positiveReviews / totalReviews : null,
      newStudentsThisMonth,
      newCoursesThisMonth,
      week,
      trials,
      goals,
    };
  }

  async setGoals(userId: number, goals: Partial<Omit<TeacherGoalsResponse, 'revision'>>): Promise<void> {
    await this.database.tx.upsert(TeacherGoal, { userId, ...givenFields(goals) }, ['userId']);
  }

  /** The published lessons, in order. */
  async reachOf(courseId: number): Promise<LessonReachResponse[]> {
    const published = this.database.kysely
      .selectFrom('lessons')
      .where('lessons.courseId', '=', courseId)
      .where((eb) => eb.ref('lessons.isPublished'));
    const students = this.enrollments.current().select('userId').where('courseId', '=', courseId);
    // One row for each lesson and student. The student stopped at the lesson where the running count first reaches one.
    const steps = published
      .innerJoin('courseItems as item', (join) =>
        join.on('item.kind', '=', 'lesson').onRef('item.subjectId', '=', 'lessons.id'),
      )
      .crossJoin(students.as('students'))
      .leftJoin('itemExemptions as exemption', (join) =>
        join.onRef('exemption.itemId', '=', 'item.id').onRef('exemption.userId', '=', 'students.userId'),
      )
      .leftJoin('lessonProgress', (join) =>
        join.onRef('lessonProgress.lessonId', '=', 'lessons.id').onRef('lessonProgress.userId', '=', 'students.userId'),
      )
      .select((eb) => {
        const isOwed = eb('item.isRequired', 'is', true)
          .and('lessonProgress.completedAt', 'is', null)
          .and('exemption.itemId', 'is', null);
        return [
          'lessons.id as lessonId',
          'lessonProgress.completedAt',
          isOwed.as('isOwed'),
          eb.fn
            .countAll<number>()
            .filterWhere(isOwed)
            .over((window) => window.partitionBy('students.userId').orderBy('lessons.position').orderBy('lessons.id'))
            .as('owedSoFar'),
        ];
      });
    const lessons = await published
      .leftJoin(steps.as('steps'), 'steps.lessonId', 'lessons.id')
      .select(({ fn }) => [
        'id',
        'title',
        'titleAr',
        fn.count<number>('completedAt').as('completed'),
        fn.countAll<number>().filterWhere('isOwed', 'is', true).filterWhere('owedSoFar', '=', 1).as('stopped'),
      ])
      .groupBy('id')
      .orderBy('position')
      .orderBy('id')
      .execute();
    return lessons.map((lesson) => ({ ...lesson, ...titlesOf(lesson) }));
  }

  async goalsOf(userId: number): Promise<TeacherGoalsResponse> {
    const {
      students = null,
      courses = null,
      earnings = null,
    } = (await this.database.tx.findOneBy(TeacherGoal, { userId })) ?? {};
    return { students, courses, earnings, revision: revisionOf([students, courses, earnings]) };
  }

  private rates(teacherId: number): Promise<Pick<AnalyticsResponse, 'completionRate' | 'engagementRate'>> {
    const engaged = this.database.kysely
      .selectFrom(this.activeSince(teacherId, this.daysAgo(ENGAGED_WITHIN_DAYS)).as('active'))
      .select(({ fn }) => fn.countAll<number>().as('count'));
    return this.enrolled(teacherId)
      .select(({ fn }) => [
        ratio(fn.countAll<number>().filterWhere(AT_STAGE.completed), fn.countAll()).as('completionRate'),
        ratio(engaged.$asScalar(), fn.count<number>('userId').distinct()).as('engagementRate'),
      ])
      .executeTakeFirstOrThrow();
  }

  /** Each enrolled student, once, who has worked on an item of any kind. */
  private activeSince(teacherId: number, since: Date): Select<'enrollments', { userId: number }> {
    const students = this.enrolled(teacherId).select('enrollments.userId');
    const inLessons = this.studied(teacherId)
      .select('enrollments.userId')
      .where('lessonProgress.updatedAt', '>=', since);
    const inQuizzes = students
      .innerJoin('quizzes', 'quizzes.courseId', 'enrollments.courseId')
      .innerJoin('quizAttempts as work', 'work.quizId', 'quizzes.id')
      .whereRef('work.userId', '=', 'enrollments.userId')
      .where('work.startedAt', '>=', since);
    const inAssignments = students
      .innerJoin('assignments', 'assignments.courseId', 'enrollments.courseId')
      .innerJoin('submissions as work', 'work.assignmentId', 'assignments.id')
      .whereRef('work.userId', '=', 'enrollments.userId')
      .where('work.submittedAt', '>=', since);
    const inClasses = students
      .innerJoin('liveSessions', 'liveSessions.courseId', 'enrollments.courseId')
      .innerJoin('registerEntries as entry', 'entry.sessionId', 'liveSessions.id')
      .whereRef('entry.userId', '=', 'enrollments.userId')
      .where('entry.isPresent', 'is', true)
      .where('liveSessions.startsAt', '>=', since);
    return inLessons.union(inQuizzes).union(inAssignments).union(inClasses);
  }

  private async week(teacherId: number): Promise<AnalyticsResponse['week']> {
    const since = this.daysAgo(WEEK_DAYS);
    const reviews = this.database.kysely.selectFrom('reviews').where('courseId', 'in', this.taught(teacherId));
    return {
      enrollments: await countRows(this.enrolled(teacherId).where('enrolledAt', '>=', since)),
      lessonCompletions: await countRows(this.studied(teacherId).where('lessonProgress.completedAt', '>=', since)),
      reviews: await countRows(reviews.where('createdAt', '>=', since)),
    };
  }

  private funnel(teacherId: number): Promise<AnalyticsResponse['trials']> {
    return this.database.kysely
      .selectFrom('trials')
      .select((eb) => [
        eb.fn.countAll<number>().as('started'),
        eb.fn.countAll<number>().filterWhere('trials.dayAccessed', '>', 1).as('returned'),
        eb.fn
          .countAll<number>()
          .filterWhere(this.entitlements.heldBy(eb.ref('trials.userId'), eb.ref('trials.courseId')))
          .as('bought'),
      ])
      .where('trials.courseId', 'in', this.taught(teacherId))
      .executeTakeFirstOrThrow();
  }

  private taught(teacherId: number): Select<'courses', { id: number }> {
    return this.database.kysely.selectFrom('courses').select('id').where('teacherId', '=', teacherId);
  }

  private enrolled(teacherId: number): Select<'enrollments'> {
    return this.enrollments.current().where('enrollments.courseId', 'in', this.taught(teacherId));
  }

  /** The progress of enrolled students in the lessons of the teacher's courses. */
  private studied(teacherId: number): Select<'enrollments' | 'lessons' | 'lessonProgress'> {
    return this.enrolled(teacherId)
      .innerJoin('lessons', 'lessons.courseId', 'enrollments.courseId')
      .innerJoin('lessonProgress', (join) =>
        join
          .onRef('lessonProgress.lessonId', '=', 'lessons.id')
          .onRef('lessonProgress.userId', '=', 'enrollments.userId'),
      );
  }

  private daysAgo(days: number): Date {
    return new Date(this.clock.now().getTime() - days * DAY_MS);
  }
}
