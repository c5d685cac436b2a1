import { TRIAL_DAYS, trialDayOpensAt, trialEndsAt } from '@mirqat/domain';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { LessThan } from 'typeorm';
import {
  ClockService,
  DatabaseService,
  DAY_MS,
  MINUTE_MS,
  paginate,
  Transactional,
  type Actor,
  type Page,
  type PageQuery,
  type Select,
} from '../../platform';
import { AccessService, EntitlementsService, type TrialPass, type TrialPasses } from '../access';
import { CoursesService, isOnStaff, LessonsService } from '../courses';
import { TrialRemindersService } from './trial-reminders.service';
import { TrialLessonsService } from './trial-lessons.service';
import { Trial } from './trial.entity';
import { trialErrors } from './trials.errors';

type TrialIds = Select<'trials', { id: number }>;

@Injectable()
export class TrialsService implements OnModuleInit, TrialPasses {
  constructor(
    private readonly database: DatabaseService,
    private readonly courses: CoursesService,
    private readonly lessons: LessonsService,
    private readonly access: AccessService,
    private readonly entitlements: EntitlementsService,
    private readonly days: TrialLessonsService,
    private readonly reminders: TrialRemindersService,
    private readonly clock: ClockService,
  ) {}

  onModuleInit(): void {
    this.access.passes.register('trials', this);
  }

  find(userId: number, courseId: number): Promise<Trial | null> {
    return this.database.tx.findOneBy(Trial, { userId, courseId });
  }

  listOf(userId: number, query: PageQuery): Promise<Page<Trial>> {
    return this.list(this.startedBy(userId).orderBy('id', 'desc'), query);
  }

  listRunning(userId: number, query: PageQuery): Promise<Page<Trial>> {
    return this.list(this.running(userId), query);
  }

  async findEndingSoonest(userId: number): Promise<Trial | null> {
    const [trial] = await this.database.load(Trial, await this.running(userId).limit(1).execute(), { course: true });
    return trial ?? null;
  }

  isActive(trial: Trial): boolean {
    return this.clock.now() < trialEndsAt(trial.startedAt);
  }

  async findPass(userId: number, courseId: number): Promise<TrialPass | null> {
    const trial = await this.find(userId, courseId);
    if (!trial) return null;
    return {
      isActive: this.isActive(trial),
      startedAt: trial.startedAt,
      hasOpened: async (lessonId) => (await this.days.idsOf(trial)).slice(0, trial.dayAccessed).includes(lessonId),
    };
  }

  /** Starting opens day 1. */
  @Transactional()
  async start(student: Actor, courseId: number): Promise<Trial> {
    const course = await this.courses.getPublished(courseId);
    if (isOnStaff(course, student) || (await this.entitlements.holds(student.id, courseId)))
      throw trialErrors.TRIAL_NOT_NEEDED();
    const lessonIds = (await this.lessons.listPublished(courseId, { limit: TRIAL_DAYS })).items.map(({ id }) => id);
    if (!course.trialEnabled || lessonIds.length === 0) throw trialErrors.TRIAL_NOT_OFFERED();
    const id = await this.database.insertUnlessTaken(Trial, {
      userId: student.id,
      courseId,
      lessonIds,
      dayAccessed: 1,
      startedAt: this.clock.now(),
    });
    if (id === null) throw trialErrors.TRIAL_ALREADY_USED();
    const trial = await this.database.tx.findOneByOrFail(Trial, { id });
    await this.reminders.schedule(trial);
    return trial;
  }

  /** Opening a day that is already open changes nothing. */
  @Transactional()
  async openDay(student: Actor, courseId: number, day: number): Promise<Trial> {
    const trial = await this.find(student.id, courseId);
    if (!trial) throw trialErrors.TRIAL_NOT_STARTED();
    if (!this.isActive(trial)) throw trialErrors.TRIAL_ENDED();
    if (day <= trial.dayAccessed) return trial;
    if (day > (await this.days.idsOf(trial)).length) throw trialErrors.TRIAL_DAY_EMPTY();
    if (day > trial.dayAccessed + 1) throw trialErrors.TRIAL_DAY_OUT_OF_TURN();
    const wait = trialDayOpensAt(trial.startedAt, day).getTime() - this.clock.now().getTime();
    if (wait > 0) throw trialErrors.TRIAL_DAY_TOO_EARLY({ count: Math.ceil(wait / (60 * MINUTE_MS)) });
    await this.database.tx.update(Trial, { id: trial.id, dayAccessed: LessThan(day) }, { dayAccessed: day });
    return this.database.tx.findOneByOrFail(Trial, { id: trial.id });
  }

  /** The active trials of courses that the person has not bought since, soonest to end first. */
  private running(userId: number): TrialIds {
    return this.startedBy(userId)
      .where('startedAt', '>', new Date(this.clock.now().getTime() - TRIAL_DAYS * DAY_MS))
      .where((eb) => eb.not(this.entitlements.heldBy(userId, eb.ref('trials.courseId'))))
      .orderBy('startedAt')
      .orderBy('id');
  }

  private startedBy(userId: number): TrialIds {
    return this.database.kysely.selectFrom('trials').select('id').where('userId', '=', userId);
  }

  private async list(trials: TrialIds, query: PageQuery): Promise<Page<Trial>> {
    return this.database.loadPage(Trial, await paginate(trials, query), { course: true });
  }
}
