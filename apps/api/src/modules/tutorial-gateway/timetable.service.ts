import { isOpenToStudents, isOver, liveStatus, PEER_TO_PEER_STUDENTS, roomPath, type RoomFacts } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import type { SelectQueryBuilder } from 'typeorm';
import {
  ClockService,
  Config,
  DatabaseService,
  givenFields,
  matchesSearchOld,
  Page,
  paginateOld,
  revisionOf,
  type Actor,
  type PageQuery,
} from '../../platform';
import { AccessService } from '../access';
import { isTaughtBy, presentCourseTitle } from '../courses';
import { VideoConversionsService } from '../media';
import { presentPerson } from '../users';
import { LiveAttendance, LiveSession } from './live.entities';
import { liveErrors } from './live.errors';
import type { LiveSessionListQuery } from './live.requests';
import type { LiveOptionsResponse, LiveSessionResponse, TutorialResponse } from './live.responses';
import { stateOfRecording, type Part } from './recordings/recording-parts';
import { RecordingPartsService } from './recordings/recording-parts.service';

/** Scheduled or live, as `liveStatus` has it. */
const IS_AHEAD = `(session.cancelled_at IS NULL AND session.completed_at IS NULL AND course.status <> 'archived'
  AND greatest(session.starts_at + make_interval(mins => session.minutes), session.host_seen_at + interval '5 minutes') > :now)`;

type Counted = Pick<LiveSessionResponse, 'attendeesCount' | 'recordingLessonIds'>;

/** Reading live classes: who may see which, and how they stand now. */
@Injectable()
export class TimetableService {
  constructor(
    private readonly config: Config,
    private readonly database: DatabaseService,
    private readonly access: AccessService,
    private readonly conversions: VideoConversionsService,
    private readonly parts: RecordingPartsService,
    private readonly clock: ClockService,
  ) {}

  find(id: number): Promise<LiveSession | null> {
    return this.all().where({ id }).getOne();
  }

  async get(id: number): Promise<LiveSession> {
    const session = await this.find(id);
    if (!session) throw liveErrors.LIVE_SESSION_NOT_FOUND();
    return session;
  }

  async getTaught(teacher: Actor, id: number): Promise<LiveSession> {
    const session = await this.get(id);
    if (!isTaughtBy(session.course, teacher)) throw liveErrors.LIVE_SESSION_NOT_FOUND();
    return session;
  }

  async getAccessible(actor: Actor, id: number): Promise<LiveSession> {
    const session = await this.get(id);
    await this.access.requireWholeCourse(actor, session.courseId);
    return session;
  }

  listTaught(teacher: Actor, query: LiveSessionListQuery): Promise<Page<LiveSessionResponse>> {
    const search = matchesSearchOld('session.searchText', query.q);
    const taught = this.all()
      .where(givenFields({ courseId: query.courseId }))
      .andWhere(`course.teacherId = :teacherId AND course.status <> 'archived'`, { teacherId: teacher.id })
      .andWhere(search.sql, search.parameters);
    return this.page(taught, query);
  }

  async listOfCourse(actor: Actor, courseId: number, query: PageQuery): Promise<Page<LiveSessionResponse>> {
    await this.access.requireWholeCourse(actor, courseId);
    return this.page(this.all().where({ courseId }), query);
  }

  listUpcoming({ id: userId }: Actor, query: PageQuery): Promise<Page<LiveSessionResponse>> {
    const owned = 'session.course_id IN (SELECT course_id FROM enrollments WHERE user_id = :userId)';
    return this.page(this.all().where(owned, { userId }).andWhere(IS_AHEAD), query);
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
    const [counted] = await this.countsOf([session]);
    return this.describe(session, counted, await this.parts.of(session.id));
  }

  /** In the order given. */
  private countsOf(sessions: LiveSession[]): Promise<Counted[]> {
    return this.database.rows(
      `SELECT (SELECT count(*) FROM live_attendance WHERE session_id = given.id) AS "attendeesCount",
              ARRAY(SELECT lessons.id FROM live_recordings JOIN lessons ON lessons.id = lesson_id AND is_published
                    WHERE session_id = given.id GROUP BY lessons.id ORDER BY min(live_recordings.id)) AS "recordingLessonIds"
       FROM unnest($1::int[]) WITH ORDINALITY given (id, place) ORDER BY place`,
      [sessions.map(({ id }) => id)],
    );
  }

  private async describe(
    session: LiveSession,
    counted: Counted | undefined,
    parts: Part[],
  ): Promise<LiveSessionResponse> {
    const { id, title, description, courseId, maxParticipants } = session;
    if (!counted) throw new Error(`Live class ${id} was not counted`);
    const facts = await this.factsOf(session);
    const own = parts.filter(({ sessionId }) => sessionId === id);
    return {
      id,
      title,
      description,
      courseId,
      course: presentCourseTitle(session.course),
      scheduledTime: session.startsAt,
      duration: session.minutes,
      meetingLink: this.linkOf(session),
      isBuiltIn: !session.outsideLink,
      maxParticipants,
      ...facts,
      ...counted,
      revision: revisionOf([
        [title, description, session.startsAt, session.minutes],
        [session.outsideLink, maxParticipants, session.isRecorded],
      ]),
      ...(session.cancelledAt && { recordingLessonIds: [] }),
      recordingState: isOver(facts.status) ? stateOfRecording(own) : 'none',
      recordingPartCount: own.length,
    };
  }

  async presentTo(actor: Actor, session: LiveSession): Promise<TutorialResponse> {
    const { teacher } = session.course;
    return {
      ...(await this.present(session)),
      teacher: teacher && presentPerson(teacher),
      isHost: isTaughtBy(session.course, actor),
      isRemoved: await this.isRemoved(session.id, actor.id),
    };
  }

  isRemoved(sessionId: number, userId: number): Promise<boolean> {
    return this.database.tx.existsBy(LiveAttendance, { sessionId, userId, isRemoved: true });
  }

  /** What is ahead, soonest first; then what is past, latest first. */
  private async page(sessions: SelectQueryBuilder<LiveSession>, query: PageQuery): Promise<Page<LiveSessionResponse>> {
    const ordered = sessions
      .setParameter('now', this.clock.now())
      .orderBy(`CASE WHEN ${IS_AHEAD} THEN session.starts_at END`, 'ASC', 'NULLS LAST')
      .addOrderBy('session.startsAt', 'DESC')
      .addOrderBy('session.id');
    const { items, total } = await paginateOld(ordered, query);
    const counts = await this.countsOf(items);
    const parts = await this.parts.of(...items.map(({ id }) => id));
    const described = items.map((session, index) => this.describe(session, counts[index], parts));
    return new Page(await Promise.all(described), total);
  }

  private all(): SelectQueryBuilder<LiveSession> {
    return this.database.tx
      .createQueryBuilder(LiveSession, 'session')
      .innerJoinAndSelect('session.course', 'course')
      .leftJoinAndSelect('course.teacher', 'teacher');
  }
}
