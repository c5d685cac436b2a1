import {
  CLOSE_CODES,
  isBlank,
  liveFields,
  MAX_SPEAKERS,
  parseField,
  Problem,
  stripInvisible,
  type ClientFrame,
  type HostCommand,
} from '@mirqat/domain';
import { Injectable, Logger } from '@nestjs/common';
import { ApiError, invalidInput, RateLimitsService, say, type RateLimit } from '../../../platform';
import { AttendanceService } from '../attendance.service';
import { LiveSessionsService } from '../live-sessions.service';
import { liveErrors } from '../live.errors';
import { ClassResultsService } from '../register/class-results.service';
import { ChatLogService } from './chat-log.service';
import type { Member } from './member';
import type { Room } from './room';
import { RoomsService } from './rooms.service';

/** For each student, so that one cannot bury what the others wrote. */
const CHAT: RateLimit = { name: 'room-chat', attempts: 60, perSeconds: 120 };

/** Carries out each frame from a browser, whether its socket is on this replica or was relayed from another. */
@Injectable()
export class RoomFramesService {
  private readonly logger = new Logger(RoomFramesService.name);

  constructor(
    private readonly rooms: RoomsService,
    private readonly sessions: LiveSessionsService,
    private readonly attendance: AttendanceService,
    private readonly results: ClassResultsService,
    private readonly chat: ChatLogService,
    private readonly limits: RateLimitsService,
  ) {}

  /** It never rejects: a refusal or a fault is answered on the socket. */
  async handle(room: Room, member: Member, frame: ClientFrame): Promise<void> {
    if (!room.has(member)) return;
    try {
      await this.obey(room, member, frame);
    } catch (error) {
      if (!(error instanceof ApiError)) this.logger.error({ err: error, frame: frame.type }, 'A frame failed');
      const { code, problem } = error instanceof ApiError ? error : liveErrors.ROOM_FAULT();
      const reason = say(member.language, problem.phrase, problem.values);
      member.connection.send({ type: 'refused', code, reason, ...('key' in frame && { key: frame.key }) });
    }
  }

  private async obey(room: Room, member: Member, frame: ClientFrame): Promise<void> {
    switch (frame.type) {
      case 'join': {
        member.connection.send({ type: 'participants', participants: room.participants() });
        return;
      }
      case 'chat_message':
        return this.post(room, member, frame.message, frame.key ?? null);
      case 'video_toggle': {
        this.setDevice(room, member, 'isVideoOn', frame.isVideoOn);
        return;
      }
      case 'screen_share': {
        this.setDevice(room, member, 'isSharing', frame.isSharing);
        return;
      }
      case 'audio_toggle':
        if (frame.isAudioOn && member.standing.isMuted) throw liveErrors.MUTED();
        this.setDevice(room, member, 'isAudioOn', frame.isAudioOn);
        return;
      case 'hand_raise':
        room.setHand(member, frame.isRaised);
        room.changed();
        return;
      case 'media_offer':
      case 'media_answer':
      case 'media_failed': {
        room.media.receive(member, frame);
        return;
      }
      case 'end_class':
        if (!member.isLeader) throw liveErrors.HOST_ONLY();
        await this.sessions.complete(room.id);
        await this.rooms.end(room, CLOSE_CODES.over);
        return this.results.settle(room.id);
      default:
        if (!member.isHost) throw liveErrors.HOST_ONLY();
        return this.command(room, frame.type, frame.userId);
    }
  }

  private setDevice(room: Room, member: Member, device: keyof Member['devices'], isOn: boolean): void {
    member.devices[device] = isOn;
    room.changed();
  }

  private async post(room: Room, member: Member, typed: string, key: string | null): Promise<void> {
    if (isBlank(stripInvisible(typed))) return;
    const content = parseField(liveFields.chat, typed);
    if (content instanceof Problem) throw invalidInput({ message: content });
    await room.inTurn(async () => {
      if (!member.isHost) await this.limits.spend(CHAT, `${room.id}:${member.id}`);
      const { message, isNew } = await this.chat.add(room.id, member.user, content, key);
      if (isNew) room.post(message);
      else member.connection.send({ type: 'message', message });
    });
  }

  private async command(room: Room, command: HostCommand, userId: number): Promise<void> {
    const student = room.find(userId);
    if (!student || student.isHost) return;
    const { standing, devices } = student;
    switch (command) {
      case 'give_floor':
        if (!student.hasMedia) throw liveErrors.NO_MEDIA_SEAT();
        if (!standing.hasFloor && !room.hasFloorFree) throw liveErrors.FLOOR_FULL({ max: MAX_SPEAKERS });
        Object.assign(standing, { hasFloor: true, isMuted: false, handNumber: null });
        break;
      case 'take_floor':
        standing.hasFloor = false;
        Object.assign(devices, { isAudioOn: false, isVideoOn: false, isSharing: false });
        break;
      case 'mute':
        standing.isMuted = true;
        devices.isAudioOn = false;
        break;
      case 'unmute':
        standing.isMuted = false;
        break;
      case 'lower_hand':
        room.setHand(student, false);
        break;
      case 'remove':
        return this.remove(room, student);
    }
    room.changed();
  }

  /** Stored first, so that they cannot come straight back. */
  private async remove(room: Room, student: Member): Promise<void> {
    await this.rooms.count(room, [student]);
    await this.attendance.markRemoved(room.id, student.id);
    Object.assign(student.standing, { hasFloor: false, handNumber: null });
    this.rooms.dismiss(room, room.find(student.id) ?? student, CLOSE_CODES.removed);
  }
}
