import type { ChatMessage, ClientFrame, CloseReason, Participant, RoomFacts, ServerFrame } from '@mirqat/domain';
import type { Devices } from './devices';
import { Links } from './links';
import { RoomSocket } from './room-socket';
import { Store } from './store';

/** A message of this person's that the server has not sent back yet. */
export interface Unconfirmed {
  key: string;
  message: string;
  refusal?: string;
}

export interface RoomState {
  connection: 'connecting' | 'open' | 'dropped';
  facts: RoomFacts | null;
  participants: Participant[];
  messages: ChatMessage[];
  unconfirmed: Unconfirmed[];
  /** Why the server would not do the last thing asked. */
  refusal: string | null;
}

interface Listeners {
  onDrop: () => void;
  onEnd: (reason: CloseReason) => void;
}

const KEPT_MESSAGES = 500;

/** Not `randomUUID`, which a page outside HTTPS lacks. */
const newKey = (): string => crypto.getRandomValues(new Uint32Array(3)).join('-');

/** This person's place in a room: what the server has said, and their devices kept in step with it. */
export class RoomClient extends Store<RoomState> {
  readonly links: Links;
  private socket: RoomSocket | null = null;
  private announced = new Set<string>();

  constructor(
    private readonly sessionId: number,
    readonly userId: number,
    readonly devices: Devices,
  ) {
    super({ connection: 'connecting', facts: null, participants: [], messages: [], unconfirmed: [], refusal: null });
    this.links = new Links(devices, (reply) => this.socket?.send(reply));
  }

  /** Gives the function that leaves. */
  enter({ onDrop, onEnd }: Listeners): () => void {
    const socket = new RoomSocket(this.sessionId, {
      onOpen: () => this.catchUp(),
      onFrame: (frame) => this.read(frame),
      onEnd,
      onDrop: () => {
        this.links.closeAll();
        this.set({ connection: 'dropped' });
        onDrop();
      },
    });
    const unsubscribe = this.devices.subscribe(() => {
      this.links.sendTracks();
      this.announceDevices();
    });
    this.socket = socket;
    socket.connect();
    return () => {
      unsubscribe();
      socket.leave();
      this.links.closeAll();
    };
  }

  send(frame: ClientFrame): void {
    this.forgetRefusal();
    this.socket?.send(frame);
  }

  /** Kept, and sent again after a drop, until the server has it. */
  say(message: string, key = newKey()): void {
    this.set({ unconfirmed: [...this.state.unconfirmed.filter((one) => one.key !== key), { key, message }] });
    this.socket?.send({ type: 'chat_message', message, key });
  }

  forgetRefusal(): void {
    this.set({ refusal: null });
  }

  private catchUp(): void {
    this.announced.clear();
    this.socket?.send({ type: 'join' });
    this.announceDevices();
    for (const { message, key } of this.state.unconfirmed) this.say(message, key);
  }

  private announceDevices(): void {
    const { microphone, camera, screen } = this.devices.state;
    const frames: ClientFrame[] = [
      { type: 'audio_toggle', isAudioOn: microphone !== null },
      { type: 'video_toggle', isVideoOn: camera !== null },
      { type: 'screen_share', isSharing: screen !== null },
    ];
    for (const frame of frames) if (!this.announced.has(JSON.stringify(frame))) this.socket?.send(frame);
    this.announced = new Set(frames.map((frame) => JSON.stringify(frame)));
  }

  private read(frame: ServerFrame): void {
    switch (frame.type) {
      case 'room': {
        this.set({ facts: frame, connection: 'open' });
        return;
      }
      case 'participants': {
        this.list(frame.participants);
        return;
      }
      case 'message': {
        this.show(frame.message);
        return;
      }
      case 'refused': {
        const { key, reason: refusal } = frame;
        const unconfirmed = this.state.unconfirmed.map((one) => (one.key === key ? { ...one, refusal } : one));
        this.set(key ? { unconfirmed } : { refusal });
        return;
      }
      case 'user_joined':
      case 'user_left':
        return;
      default: {
        this.links.obey(frame);
        return;
      }
    }
  }

  private list(participants: Participant[]): void {
    const [before, now] = [this.state.participants, participants].map((all) =>
      all.find(({ id }) => id === this.userId),
    );
    this.set({ participants });
    if (before?.hasFloor && !now?.hasFloor) this.devices.turnAllOff();
    if (now?.isMuted) this.devices.turnOff('microphone');
  }

  private show(message: ChatMessage): void {
    const others = this.state.messages.filter(({ id }) => id !== message.id);
    const isOwn = message.userId === this.userId;
    this.set({
      messages: [...others, message].sort((one, other) => one.id - other.id).slice(-KEPT_MESSAGES),
      unconfirmed: this.state.unconfirmed.filter(({ key }) => !isOwn || key !== message.key),
    });
  }
}
