import { CLOSE_CODES, type RoomFacts } from '@mirqat/domain';
import { Injectable, Logger, type OnModuleDestroy } from '@nestjs/common';
import { ClockService, commonErrors, Config, MetricsService, SECOND_MS } from '../../../platform';
import { AccessService } from '../../access';
import { DevicesService } from '../../auth';
import { roleIn } from '../../courses';
import { SettingsService } from '../../settings';
import { AttendanceService } from '../attendance.service';
import { ClassItemsService } from '../class-items.service';
import { LiveSessionsService } from '../live-sessions.service';
import type { LiveSession } from '../live.entities';
import { iceServersFor } from '../media/ice-servers';
import { JanusTransport } from '../media/janus-transport';
import { PeerTransport } from '../media/peer-transport';
import { TimetableService } from '../timetable.service';
import { ChatLogService } from './chat-log.service';
import { SERVICE_RESTART } from './room-connection';
import type { Member } from './member';
import { Room } from './room';
import { RoomDirectoryService } from './room-directory.service';

const REVIEW_MS = 2 * SECOND_MS;
/** How often sockets are pinged, and attendance and the host's presence are stored. */
const ROLL_CALL_MS = 15 * SECOND_MS;

/** Skips a turn while the last is still running, so that a slow database does not pile them up. */
function repeat(work: () => Promise<void>, everyMs: number): NodeJS.Timeout {
  let running: Promise<void> | null = null;
  return setInterval(() => void (running ??= work().finally(() => (running = null))), everyMs).unref();
}

interface Kept {
  room: Room;
  loaded: Promise<void>;
  /** People who are on their way in, for whom an empty room stays. */
  arriving: number;
  toldFacts: string;
  /** Reading everyone's path costs too much for every review, so it is done once after each roll call. */
  areLocksChecked: boolean;
}

/** Holds this process's rooms. It keeps checking who may still be in each, and stores how long they were there. */
@Injectable()
export class RoomsService implements OnModuleDestroy {
  private readonly logger = new Logger(RoomsService.name);
  private readonly rooms = new Map<number, Kept>();
  private readonly timers = [
    repeat(() => this.review(), REVIEW_MS),
    repeat(() => this.callRoll(), ROLL_CALL_MS),
    // On a timer of its own, so that a slow database cannot cost a room its lease.
    repeat(() => this.renewLeases(), REVIEW_MS),
  ];
  private isStopping = false;

  constructor(
    private readonly config: Config,
    private readonly timetable: TimetableService,
    private readonly sessions: LiveSessionsService,
    private readonly attendance: AttendanceService,
    private readonly classItems: ClassItemsService,
    private readonly chat: ChatLogService,
    private readonly access: AccessService,
    private readonly devices: DevicesService,
    private readonly settings: SettingsService,
    private readonly directory: RoomDirectoryService,
    private readonly clock: ClockService,
    metrics: MetricsService,
  ) {
    metrics.gauge('room_members', 'People in the live rooms that this process holds', null, () =>
      [...this.rooms.values()].reduce((count, { room }) => count + room.members.length, 0),
    );
  }

  /** The replica that holds the room, or will. A room that is held here stays open to newcomers while Redis is away. */
  async holderOf(id: number): Promise<string> {
    if (this.isStopping) throw commonErrors.SERVICE_UNAVAILABLE();
    return this.rooms.has(id) ? this.directory.self : this.directory.claim(id);
  }

  /** Opens the room if need be. Seat the newcomer without waiting for anything else, because an empty room is soon closed. */
  async load(id: number): Promise<Room> {
    const kept = this.rooms.get(id) ?? this.open(id);
    kept.arriving += 1;
    try {
      await kept.loaded;
    } catch (error) {
      this.rooms.delete(id);
      throw error;
    } finally {
      kept.arriving -= 1;
    }
    return kept.room;
  }

  /** Closes a member's socket and frees their seat at once, whether or not their browser answers. */
  dismiss(room: Room, member: Member, code: number): void {
    member.connection.close(code);
    this.release(room, member);
  }

  release(room: Room, member: Member): void {
    if (!room.has(member)) return;
    // The class pauses when its last host leaves, so everyone's time is stored up to then.
    void this.count(room, member.isHost ? room.members : [member]);
    room.unseat(member);
  }

  /** Stores the time that these members have spent since it was last stored. It never rejects. */
  count(room: Room, members: Member[]): Promise<void> {
    const to = this.clock.now();
    const students = members.filter(({ isHost }) => !isHost);
    const { hostedSince } = room;
    const hosted = (from: Date): Date => new Date(Math.max(from.getTime(), (hostedSince ?? to).getTime()));
    const stays = students.map(({ id: userId, countedTo: from }) => ({ userId, from, hostedFrom: hosted(from), to }));
    for (const member of members) member.countedTo = to;
    const held = students.length < members.length ? { from: hosted(room.heldCountedTo), to } : null;
    if (held) room.heldCountedTo = to;
    return this.guarded(room.inTurn(() => this.attendance.add(room.id, stays, held)));
  }

  async end(room: Room, code: number): Promise<void> {
    const isHeld = this.rooms.get(room.id)?.room === room && this.rooms.delete(room.id);
    // Asked of Redis before any socket closes, so that whoever comes straight back finds the room free.
    const handOver = isHeld && [
      this.directory.memorise(room.id, code === SERVICE_RESTART ? room.memory : null),
      this.directory.release(room.id),
    ];
    await Promise.all([...(handOver || []), this.count(room, room.members), room.close(code)]);
  }

