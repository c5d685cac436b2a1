import { dayIn } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { ClockService, DatabaseService } from '../../../platform';
import { presentCourseTitle } from '../../courses';
import { EnrollmentsService } from '../../enrollments';
import { SettingsService } from '../../settings';
import { HistoryService, type PastAnswer } from '../history.service';
import { isOpenToPractice } from '../marked-answers';
import type { DueReviewsResponse } from './rounds.responses';
import { scheduleOf, type Review } from './schedule';

/** Says which of a student's mistakes have come round again. */
@Injectable()
export class DueReviewsService {
  constructor(
    private readonly database: DatabaseService,
    private readonly history: HistoryService,
    private readonly enrollments: EnrollmentsService,
    private readonly settings: SettingsService,
    private readonly clock: ClockService,
  ) {}

  /** Those that are due today, longest waiting first, and the next day on which another will be. */
  async queueOf(history: PastAnswer[]): Promise<{ due: Review[]; nextOn: string | null }> {
    const { timezone } = await this.settings.get();
    const today = dayIn(timezone, this.clock.now());
    const reviews = scheduleOf(history, timezone);
    return {
      due: reviews.filter(({ dueOn }) => dueOn <= today),
      nextOn: reviews.find(({ dueOn }) => dueOn > today)?.dueOn ?? null,
    };
  }

  /** The student's courses in which something is due. */
  async listFor(userId: number): Promise<DueReviewsResponse[]> {
    const practisable = this.database.kysely.selectFrom('bankQuestions').select('id').where(isOpenToPractice);
    const courses = await this.enrollments
      .current()
      .innerJoin('courses', 'courses.id', 'enrollments.courseId')
      .select(['courses.id', 'courses.title', 'courses.titleAr'])
      .where('enrollments.userId', '=', userId)
      .where((eb) => eb.exists(practisable.where('courseId', '=', eb.ref('courses.id'))))
      .orderBy('courses.id')
      .execute();
    if (courses.length === 0) return [];
    const courseIds = courses.map(({ id }) => id);
    const { due } = await this.queueOf(await this.history.of(userId, courseIds));
    return courses.flatMap((course) => {
      const count = due.filter(({ courseId }) => courseId === course.id).length;
      return count === 0 ? [] : { course: presentCourseTitle(course), count };
    });
  }
}
