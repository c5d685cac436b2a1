import { CLOSE_CODES, type Language, type RoomFacts } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { ClockService } from '../../../platform';
import type { Line } from './connection';
import { Member, type Person } from './member';
import type { Room } from './room';
import { RoomKeeperService } from './room-keeper.service';
import { RoomRequestsService } from './room-requests.service';

const NORMAL_CLOSURE = 1000;

/** Someone who has been let in. It is plain data, since it may travel to the replica that holds the room. */
export interface Entrant {
  roomId: number;
  user: Person;
  signInId: number;
  isHost: boolean;
  language: Language;
  maxParticipants: number;
  facts: RoomFacts;
}

/** Gives an entrant a seat in a room that this process holds. */
@Injectable()
export class RoomAdmissionService {
  constructor(
    private readonly keeper: RoomKeeperService,
    private readonly requests: RoomRequestsService,
    private readonly clock: ClockService,
  ) {}

  seat(room: Room, { user, signInId, isHost, language, maxParticipants, facts }: Entrant, line: Line): void {
    const earlier = room.find(user.id);
    if (!earlier && !isHost && room.students.length >= maxParticipants) {
      line.close(CLOSE_CODES.full);
      return;
    }
    earlier?.connection.close(CLOSE_CODES.replaced);
    const member = new Member(user, signInId, isHost, language, line, earlier?.countedTo ?? this.clock.now());
    line.send({ type: 'room', ...facts });
    room.seat(member);
    void this.keeper.count(room, [member]);
    line.listen(
      (frame) => void this.requests.handle(room, member, frame),
      (code) => {
        if (!room.has(member)) return;
        // Someone who chose to leave gives up their turn; someone who dropped keeps it.
        if (code === NORMAL_CLOSURE) Object.assign(member.standing, { hasFloor: false, handNumber: null });
        else member.standing.droppedAt = this.clock.now().getTime();
        this.keeper.release(room, member);
      },
    );
  }
}
