import { isDeepStrictEqual } from 'node:util';
import type { StepKind } from '@mirqat/domain';
import { Injectable, type OnModuleInit, type Type } from '@nestjs/common';
import {
  ClockService,
  Config,
  DatabaseService,
  EventsService,
  JobsService,
  JobType,
  MINUTE_MS,
  Transactional,
} from '../../../platform';
import { CourseTakenBack } from '../../access';
import { SubmissionMarked } from '../../assignments';
import { CertificateIssued } from '../../certificates';
import { CourseCompleted, Enrolled, EnrollmentsService, ProgressOutdated } from '../../enrollments';
import { LessonCompleted, VideoStarted, VideoWatched } from '../../learning';
import { AttemptGraded } from '../../quizzes';
import { ReviewChanged } from '../../reviews';
import { ClassJoined } from '../../tutorial-gateway';
import { NelcJourney, NelcStatement } from '../nelc.entities';
import { DeliveryService } from '../sending/delivery.service';
import { HistoriesService } from './histories.service';
import { newSteps, stepsOf, type Step } from './steps';

interface Learner {
  userId: number;
  courseId: number;
}

const EVENTS: Type<Learner>[] = [
  Enrolled,
  VideoStarted,
  VideoWatched,
  LessonCompleted,
  ClassJoined,
  AttemptGraded,
  SubmissionMarked,
  ProgressOutdated,
  CourseCompleted,
  ReviewChanged,
  CertificateIssued,
  CourseTakenBack,
];

const UPDATE_JOURNEY = new JobType<Learner & { awaitsClass?: boolean }>('update-nelc-journey');
const UPDATE_EVERYONE = new JobType<{ afterUserId: number }>('update-nelc-journeys');
const LEARNERS_IN_A_JOB = 100;
/** A class ends by the clock, which publishes nothing. */
const CLASS_CHECK_MS = 5 * MINUTE_MS;
/** A removed review and a revoked certificate are not reported, unless they have gone already. */
const WITHDRAWABLE: StepKind[] = ['rated', 'earned'];

/**
 * Turns learning into statements. An event stores only a job in its publisher's transaction, so it takes no lock there.
 * The job reads the learner's whole history and adds what the journey lacks, so what was done in a trial, before the key
 * was set or before a restore needs no path of its own.
 */
@Injectable()
export class JourneysService implements OnModuleInit {
  constructor(
    private readonly database: DatabaseService,
    private readonly histories: HistoriesService,
    private readonly enrollments: EnrollmentsService,
    private readonly delivery: DeliveryService,
    private readonly events: EventsService,
    private readonly jobs: JobsService,
    private readonly clock: ClockService,
    private readonly config: Config,
  ) {}

  onModuleInit(): void {
    // These are handled with no key too, since some may be left from when there was one.
    this.jobs.handle(UPDATE_JOURNEY, (job) => this.updateAndSend(job, job.awaitsClass));
    this.jobs.handle(UPDATE_EVERYONE, ({ afterUserId }) => this.updateBatch(afterUserId));
    if (!this.config.nelc) return;
    for (const type of EVENTS)
      this.events.on(type, ({ userId, courseId }) =>
        this.jobs.enqueue(UPDATE_JOURNEY, {
          userId,
          courseId,
          awaitsClass: type === ClassJoined || type === ProgressOutdated,
        }),
      );
  }

  async updateSoon({ userId, courseId }: Learner): Promise<void> {
    await this.jobs.enqueue(UPDATE_JOURNEY, { userId, courseId });
  }

  async updateAllOf(userId: number): Promise<void> {
    for (const learner of await this.journeysOf([userId]))
      await this.jobs.enqueue(UPDATE_JOURNEY, { ...learner, awaitsClass: true });
  }

  /** Everyone who has given a number. The others' journeys are brought up to date when they do. */
  async updateEveryone(): Promise<void> {
    await this.jobs.enqueue(UPDATE_EVERYONE, { afterUserId: 0 });
  }

