import { Injectable, type OnModuleInit } from '@nestjs/common';
import { ClockService, DatabaseService, DAY_MS, givenFields, revisionOf } from '../../../platform';
import { IS_COMPLETE } from '../../enrollments';
import { ReviewListsService } from '../../reviews';
import { PersonalDataService } from '../../users';
import type { AnalyticsResponse, LessonReachResponse, TeacherGoalsResponse } from './analytics.responses';
import { TeacherGoal } from './teacher-goal.entity';
import { TeacherStatsService } from './teacher-stats.service';

const ENGAGED_WITHIN_DAYS = 30;
const WEEK_DAYS = 7;

const TAUGHT = `
  taught AS (SELECT id FROM courses WHERE teacher_id = $1),
  enrolled AS (SELECT * FROM enrollments WHERE course_id IN (SELECT id FROM taught)),
  studied AS (SELECT progress.* FROM lesson_progress progress JOIN lessons ON lessons.id = lesson_id
    JOIN enrolled ON enrolled.course_id = lessons.course_id AND enrolled.user_id = progress.user_id)`;

/** How a teacher's courses are going. Someone who is only on trial counts in the funnel and nowhere else. */
@Injectable()
export class TeacherAnalyticsService implements OnModuleInit {
  constructor(
    private readonly database: DatabaseService,
    private readonly stats: TeacherStatsService,
    private readonly reviews: ReviewListsService,
    private readonly personalData: PersonalDataService,
    private readonly clock: ClockService,
  ) {}

  onModuleInit(): void {
    this.personalData.register({
      key: 'teacher_goals.user_id',
      exported: 'students, courses, earnings',
      erase: 'delete',
    });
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
  reachOf(courseId: number): Promise<LessonReachResponse[]> {
    return this.database.rows(
      `WITH step AS (
         SELECT lessons.id, enrollments.user_id, done.completed_at IS NOT NULL AS is_done,
           count(*) FILTER (WHERE done.completed_at IS NULL)
             OVER (PARTITION BY enrollments.user_id ORDER BY position, lessons.id) AS unfinished_so_far
         FROM lessons JOIN enrollments USING (course_id)
         LEFT JOIN lesson_progress done ON done.lesson_id = lessons.id AND done.user_id = enrollments.user_id
         WHERE course_id = $1 AND is_published)
       SELECT id, coalesce(title, title_ar) AS title, coalesce(title_ar, title) AS "titleAr",
         count(*) FILTER (WHERE is_done) AS completed, count(*) FILTER (WHERE NOT is_done AND unfinished_so_far = 1) AS stopped
       FROM lessons LEFT JOIN step USING (id) WHERE course_id = $1 AND is_published GROUP BY lessons.id ORDER BY position, id`,
      [courseId],
    );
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
    return this.database.row(
      `WITH ${TAUGHT}
       SELECT count(*) FILTER (WHERE ${IS_COMPLETE}) / nullif(count(*), 0)::float8 AS "completionRate",
         (SELECT count(DISTINCT user_id) FROM studied WHERE updated_at >= $2) / nullif(count(DISTINCT user_id), 0)::float8 AS "engagementRate"
       FROM enrolled enrollment`,
      [teacherId, this.daysAgo(ENGAGED_WITHIN_DAYS)],
    );
  }

  private week(teacherId: number): Promise<AnalyticsResponse['week']> {
    return this.database.row(
      `WITH ${TAUGHT}
       SELECT (SELECT count(*) FROM enrolled WHERE enrolled_at >= $2) AS enrollments,
         (SELECT count(*) FROM studied WHERE completed_at >= $2) AS "lessonCompletions",
         (SELECT count(*) FROM reviews WHERE course_id IN (SELECT id FROM taught) AND created_at >= $2) AS reviews`,
      [teacherId, this.daysAgo(WEEK_DAYS)],
    );
  }

  private funnel(teacherId: number): Promise<AnalyticsResponse['trials']> {
    return this.database.row(
      `SELECT count(*) AS started, count(*) FILTER (WHERE day_accessed > 1) AS returned, count(enrollments.id) AS bought
       FROM trials LEFT JOIN enrollments USING (user_id, course_id) JOIN courses ON courses.id = course_id WHERE teacher_id = $1`,
      [teacherId],
    );
  }

  private daysAgo(days: number): Date {
    return new Date(this.clock.now().getTime() - days * DAY_MS);
  }
}
