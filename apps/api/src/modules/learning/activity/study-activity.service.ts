import { Injectable, type OnModuleInit } from '@nestjs/common';
import { sql } from 'kysely';
import {
  ClockService,
  DatabaseService,
  EventsService,
  prepareQuery,
  Transactional,
  type Placeholders,
} from '../../../platform';
import { CourseCompleted } from '../../enrollments';
import { QuizPassed, QuizPassLost } from '../../quizzes';
import { SiteCalendarService } from '../../settings';
import { Achievement } from './activity.entities';

const POINTS = { lesson: 10, quiz: 50, course: 200 };

const ADD_PLAYBACK = prepareQuery(
  (
    kysely,
    { userId, day, now, seconds }: Placeholders<{ userId: number; day: string; now: Date; seconds: number }>,
  ) => {
    const lastReport = kysely.selectFrom('studyDays').select('countedUntil').where('userId', '=', userId);
    const joining = kysely.selectFrom('users').select('createdAt').where('id', '=', userId);
    const since = sql`coalesce(${lastReport.orderBy('day', 'desc').limit(sql.lit(1))}, ${joining})`;
    const elapsed = sql`greatest(0, extract(EPOCH FROM ${now}::timestamptz - ${since})::float8)`;
    return kysely
      .insertInto('studyDays')
      .values({ userId, day, countedUntil: now, seconds: sql<number>`least(${seconds}, ${elapsed})` })
      .onConflict((conflict) =>
        conflict.columns(['userId', 'day']).doUpdateSet((eb) => ({
          seconds: eb('studyDays.seconds', '+', eb.ref('excluded.seconds')),
          countedUntil: eb.fn<Date>('greatest', ['studyDays.countedUntil', 'excluded.countedUntil']),
        })),
      );
  },
);

/** Records what a student has really done: time watched and points earned. */
@Injectable()
export class StudyActivityService implements OnModuleInit {
  constructor(
    private readonly database: DatabaseService,
    private readonly calendar: SiteCalendarService,
    private readonly events: EventsService,
    private readonly clock: ClockService,
  ) {}

  onModuleInit(): void {
    this.events.on(CourseCompleted, ({ userId, courseId }) => this.award(userId, 'course', courseId));
    this.events.on(QuizPassed, ({ userId, quizId }) => this.award(userId, 'quiz', quizId));
    this.events.on(QuizPassLost, ({ userId, quizId }) =>
      this.database.tx.delete(Achievement, { userId, cause: `quiz:${quizId}` }),
    );
  }

  /** Each lesson, quiz and course earns its points once. */
  async award(userId: number, kind: keyof typeof POINTS, id: number): Promise<void> {
    await this.database.insertUnlessTaken(Achievement, {
      userId,
      cause: `${kind}:${id}`,
      points: POINTS[kind],
      createdAt: this.clock.now(),
    });
  }

  /** Counts no more than the time since the person's last report, in whichever lesson or tab that was. */
  @Transactional()
  async addPlayback(userId: number, seconds: number): Promise<void> {
    if (seconds <= 0) return;
    await this.database.lock(`playback:${userId}`);
    await this.database.run(ADD_PLAYBACK, { userId, day: await this.calendar.today(), now: this.clock.now(), seconds });
  }
}
