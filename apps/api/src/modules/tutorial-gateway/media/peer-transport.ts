import { randomUUID } from 'node:crypto';
import { PEER_TO_PEER_STUDENTS, type MediaReply } from '@mirqat/domain';
import type { Member } from '../room/member';
import type { IceServerSource, MediaTransport } from './transport';

interface Link {
  speaker: Member;
  listener: Member;
  /** Each end is heard once, so neither can flood the other. */
  stage: 'asked' | 'offered' | 'answered';
  openedAt: number;
}

/** Keeps one browser from making another open connection after connection. */
const SHORTEST_RETRY_MS = 2000;

/** One link from each speaker's browser to each listener's. The server only passes their offers and answers on. */
export class PeerTransport implements MediaTransport {
  readonly studentLimit = PEER_TO_PEER_STUDENTS;
  private readonly links = new Map<string, Link>();

  constructor(private readonly iceServers: IceServerSource) {}

  arrange(members: Member[]): void {
    for (const [link, { speaker, listener }] of this.links)
      if (!speaker.isSpeaker || !members.includes(speaker) || !members.includes(listener)) this.cut(link);
    const open = [...this.links.values()];
    for (const speaker of members.filter(({ isSpeaker }) => isSpeaker))
      for (const listener of members)
        if (listener !== speaker && !open.some((link) => link.speaker === speaker && link.listener === listener))
          this.open(speaker, listener);
  }

  receive(from: Member, reply: MediaReply): void {
    const link = this.links.get(reply.link);
    if (!link) return;
    const { speaker, listener, stage } = link;
    if (reply.type === 'media_offer' && from === speaker && stage === 'asked') {
      link.stage = 'offered';
      const iceServers = this.iceServers(listener);
      listener.connection.send({ ...reply, type: 'media_offer', speakerId: speaker.id, iceServers });
    } else if (reply.type === 'media_answer' && from === listener && stage === 'offered') {
      link.stage = 'answered';
      speaker.connection.send({ ...reply, type: 'media_answer' });
    } else if (reply.type === 'media_failed' && (from === speaker || from === listener)) {
      if (performance.now() - link.openedAt < SHORTEST_RETRY_MS) return;
      this.cut(reply.link);
      this.open(speaker, listener);
    }
  }

  close(): Promise<void> {
    this.links.clear();
    return Promise.resolve();
  }

  private open(speaker: Member, listener: Member): void {
    const link = randomUUID();
    this.links.set(link, { speaker, listener, stage: 'asked', openedAt: performance.now() });
    speaker.connection.send({ type: 'media_send', link, iceServers: this.iceServers(speaker) });
  }

  private cut(link: string): void {
    const { speaker, listener } = this.links.get(link) ?? {};
    this.links.delete(link);
    for (const end of [speaker, listener]) end?.connection.send({ type: 'media_close', link });
  }
}