  async review(): Promise<void> {
    await Promise.all([...this.rooms.values()].map((kept) => this.guarded(this.reviewRoom(kept))));
  }

  async callRoll(): Promise<void> {
    const calls = [...this.rooms.values()].map(async (kept) => {
      const { room } = kept;
      for (const { connection } of room.members) connection.checkAlive();
      // A browser cannot see a ping, so the facts are told again as the sign that its connection is alive.
      kept.toldFacts = '';
      kept.areLocksChecked = false;
      await this.count(room, room.members);
      if (room.members.some(({ isHost }) => isHost)) await this.guarded(this.keepRunning(room));
    });
    await Promise.all(calls);
  }

  async onModuleDestroy(): Promise<void> {
    this.isStopping = true;
    for (const timer of this.timers) clearInterval(timer);
    await Promise.all([...this.rooms.values()].map(({ room }) => this.end(room, SERVICE_RESTART)));
  }

  private open(id: number): Kept {
    const { janus, ice } = this.config;
    const iceServers = ({ id: userId }: Member): ReturnType<typeof iceServersFor> =>
      iceServersFor(ice, userId, this.clock.now());
    const media = janus ? new JanusTransport(janus, iceServers) : new PeerTransport(iceServers);
    const room = new Room(id, media, this.clock);
    const loaded = Promise.all([this.chat.latest(id), this.directory.recall(id)]).then((past) =>
      room.remember(...past),
    );
    const kept = { room, loaded, arriving: 0, toldFacts: '', areLocksChecked: false };
    this.rooms.set(id, kept);
    return kept;
  }

  private async renewLeases(): Promise<void> {
    const renewals = [...this.rooms.values()].map(async ({ room, arriving }) => {
      const holder = await this.directory.claim(room.id).catch(() => null);
      if (holder === null || this.rooms.get(room.id)?.room !== room) return;
      if (holder === this.directory.self) return arriving ? undefined : this.directory.memorise(room.id, room.memory);
      // Another replica took it while this one could not be heard. Its people follow it there.
      this.rooms.delete(room.id);
      await this.end(room, SERVICE_RESTART);
    });
    await Promise.all(renewals);
  }

  private async keepRunning({ id }: Room): Promise<void> {
    const { status } = await this.timetable.factsOf(await this.timetable.get(id));
    if (status === 'live') await this.sessions.noteHostPresent(id);
  }

  private async reviewRoom(kept: Kept): Promise<void> {
    const { room } = kept;
    // Read before the database is, so that nobody who enters meanwhile is judged on older facts.
    const { members } = room;
    if (members.length === 0) return kept.arriving === 0 ? this.end(room, CLOSE_CODES.over) : undefined;
    const session = await this.timetable.find(room.id);
    const facts = session && (await this.timetable.factsOf(session));
    if (!session || !facts || facts.status === 'cancelled' || session.outsideLink)
      return this.end(room, CLOSE_CODES.over);
    if ((await this.settings.get()).maintenanceMode) return this.end(room, CLOSE_CODES.noAccess);

    const allowed = await this.stillAllowed(session, members);
    const barred = await this.barredByPath(kept, session, members);
    for (const member of members) {
      if (!allowed.includes(member) || barred.includes(member.id)) this.dismiss(room, member, CLOSE_CODES.noAccess);
      else if (!member.isHost && !facts.isOpen) this.dismiss(room, member, CLOSE_CODES.over);
    }
    this.tell(kept, facts);
  }

  private async stillAllowed({ course }: LiveSession, members: Member[]): Promise<Member[]> {
    const signIns = await this.devices.listActive(members.map(({ signInId }) => signInId));
    const actors = signIns.map(({ user: { id, role } }) => ({ id, role, hasAdminPowers: false }));
    const admitted = await this.access.thoseWithWholeCourse(actors, course);
    return members.filter(({ id, signInId, courseRole }) => {
      const actor = admitted.find((one) => one.id === id);
      return actor && signIns.some((signIn) => signIn.id === signInId) && roleIn(course, actor) === courseRole;
    });
  }

  /** The students who were moved to another intake, or for whom the class has been locked, since they entered. */
  private async barredByPath(kept: Kept, session: LiveSession, members: Member[]): Promise<number[]> {
    const ids = members.flatMap(({ id, isHost }) => (isHost ? [] : id));
    const audience = await this.classItems.audienceAmong(session, ids);
    const locks = await this.classItems.locksAmong(session, kept.areLocksChecked ? [] : audience);
    kept.areLocksChecked = true;
    return ids.filter((id) => !audience.includes(id) || locks.has(id));
  }

  private tell(kept: Kept, facts: RoomFacts): void {
    if (kept.toldFacts === JSON.stringify(facts)) return;
    kept.toldFacts = JSON.stringify(facts);
    kept.room.broadcast({ type: 'room', ...facts });
  }

  /** A class goes on while the database is away. */
  private guarded(work: Promise<void>): Promise<void> {
    return work.catch((error: unknown) => this.logger.error({ err: error }, 'A live room could not reach its records'));
  }
}
