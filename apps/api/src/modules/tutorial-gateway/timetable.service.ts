import {
  isOpenToStudents,
  isOver,
  liveStatus,
  PEER_TO_PEER_STUDENTS,
  roomPath,
  type LiveStatus,
  type Lock,
  type RoomFacts,
} from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { type Expression, type SqlBool } from 'kysely';
import {
  arrayOf,
  ClockService,
  Config,
  DatabaseService,
  isAmong,
  matchesSearch,
  Page,
  paginate,
  revisionOf,
  type Actor,
  type ColumnsOf,
  type PageQuery,
  type Select,
} from '../../platform';
import { AccessService, isInAudience, lockError } from '../access';
import { isOnStaff, mayBuild, membersOf, presentCourseTitle, roleIn, staffedBy } from '../courses';
import { EnrollmentsService } from '../enrollments';
import { VideoConversionsService } from '../media';
import { presentPerson } from '../users';
import { ClassItemsService } from './class-items.service';
import { liveUntil } from './live-times';
import { LiveAttendance, LiveSession } from './live.entities';
import { liveErrors } from './live.errors';
import type { LiveSessionListQuery } from './live.requests';
import type { LiveOptionsResponse, LiveSessionResponse, TutorialResponse } from './live.responses';
import { stateOfRecording, type Part } from './recordings/recording-parts';
import { RecordingPartsService } from './recordings/recording-parts.service';

const DETAILS = { course: { teacher: true }, intake: true };

type SessionIds = Select<'liveSessions' | 'courses', { id: number }>;

/** True for a class that is scheduled or live. It must agree with `liveStatus`. */
function isAhead(eb: ColumnsOf<'liveSessions' | 'courses'>, now: Date): Expression<SqlBool> {
  return eb.and([
    eb('liveSessions.cancelledAt', 'is', null),
    eb('liveSessions.completedAt', 'is', null),
    eb('courses.status', '<>', 'archived'),
    eb(liveUntil, '>', now),
  ]);
}

type Counted = Pick<LiveSessionResponse, 'attendeesCount' | 'presentCount' | 'recordingLessonIds'>;

/** Students who only waited for a host who never came have taken part in nothing, once the class is over. */
function isAttended(
  { heldSeconds }: LiveSession,
  status: LiveStatus,
  { attendeesCount, presentCount }: Counted,
): boolean {
  if (status === 'scheduled') return false;
  return presentCount > 0 || (attendeesCount > 0 && (status === 'live' || heldSeconds > 0));
}

/** Reading live classes: who may see which, and how they stand now. */
@Injectable()
export class TimetableService {
  constructor(
    private readonly config: Config,
    private readonly database: DatabaseService,
    private readonly enrollments: EnrollmentsService,
    private readonly access: AccessService,
    private readonly classItems: ClassItemsService,
    private readonly conversions: VideoConversionsService,
    private readonly parts: RecordingPartsService,
    private readonly clock: ClockService,
  ) {}

  async find(id: number): Promise<LiveSession | null> {
    return (await this.database.load(LiveSession, [{ id }], DETAILS))[0] ?? null;
  }

  async get(id: number): Promise<LiveSession> {
    const session = await this.find(id);
    if (!session) throw liveErrors.LIVE_SESSION_NOT_FOUND();
    return session;
  }

  async getTaught(teacher: Actor, id: number): Promise<LiveSession> {
    const session = await this.get(id);
    if (!mayBuild(session.course, teacher)) throw liveErrors.LIVE_SESSION_NOT_FOUND();
    return session;
  }

  /** For its attendance, which assistants take too. */
  async getStaffed(member: Actor, id: number): Promise<LiveSession> {
    const session = await this.get(id);
    if (!isOnStaff(session.course, member)) throw liveErrors.LIVE_SESSION_NOT_FOUND();
    return session;
  }

