import { Injectable, type OnModuleInit } from '@nestjs/common';
import { ClockService, DatabaseService, EventsService, Transactional } from '../../platform';
import { CourseCompleted } from '../enrollments';
import { QuizPassed, QuizPassLost } from '../quizzes';
import { SiteCalendarService } from '../settings';
import { Achievement } from './activity.entities';

const POINTS = { lesson: 10, quiz: 50, course: 200 };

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
    await this.database.prepared(
      `INSERT INTO study_days (user_id, day, counted_until, seconds)
       SELECT id, $2, $3, least($4, greatest(0, extract(epoch FROM $3::timestamptz - coalesce(
         (SELECT counted_until FROM study_days WHERE user_id = $1 ORDER BY day DESC LIMIT 1), created_at))::float8))
       FROM users WHERE id = $1
       ON CONFLICT (user_id, day) DO UPDATE
       SET seconds = study_days.seconds + excluded.seconds, counted_until = greatest(study_days.counted_until, excluded.counted_until)`,
      [userId, await this.calendar.today(), this.clock.now(), seconds],
    );
  }
}
