import { fullName, type CourseRole, type Language, type Participant } from '@mirqat/domain';
import type { User } from '../../users';
import type { RoomConnection } from './room-connection';

/** What a room shows of someone. */
export type Person = Pick<User, 'id' | 'username' | 'firstName' | 'lastName' | 'avatarUrl'>;

export function personOf({ id, username, firstName, lastName, avatarUrl }: User): Person {
  return { id, username, firstName, lastName, avatarUrl };
}

/** What a student keeps across a dropped connection, so that rejoining neither loses a turn nor ends a muting. */
export interface Standing {
  hasFloor: boolean;
  isMuted: boolean;
  /** Rises with each hand that goes up in the room. */
  handNumber: number | null;
  /** Rises with each arrival. Where seats with media are limited, the lowest numbers have them. */
  arrivalNumber: number;
  /** When their connection last ended without their choosing to leave. */
  droppedAt: number | null;
}

/** One person's connection to a room. */
export class Member {
  readonly devices = { isAudioOn: false, isVideoOn: false, isSharing: false };
  standing: Standing = { hasFloor: false, isMuted: false, handNumber: null, arrivalNumber: 0, droppedAt: null };
  hasMedia = false;

  constructor(
    readonly user: Person,
    readonly signInId: number,
    /** Null for a student. */
    readonly courseRole: CourseRole | null,
    readonly language: Language,
    readonly connection: RoomConnection,
    /** Their attendance is stored up to this moment. */
    public countedTo: Date,
  ) {}

  get id(): number {
    return this.user.id;
  }

  get isHost(): boolean {
    return this.courseRole !== null;
  }

  /** An assistant keeps order and may speak, but neither records the class nor ends it. */
  get isLeader(): boolean {
    return this.isHost && this.courseRole !== 'assistant';
  }

  get isSpeaker(): boolean {
    return this.isHost || this.standing.hasFloor;
  }

  present(queuePlace: number | null, isPresenter: boolean): Participant {
    const { id, username, avatarUrl } = this.user;
    return {
      id,
      username,
      name: fullName(this.user),
      profileImage: avatarUrl,
      role: this.isHost ? 'teacher' : 'student',
      isPresenter,
      ...this.devices,
      isRaised: queuePlace !== null,
      queuePlace,
      hasFloor: this.isSpeaker,
      isMuted: this.standing.isMuted,
      hasMedia: this.hasMedia,
    };
  }
}
