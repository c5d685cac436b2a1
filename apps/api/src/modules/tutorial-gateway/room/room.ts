import {
  CHAT_HISTORY_LENGTH,
  MAX_SPEAKERS,
  type ChatMessage,
  type Participant,
  type ServerFrame,
} from '@mirqat/domain';
import type { ClockService } from '../../../platform';
import type { MediaTransport } from '../media/transport';
import { encode } from './room-connection';
import type { Member, Standing } from './member';

/** In a larger room, changes that come close together share one list, since each list goes to everyone. */
const LISTED_AT_ONCE_UP_TO = 20;
const LIST_DELAY_MS_PER_MEMBER = 3;
/** Someone who is back from a drop within this takes their old place in the order of arrival. */
const PLACE_KEPT_MS = 60_000;

const prominenceOf = ({ devices }: Member): number =>
  [devices.isAudioOn, devices.isVideoOn, devices.isSharing].lastIndexOf(true);

/** What a room's next holder needs, so that a deploy neither loses a turn nor ends a muting. */
export interface RoomMemory {
  standings: [userId: number, Standing][];
  handsRaised: number;
  arrivals: number;
}

/** Who is in one class and what they have been sent. It knows nothing of the database. */
export class Room {
  /** When the room last went from having no host to having one. Null while it has none. */
  hostedSince: Date | null = null;
  /** The hosts' time is stored up to this moment. */
  heldCountedTo = new Date(0);
  private readonly seated = new Map<number, Member>();
  private readonly standings = new Map<number, Standing>();
  private history: ChatMessage[] = [];
  private handsRaised = 0;
  private arrivals = 0;
  private presenter: Member | undefined;
  private listTimer: NodeJS.Timeout | undefined;
  private turns: Promise<unknown> = Promise.resolve();

  constructor(
    readonly id: number,
    readonly media: MediaTransport,
    private readonly clock: ClockService,
  ) {}

  get members(): Member[] {
    return [...this.seated.values()];
  }

  get students(): Member[] {
    return this.members.filter(({ isHost }) => !isHost);
  }

  get hasFloorFree(): boolean {
    return this.students.filter(({ isSpeaker }) => isSpeaker).length < MAX_SPEAKERS;
  }

  find(userId: number): Member | undefined {
    return this.seated.get(userId);
  }

  has(member: Member): boolean {
    return this.find(member.id) === member;
  }

  /** Runs after the work that was handed in before it, so that chat is sent in the order that it is stored. */
  inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.turns.then(work);
    this.turns = result.catch(() => undefined);
    return result;
  }

  /** What the room would have to remember if everyone's connection dropped now. */
  get memory(): RoomMemory {
    const standings = [...this.standings].map(([id, standing]): [number, Standing] => [
      id,
      this.seated.has(id) ? { ...standing, droppedAt: this.clock.now().getTime() } : standing,
    ]);
    return { standings, handsRaised: this.handsRaised, arrivals: this.arrivals };
  }

  remember(history: ChatMessage[], memory: RoomMemory | null): void {
    this.history = history;
    for (const [id, standing] of memory?.standings ?? []) this.standings.set(id, standing);
    this.handsRaised = memory?.handsRaised ?? 0;
    this.arrivals = memory?.arrivals ?? 0;
  }

  /** Takes the place of the same person's earlier connection, if there is one. */
  seat(member: Member): void {
    const earlier = this.find(member.id);
    member.standing = this.standings.get(member.id) ?? member.standing;
    if (!earlier && !this.hasFloorFree) member.standing.hasFloor = false;
    const { droppedAt } = member.standing;
    const isBack =
      earlier !== undefined || (droppedAt !== null && this.clock.now().getTime() - droppedAt < PLACE_KEPT_MS);
    if (!isBack) member.standing.arrivalNumber = ++this.arrivals;
    member.standing.droppedAt = null;
    this.standings.set(member.id, member.standing);
    if (!earlier) this.broadcast({ type: 'user_joined', username: member.user.username });
    this.seated.set(member.id, member);
    if (member.isHost) this.hostedSince ??= member.countedTo;
    for (const message of this.history) member.connection.send({ type: 'message', message });
    this.changed();
  }

  unseat(member: Member): void {
    this.seated.delete(member.id);
    if (!this.members.some(({ isHost }) => isHost)) this.hostedSince = null;
    this.broadcast({ type: 'user_left', username: member.user.username });
    this.changed();
  }

  setHand({ standing }: Member, isRaised: boolean): void {
    standing.handNumber = isRaised ? (standing.handNumber ?? ++this.handsRaised) : null;
  }

  post(message: ChatMessage): void {
    this.broadcast({ type: 'message', message });
    this.history = [...this.history, message].slice(-CHAT_HISTORY_LENGTH);
  }

  broadcast(frame: ServerFrame): void {
    const bytes = encode(frame);
    for (const { connection } of this.seated.values()) connection.send(bytes);
  }

  /** Call after any change to a member. */
  changed(): void {
    let seats = this.media.studentLimit;
    for (const member of this.members.sort((one, other) => one.standing.arrivalNumber - other.standing.arrivalNumber)) {
      member.hasMedia = member.isHost || seats-- > 0;
      if (!member.hasMedia) member.standing.hasFloor = false;
    }
    this.choosePresenter();
    const { size } = this.seated;
    if (size <= LISTED_AT_ONCE_UP_TO) this.sendList();
    else this.listTimer ??= setTimeout(() => this.sendList(), size * LIST_DELAY_MS_PER_MEMBER);
    this.media.arrange(this.members.filter(({ hasMedia }) => hasMedia));
  }

  participants(): Participant[] {
    const hands = this.members.flatMap(({ standing }) => standing.handNumber ?? []).sort((one, other) => one - other);
    return this.members.map((member) => {
      const { handNumber } = member.standing;
      return member.present(handNumber === null ? null : hands.indexOf(handNumber) + 1, member === this.presenter);
    });
  }

  /** Empties it without telling each member of every other's leaving. */
  async close(code: number): Promise<void> {
    const { members } = this;
    this.seated.clear();
    clearTimeout(this.listTimer);
    for (const { connection } of members) connection.close(code);
    await this.media.close();
  }

  /** Each change of presenter starts a new part of the recording, so the present one yields only to someone showing more. */
  private choosePresenter(): void {
    if (this.presenter && !this.has(this.presenter)) this.presenter = undefined;
    for (const leader of this.members.filter(({ isLeader }) => isLeader))
      if (!this.presenter || prominenceOf(leader) > prominenceOf(this.presenter)) this.presenter = leader;
  }

  private sendList(): void {
    clearTimeout(this.listTimer);
    this.listTimer = undefined;
    this.broadcast({ type: 'participants', participants: this.participants() });
  }
}
