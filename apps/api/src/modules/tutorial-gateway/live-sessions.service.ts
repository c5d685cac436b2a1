import {
  DEFAULT_CLASS_SIZE,
  DEFAULT_LIVE_MINUTES,
  liveFieldText,
  liveStatus,
  Problem,
  roomPath,
  searchDocument,
} from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import {
  ClockService,
  Config,
  DatabaseService,
  givenFields,
  invalidInput,
  RateLimitsService,
  Transactional,
  type Actor,
  type RateLimit,
} from '../../platform';
import { chosenIntake, CoursesService, IntakeRecordsService, ItemsService } from '../courses';
import { SiteCalendarService } from '../settings';
import { AttendanceService } from './attendance.service';
import { ClassItemsService } from './class-items.service';
import { LiveNewsService } from './live-news.service';
import { LiveSession, RegisterEntry } from './live.entities';
import { liveErrors } from './live.errors';
import type { CreateLiveSessionRequest, LiveSessionDetails, UpdateLiveSessionRequest } from './live.requests';
import { RecordingPartsService } from './recordings/recording-parts.service';
import { TimetableService } from './timetable.service';

/** For each teacher, since every one may mail a whole class. */
const SCHEDULE_CHANGES: RateLimit = { name: 'schedule-changes', attempts: 120, perSeconds: 60 * 60 };

/** Scheduling, moving, cancelling and ending live classes. */
@Injectable()
export class LiveSessionsService {
  constructor(
    private readonly config: Config,
    private readonly database: DatabaseService,
    private readonly courses: CoursesService,
    private readonly intakes: IntakeRecordsService,
    private readonly items: ItemsService,
    private readonly classItems: ClassItemsService,
    private readonly timetable: TimetableService,
    private readonly attendance: AttendanceService,
    private readonly recordingParts: RecordingPartsService,
    private readonly news: LiveNewsService,
    private readonly calendar: SiteCalendarService,
    private readonly limits: RateLimitsService,
    private readonly clock: ClockService,
  ) {}

  @Transactional()
  async create(teacher: Actor, request: CreateLiveSessionRequest): Promise<LiveSession> {
    const { title, courseId, description = null, meetingLink = null, intakeId = null } = request;
    await this.courses.getTaught(teacher, courseId);
    await this.courses.lock(courseId);
    if (intakeId) chosenIntake(await this.intakes.listOf(courseId), intakeId);
    const startsAt = await this.startOf(request);
    if (!startsAt) throw invalidInput({ scheduledTime: new Problem(liveFieldText.noStart) });
    await this.limits.spend(SCHEDULE_CHANGES, teacher.id);
    const { id } = await this.database.tx.save(
      this.database.tx.create(LiveSession, {
        courseId,
        intakeId,
        title,
        description,
        searchText: searchDocument(title, description),
        startsAt,
        minutes: request.duration ?? DEFAULT_LIVE_MINUTES,
        outsideLink: meetingLink,
        maxParticipants: request.maxParticipants ?? DEFAULT_CLASS_SIZE,
        isRecorded: request.isRecorded ?? false,
      }),
    );
    const session = await this.timetable.get(id);
    await this.classItems.keep(session, await this.items.rulesFrom(request));
    await this.news.announce(session, 'scheduled');
    return session;
  }

