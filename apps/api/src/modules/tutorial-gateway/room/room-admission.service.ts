import { CLOSE_CODES, type AppName, type CourseRole, type Language, type RoomFacts } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { ClockService, commonErrors, RateLimitsService, type Actor, type RateLimit } from '../../../platform';
import type { SignIn } from '../../auth';
import { roleIn } from '../../courses';
import { liveErrors } from '../live.errors';
import { TimetableService } from '../timetable.service';
import type { RoomConnection } from './room-connection';
import { Member, personOf, type Person } from './member';
import type { Room } from './room';
import { RoomsService } from './rooms.service';
import { RoomFramesService } from './room-frames.service';

const NORMAL_CLOSURE = 1000;
/** Each entry is announced to the whole room, and starts a fresh allowance of frames. */
const ENTRIES: RateLimit = { name: 'room-entries', attempts: 40, perSeconds: 60 };

/** Someone who has been let in. It is plain data, since it may travel to the replica that holds the room. */
export interface Entrant {
  roomId: number;
  user: Person;
  signInId: number;
  courseRole: CourseRole | null;
  language: Language;
  maxParticipants: number;
  facts: RoomFacts;
}

/** Decides who may enter a room, and seats them. */
@Injectable()
export class RoomAdmissionService {
  constructor(
    private readonly rooms: RoomsService,
    private readonly frames: RoomFramesService,
    private readonly timetable: TimetableService,
    private readonly limits: RateLimitsService,
    private readonly clock: ClockService,
  ) {}

  /** Throws the refusal if this person may not enter now. */
  async check(actor: Actor, { id: signInId, user }: SignIn, app: AppName, roomId: number): Promise<Entrant> {
    const session = await this.timetable.getAccessible(actor, roomId);
    // The console has no room, and its admins are neither the teacher nor students.
    if (app === 'admin') throw commonErrors.FORBIDDEN();
    await this.limits.spend(ENTRIES, actor.id);
    const courseRole = roleIn(session.course, actor);
    const isHost = courseRole !== null;
    const facts = await this.timetable.factsOf(session);
    if (session.outsideLink) throw liveErrors.ROOM_ELSEWHERE();
    if (isHost ? facts.status === 'cancelled' : !facts.isOpen) throw liveErrors.ROOM_CLOSED();
    if (!isHost && (await this.timetable.isRemoved(roomId, actor.id))) throw liveErrors.REMOVED_FROM_ROOM();
    const { maxParticipants } = session;
    return { roomId, user: personOf(user), signInId, courseRole, language: user.language, maxParticipants, facts };
  }

  /** It is synchronous, so nobody can take a seat between its counting the seats and its taking one. */
  seat(
    room: Room,
    { user, signInId, courseRole, language, maxParticipants, facts }: Entrant,
    connection: RoomConnection,
  ): void {
    const earlier = room.find(user.id);
    if (!earlier && !courseRole && room.students.length >= maxParticipants) {
      connection.close(CLOSE_CODES.full);
      return;
    }
    earlier?.connection.close(CLOSE_CODES.replaced);
    const member = new Member(user, signInId, courseRole, language, connection, earlier?.countedTo ?? this.clock.now());
    connection.send({ type: 'room', ...facts });
    room.seat(member);
    void this.rooms.count(room, [member]);
    connection.listen(
      (frame) => void this.frames.handle(room, member, frame),
      (code) => {
        if (!room.has(member)) return;
        // Someone who chose to leave gives up their turn; someone who dropped keeps it.
        if (code === NORMAL_CLOSURE) Object.assign(member.standing, { hasFloor: false, handNumber: null });
        else member.standing.droppedAt = this.clock.now().getTime();
        this.rooms.release(room, member);
      },
    );
  }
}
