import type { LiveStatus } from './schedule';

export const ROOM_SOCKET_PATH = /^\/ws\/tutorial\/(\d+)(?:\?.*)?$/;

/** Students who may have the floor at once, beside the teacher. */
export const MAX_SPEAKERS = 3;
export const CHAT_HISTORY_LENGTH = 200;

/** Why the server closed a socket for good. After any other code the browser connects again. */
export const CLOSE_CODES = { full: 4001, replaced: 4002, removed: 4003, over: 4004, noAccess: 4005 } as const;
export type CloseReason = keyof typeof CLOSE_CODES;

export interface Participant {
  id: number;
  username: string;
  name: string;
  profileImage: string | null;
  role: 'teacher' | 'student';
  /** Of several teachers, the one who is shown large and whose browser records the class. */
  isPresenter: boolean;
  /** The state of the person's devices. Others see and hear them only while they have the floor. */
  isAudioOn: boolean;
  isVideoOn: boolean;
  isSharing: boolean;
  isRaised: boolean;
  /** From 1, in the order that hands went up. */
  queuePlace: number | null;
  hasFloor: boolean;
  /** By the teacher, who alone can undo it. */
  isMuted: boolean;
  /** False for those beyond the limit of a peer-to-peer room, who have the chat only. */
  hasMedia: boolean;
}

export interface ChatMessage {
  id: number;
  userId: number;
  username: string;
  name: string;
  message: string;
  timestamp: string;
  type: 'text';
  /** Chosen by the sender, so that sending again after a drop stores it once. */
  key: string | null;
}

export interface IceServer {
  urls: string[];
  username?: string;
  credential?: string;
}

export interface RoomFacts {
  status: LiveStatus;
  isOpen: boolean;
  isRecorded: boolean;
}

/** A link carries one speaker's sound and picture one way. Its far end is another browser or a media server. */
export type MediaReply =
  { type: 'media_offer' | 'media_answer'; link: string; sdp: string } | { type: 'media_failed'; link: string };

export type MediaOrder =
  | { type: 'media_send'; link: string; iceServers: IceServer[] }
  | { type: 'media_offer'; link: string; speakerId: number; sdp: string; iceServers: IceServer[] }
  | { type: 'media_answer'; link: string; sdp: string }
  | { type: 'media_close'; link: string };

export const HOST_COMMANDS = ['give_floor', 'take_floor', 'mute', 'unmute', 'lower_hand', 'remove'] as const;
export type HostCommand = (typeof HOST_COMMANDS)[number];

export type ClientFrame =
  | { type: 'join' | 'end_class' }
  | { type: 'video_toggle'; isVideoOn: boolean }
  | { type: 'audio_toggle'; isAudioOn: boolean }
  | { type: 'screen_share'; isSharing: boolean }
  | { type: 'hand_raise'; isRaised: boolean }
  | { type: 'chat_message'; message: string; key?: string }
  | { type: HostCommand; userId: number }
  | MediaReply;

export type ServerFrame =
  | { type: 'message'; message: ChatMessage }
  | { type: 'participants'; participants: Participant[] }
  | { type: 'user_joined' | 'user_left'; username: string }
  | ({ type: 'room' } & RoomFacts)
  | { type: 'refused'; code: string; reason: string; key?: string }
  | MediaOrder;