  /** An absent field is kept. */
  @Transactional()
  async update(teacher: Actor, id: number, request: UpdateLiveSessionRequest): Promise<LiveSession> {
    const { title, description, courseId, duration: minutes, meetingLink, maxParticipants, isRecorded } = request;
    const before = await this.lockUnfinished(teacher, id);
    if (courseId && courseId !== before.courseId) throw liveErrors.LIVE_SESSION_CANNOT_MOVE();
    if (request.intakeId !== undefined && request.intakeId !== before.intakeId)
      throw liveErrors.LIVE_SESSION_KEEPS_INTAKE();
    const startsAt = (await this.startOf(request)) ?? before.startsAt;
    const isMoved = startsAt.getTime() !== before.startsAt.getTime();
    if (isMoved) await this.refuseIfAttended(before);
    const outsideLink = this.isOwnRoom(id, meetingLink) ? null : meetingLink;
    const changes = givenFields({ title, description, minutes, outsideLink, maxParticipants, isRecorded });
    const merged = { ...before, ...changes };
    const isNews = isMoved || merged.minutes !== before.minutes || merged.outsideLink !== before.outsideLink;
    if (isNews) await this.limits.spend(SCHEDULE_CHANGES, teacher.id);
    await this.database.tx.update(
      LiveSession,
      { id },
      {
        ...changes,
        searchText: searchDocument(merged.title, merged.description),
        ...(isMoved && { startsAt, hostSeenAt: null, heldSeconds: 0 }),
        ...(isNews && { isSettled: false }),
        revision: before.revision + Number(isNews),
      },
    );
    const session = await this.timetable.get(id);
    await this.classItems.keep(session, await this.items.rulesFrom(request));
    if (isMoved) {
      await this.database.tx.delete(RegisterEntry, { sessionId: id });
      await this.attendance.forgetEarlyComers(id);
      await this.recordingParts.hideEarly(session);
    }
    if (isNews) await this.news.announce(session, isMoved ? 'moved' : 'changed');
    return session;
  }

  @Transactional()
  async cancel(teacher: Actor, id: number): Promise<LiveSession> {
    const before = await this.lockUnfinished(teacher, id);
    await this.refuseIfAttended(before);
    await this.database.tx.update(
      LiveSession,
      { id },
      { cancelledAt: this.clock.now(), revision: before.revision + 1 },
    );
    const session = await this.timetable.get(id);
    await this.classItems.keep(session);
    await this.attendance.forgetEarlyComers(id);
    await this.recordingParts.discardAll(id);
    await this.news.announce(session, 'cancelled');
    return session;
  }

  /** The room has checked that its host asks. */
  @Transactional()
  async complete(id: number): Promise<void> {
    await this.recordingParts.lockClass(id);
    const now = this.clock.now();
    const status = liveStatus(await this.timetable.get(id), now);
    if (status === 'scheduled') throw liveErrors.NOT_STARTED();
    if (status !== 'live') return;
    await this.database.tx.update(LiveSession, { id }, { completedAt: now });
    await this.classItems.keep(await this.timetable.get(id));
  }

  /** Keeps a live class open past its planned end. */
  async noteHostPresent(id: number): Promise<void> {
    await this.database.tx.update(LiveSession, { id }, { hostSeenAt: this.clock.now() });
  }

  private async lockUnfinished(teacher: Actor, id: number): Promise<LiveSession> {
    await this.recordingParts.lockClass(id);
    const session = await this.timetable.getTaught(teacher, id);
    if (session.cancelledAt ?? session.completedAt) throw liveErrors.LIVE_SESSION_OVER();
    return session;
  }

  /** One that nobody came to can still be moved, which also mends a mistyped date. */
  private async refuseIfAttended(session: LiveSession): Promise<void> {
    const { status, isAttended } = await this.timetable.present(session);
    if (!isAttended) return;
    throw status === 'live' ? liveErrors.LIVE_SESSION_UNDER_WAY() : liveErrors.LIVE_SESSION_OVER();
  }

  /** An edit may send back the link that it was given. */
  private isOwnRoom(id: number, link: string | null | undefined): boolean {
    const { storefront, teacher } = this.config.site.urls;
    return [storefront, teacher].some((origin) => link === origin + roomPath(id));
  }

  private async startOf(details: LiveSessionDetails): Promise<Date | null> {
    const { scheduledDateTime, scheduledDate, scheduledTime } = details;
    if (scheduledDate && scheduledDate < (await this.calendar.today()))
      throw invalidInput({ scheduledDate: new Problem(liveFieldText.pastDay) });
    const isTimeOfDay = scheduledDate !== undefined && scheduledTime?.includes('-') === false;
    const typed = scheduledDateTime ?? (isTimeOfDay ? `${scheduledDate}T${scheduledTime}` : scheduledTime);
    if (!typed && !scheduledDate) return null;
    if (!typed?.includes('T')) throw invalidInput({ scheduledTime: new Problem(liveFieldText.noStart) });
    return this.calendar.lastMomentOf(typed);
  }
}