  /** Makes updating a person's journeys, changing their number and erasing them take turns. False once they are erased. */
  async lockLearner(userId: number): Promise<boolean> {
    const user = this.database.kysely.selectFrom('users').select('id').where('id', '=', userId);
    return (await user.where('deletedAt', 'is', null).forNoKeyUpdate().execute()).length > 0;
  }

  /** In the courses that they have, and in those where statements were made before they lost them. */
  private journeysOf(userIds: number[]): Promise<Learner[]> {
    const begun = this.database.kysely.selectFrom('nelcJourneys').select(['userId', 'courseId']);
    return this.enrollments
      .current()
      .select(['userId', 'courseId'])
      .where('userId', 'in', userIds)
      .union(begun.where('userId', 'in', userIds))
      .execute();
  }

  /** A job for each journey would fill the queue, from which taking one costs more the longer it is. */
  private async updateBatch(afterUserId: number): Promise<void> {
    if (!this.config.nelc) return;
    const numbered = this.database.kysely.selectFrom('nationalIds').select('userId').where('userId', '>', afterUserId);
    const batch = await numbered.orderBy('userId').limit(LEARNERS_IN_A_JOB).execute();
    if (batch.length === 0) return;
    for (const learner of await this.journeysOf(batch.map(({ userId }) => userId)))
      // One that fails gets a job of its own, which is retried and shown to admins without holding up the rest.
      await this.update(learner, true).catch(() =>
        this.jobs.enqueue(UPDATE_JOURNEY, { ...learner, awaitsClass: true }),
      );
    await this.delivery.sendSoon();
    const last = batch[LEARNERS_IN_A_JOB - 1];
    if (last) await this.jobs.enqueue(UPDATE_EVERYONE, { afterUserId: last.userId });
  }

  @Transactional()
  private async updateAndSend(learner: Learner, awaitsClass = false): Promise<void> {
    if (await this.update(learner, awaitsClass)) await this.delivery.sendSoon();
  }

  /** False if there is no such journey to report. */
  @Transactional()
  private async update({ userId, courseId }: Learner, awaitsClass: boolean): Promise<boolean> {
    const store = this.config.nelc?.url;
    if (!store || !(await this.lockLearner(userId))) return false;
    const history = await this.histories.of(userId, courseId);
    const [{ kysely }, now] = [this.database, this.clock.now()];
    if (history) await this.database.insertUnlessTaken(NelcJourney, { userId, courseId, store });
    const journey = await kysely
      .updateTable('nelcJourneys')
      // A time that is set already may be a worker's claim.
      .set((eb) => ({ dueAt: eb.fn.coalesce('dueAt', eb.val(now)) }))
      .where((eb) => eb.and({ userId, courseId, store }))
      .returning('id')
      .executeTakeFirst();
    if (!journey) return false;
    await this.record(journey.id, history ? stepsOf(history) : []);
    if (awaitsClass && history?.classes.some(({ endedAt }) => !endedAt)) {
      const later = new Date(now.getTime() + CLASS_CHECK_MS);
      await this.jobs.enqueue(UPDATE_JOURNEY, { userId, courseId, awaitsClass }, later);
    }
    return true;
  }

  /** A statement that has not been tried yet still follows the facts, such as a new mark or a mended title. */
  private async record(journeyId: number, steps: Step[]): Promise<void> {
    const { tx } = this.database;
    const recorded = await tx.findBy(NelcStatement, { journeyId });
    const factsByKey = new Map(steps.map(({ key, facts }) => [key, facts]));
    for (const { id, key, kind, facts, status, draft } of recorded) {
      if (status !== 'waiting' || draft !== null) continue;
      const current = factsByKey.get(key);
      if (!current && WITHDRAWABLE.includes(kind)) await tx.delete(NelcStatement, { id });
      if (current && !isDeepStrictEqual(current, facts)) await tx.update(NelcStatement, { id }, { facts: current });
    }
    const added = newSteps(steps, recorded).map((step) => ({ ...step, journeyId, status: 'waiting' as const }));
    if (added.length > 0) await tx.insert(NelcStatement, added);
  }
}
