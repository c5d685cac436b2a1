import { Injectable, type OnModuleInit } from '@nestjs/common';
import { DatabaseService, EventsService, JobsService, JobType, Transactional } from '../../platform';
import { PathService } from '../access';
import { Course, CurriculumChanged } from '../courses';
import { Enrolled, ProgressOutdated, StoredProgressService } from '../enrollments';
import { QuizPassed, QuizPassLost } from '../quizzes';

interface Batch {
  courseId: number;
  /** Of the curriculum that the edit made. */
  version: number;
  /** The last enrolment of the batch before. */
  afterId: number;
}

const RECOUNT_PROGRESS = new JobType<Batch>('recount-progress');
/** The edit's own request counts a few, so that a small course needs no job. Each student may earn a certificate. */
export const RECOUNT_SIZES = { request: 25, job: 200 };

/** Counts how far students are through a course. After an edit it goes through them all, a batch to a job. */
@Injectable()
export class CourseProgressService implements OnModuleInit {
  constructor(
    private readonly database: DatabaseService,
    private readonly path: PathService,
    private readonly stored: StoredProgressService,
    private readonly events: EventsService,
    private readonly jobs: JobsService,
  ) {}

  onModuleInit(): void {
    this.events.on(Enrolled, ({ courseId, userId }) => this.recount(courseId, userId));
    this.events.on(ProgressOutdated, ({ courseId, userId }) => this.recount(courseId, userId));
    this.events.on(QuizPassed, ({ courseId, userId }) => this.recount(courseId, userId));
    this.events.on(QuizPassLost, ({ courseId, userId }) => this.recount(courseId, userId));
    this.events.on(CurriculumChanged, ({ courseId, version }) =>
      this.recountBatch({ courseId, version, afterId: 0 }, RECOUNT_SIZES.request),
    );
    this.jobs.handle(RECOUNT_PROGRESS, (batch) => this.recountBatch(batch, RECOUNT_SIZES.job));
  }

  /** Counts anyone's progress, enrolled or not, and stores nothing. */
  async of(courseId: number, userId: number): Promise<number> {
    return (await this.path.tally(courseId, [userId]))[0]?.progress ?? 0;
  }

  /** Counts a person's progress and stores it in their enrolment, if they have one. Call it in a transaction. */
  async recount(courseId: number, userId: number): Promise<number> {
    await this.stored.lockOne(courseId, userId);
    const counted = await this.path.tally(courseId, [userId]);
    await this.stored.store(courseId, counted);
    return counted[0]?.progress ?? 0;
  }

  @Transactional()
  private async recountBatch({ courseId, version, afterId }: Batch, size: number): Promise<void> {
    // A later edit has started again from the first student.
    if (!(await this.database.tx.existsBy(Course, { id: courseId, curriculumVersion: version }))) return;
    const batch = await this.stored.lockBatch(courseId, afterId, size);
    if (batch.length === 0) return;
    const userIds = batch.map(({ userId }) => userId);
    await this.stored.store(courseId, await this.path.tally(courseId, userIds));
    const last = batch[size - 1];
    if (last) await this.jobs.enqueue(RECOUNT_PROGRESS, { courseId, version, afterId: last.id });
  }
}