  async getAccessible(actor: Actor, id: number): Promise<LiveSession> {
    const session = await this.get(id);
    await this.access.requireWholeCourse(actor, session.courseId);
    if (isOnStaff(session.course, actor)) return session;
    if ((await this.classItems.audienceAmong(session, [actor.id])).length === 0)
      throw liveErrors.LIVE_SESSION_NOT_FOUND();
    const lock = (await this.classItems.locksOn([session], actor)).get(id);
    if (lock) throw lockError(lock);
    return session;
  }

  listTaught(teacher: Actor, query: LiveSessionListQuery): Promise<Page<LiveSessionResponse>> {
    let taught = this.all()
      .where((eb) => staffedBy(eb, teacher))
      .where('courses.status', '<>', 'archived')
      .where((eb) => matchesSearch(eb.ref('liveSessions.searchText'), query.q));
    if (query.courseId) taught = taught.where('courses.id', '=', query.courseId);
    return this.page(teacher, taught, query);
  }

  async listOfCourse(actor: Actor, courseId: number, query: PageQuery): Promise<Page<LiveSessionResponse>> {
    const course = await this.access.requireWholeCourse(actor, courseId);
    const sessions = isOnStaff(course, actor) ? this.all() : this.heldFor(actor.id);
    return this.page(actor, sessions.where('courses.id', '=', courseId), query);
  }

  listUpcoming(actor: Actor, query: PageQuery): Promise<Page<LiveSessionResponse>> {
    const owned = this.enrollments.current().select('courseId').where('userId', '=', actor.id);
    const upcoming = this.heldFor(actor.id)
      .where('courses.id', 'in', owned)
      .where((eb) => isAhead(eb, this.clock.now()));
    return this.page(actor, upcoming, query);
  }

  async options(): Promise<LiveOptionsResponse> {
    return {
      mediaLimit: this.config.janus ? null : PEER_TO_PEER_STUDENTS,
      canRecord: await this.conversions.isAvailable(),
    };
  }

  /** Nothing is recorded outside the built-in room, or without ffmpeg to convert what a browser records. */
  async factsOf(session: LiveSession): Promise<RoomFacts> {
    const now = this.clock.now();
    const isRecorded = session.isRecorded && !session.outsideLink && (await this.conversions.isAvailable());
    const status = liveStatus(session, now);
    // An archived course has nobody to teach what was still to come.
    if (status === 'scheduled' && session.course.status === 'archived')
      return { status: 'cancelled', isOpen: false, isRecorded };
    return { status, isOpen: isOpenToStudents(session, now), isRecorded };
  }

  linkOf({ id, outsideLink }: LiveSession): string {
    return outsideLink ?? this.config.site.urls.storefront + roomPath(id);
  }

  async present(session: LiveSession): Promise<LiveSessionResponse> {
    return this.describe(session, await this.countsOf([session.id]), await this.parts.of(session.id));
  }

  /** Gives each class's counts by its id. */
  private async countsOf(ids: number[]): Promise<Map<number, Counted>> {
    const rows = await this.database.kysely
      .selectFrom('liveSessions')
      .select((eb) => {
        const attendees = eb
          .selectFrom('liveAttendance')
          .select(eb.fn.countAll<number>().as('count'))
          .whereRef('sessionId', '=', 'liveSessions.id');
        const present = eb
          .selectFrom('registerEntries')
          .select(eb.fn.countAll<number>().as('count'))
          .whereRef('sessionId', '=', 'liveSessions.id')
          .where('isPresent', 'is', true);
        const lessonIds = eb
          .selectFrom('liveRecordings')
          .innerJoin('lessons', 'lessons.id', 'liveRecordings.lessonId')
          .select('lessons.id')
          .whereRef('sessionId', '=', 'liveSessions.id')
          .where('lessons.isPublished', '=', true)
          .groupBy('lessons.id')
          .orderBy(({ fn }) => fn.min('liveRecordings.id'));
        return [
          'id',
          attendees.$asScalar().as('attendeesCount'),
          present.$asScalar().as('presentCount'),
          arrayOf(lessonIds).as('recordingLessonIds'),
        ];
      })
      .where((eb) => isAmong(eb.ref('id'), ids))
      .execute();
    return new Map(rows.map(({ id, ...counted }) => [id, counted]));
  }

