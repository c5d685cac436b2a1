import type { IceServer, MediaReply } from '@mirqat/domain';
import type { Member } from '../room/member';

export type IceServerSource = (member: Member) => IceServer[];

/** Carries the sound and picture of a room's speakers to its other members. A browser cannot tell which one it has. */
export interface MediaTransport {
  readonly studentLimit: number;
  /** Opens and closes links until each speaker among `members` reaches all the others, and nobody else reaches anyone. */
  arrange: (members: Member[]) => void;
  /** A reply about a link that is not the sender's own is ignored. */
  receive: (from: Member, reply: MediaReply) => void;
  close: () => Promise<void>;
}