  private async describe(
    session: LiveSession,
    counts: Map<number, Counted>,
    parts: Part[],
  ): Promise<LiveSessionResponse> {
    const { id, title, description, courseId, maxParticipants } = session;
    const facts = await this.factsOf(session);
    const counted = counts.get(id) ?? { attendeesCount: 0, presentCount: 0, recordingLessonIds: [] };
    const own = parts.filter(({ sessionId }) => sessionId === id);
    return {
      id,
      title,
      description,
      courseId,
      course: presentCourseTitle(session.course),
      intakeId: session.intakeId,
      intakeName: session.intake?.name ?? null,
      lock: null,
      scheduledTime: session.startsAt,
      duration: session.minutes,
      meetingLink: this.linkOf(session),
      isBuiltIn: !session.outsideLink,
      maxParticipants,
      ...facts,
      ...counted,
      isAttended: isAttended(session, facts.status, counted),
      revision: revisionOf([
        [title, description, session.startsAt, session.minutes],
        [session.outsideLink, maxParticipants, session.isRecorded],
      ]),
      ...(session.cancelledAt && { recordingLessonIds: [] }),
      recordingState: isOver(facts.status) ? stateOfRecording(own) : 'none',
      recordingPartCount: own.length,
    };
  }

  /** A cancelled class has no item, and so no lock, but its outside link may be that of a locked class too. */
  private shownTo(actor: Actor, session: LiveSession, whole: LiveSessionResponse, lock?: Lock): LiveSessionResponse {
    if (isOnStaff(session.course, actor) || !(lock ?? session.cancelledAt)) return whole;
    const closed = { ...whole, meetingLink: this.linkOf({ ...session, outsideLink: null }) };
    if (!lock) return closed;
    return { ...closed, lock, description: null, isOpen: false, recordingState: 'none', recordingLessonIds: [] };
  }

  async presentTo(actor: Actor, session: LiveSession): Promise<TutorialResponse> {
    const { teacher } = session.course;
    return {
      ...this.shownTo(actor, session, await this.present(session)),
      teacher: teacher && presentPerson(teacher),
      isHost: isOnStaff(session.course, actor),
      isAssistant: roleIn(session.course, actor) === 'assistant',
      hostIds: membersOf(session.course),
      isRemoved: await this.isRemoved(session.id, actor.id),
    };
  }

  isRemoved(sessionId: number, userId: number): Promise<boolean> {
    return this.database.tx.existsBy(LiveAttendance, { sessionId, userId, isRemoved: true });
  }

  /** What is ahead, soonest first; then what is past, latest first. */
  private async page(actor: Actor, sessions: SessionIds, query: PageQuery): Promise<Page<LiveSessionResponse>> {
    const ordered = sessions
      .orderBy(
        (eb) => eb.case().when(isAhead(eb, this.clock.now())).then(eb.ref('startsAt')).end(),
        (order) => order.asc().nullsLast(),
      )
      .orderBy('startsAt', 'desc')
      .orderBy('liveSessions.id');
    const { items, total } = await this.database.loadPage(LiveSession, await paginate(ordered, query), DETAILS);
    const ids = items.map(({ id }) => id);
    const [counts, parts] = [await this.countsOf(ids), await this.parts.of(...ids)];
    const locks = await this.classItems.locksOn(items, actor);
    const shown = items.map(async (session) =>
      this.shownTo(actor, session, await this.describe(session, counts, parts), locks.get(session.id)),
    );
    return new Page(await Promise.all(shown), total);
  }

  private heldFor(userId: number): SessionIds {
    return this.all().where((eb) => isInAudience(userId, eb.ref('liveSessions.intakeId')));
  }

  private all(): SessionIds {
    return this.database.kysely
      .selectFrom('liveSessions')
      .innerJoin('courses', 'courses.id', 'liveSessions.courseId')
      .select('liveSessions.id');
  }
}
