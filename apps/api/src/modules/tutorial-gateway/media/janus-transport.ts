import { randomInt, randomUUID } from 'node:crypto';
import { LARGEST_CLASS, MAX_SPEAKERS, MAX_STAFF, type MediaReply } from '@mirqat/domain';
import { Logger } from '@nestjs/common';
import { SECOND_MS, type JanusSettings } from '../../../platform';
import type { Member } from '../room/member';
import { JanusRefusal, JanusSession } from './janus-session';
import type { IceServerSource, MediaTransport } from './transport';

/** A speaker's link up to Janus, or a listener's link down from one `feed`. */
interface Link {
  id: string;
  member: Member;
  feed: Link | null;
  handle?: number;
  /** What the browser may send next. */
  awaits: 'media_offer' | 'media_answer' | null;
  /** A speaker's, once Janus has taken its offer. */
  published?: { id: number; audioMids: string[]; isMuted: boolean };
  isUp: boolean;
  isFailed: boolean;
}

const RETRY_MS = 2 * SECOND_MS;
const ROOM_EXISTS = 427;
const VIDEO_BITS_PER_SECOND = 1_000_000;

/** Each speaker sends once, to a VideoRoom of Janus's, which copies it to the listeners. Only the API talks to Janus. */
export class JanusTransport implements MediaTransport {
  readonly studentLimit = LARGEST_CLASS;
  private readonly logger = new Logger(JanusTransport.name);
  private readonly room = { room: randomInt(1, 2 ** 47), secret: randomUUID(), pin: randomUUID() };
  private readonly links = new Map<string, Link>();
  private members: Member[] = [];
  private session: JanusSession | null = null;
  /** The handle that manages the room. Null until the room exists. */
  private manager: number | null = null;
  private isClosed = false;

  constructor(
    private readonly settings: JanusSettings,
    private readonly iceServers: IceServerSource,
  ) {}

  arrange(members: Member[]): void {
    this.members = members;
    if (this.isClosed) return;
    if (!this.session) void this.connect();
    if (this.manager === null) return;
    for (const link of this.links.values())
      if (!members.includes(link.member) || !(link.feed ?? link).member.isSpeaker) this.cut(link);

    const open = [...this.links.values()];
    for (const speaker of members.filter(({ isSpeaker }) => isSpeaker)) {
      const feed = open.find((link) => link.member === speaker && !link.feed) ?? this.askToPublish(speaker);
      if (!feed.isUp || feed.isFailed) continue;
      this.enforceMuting(feed);
      const reached = new Set([speaker, ...open.filter((link) => link.feed === feed).map(({ member }) => member)]);
      for (const listener of members) if (!reached.has(listener)) this.subscribe(listener, feed);
    }
  }

  receive(from: Member, reply: MediaReply): void {
    const link = this.links.get(reply.link);
    if (link?.member !== from) return;
    if (reply.type === 'media_failed') {
      this.retry(link);
      return;
    }
    if (reply.type !== link.awaits) return;
    link.awaits = null;
    this.attempt(link, async (session) => {
      if (!link.feed) await this.publish(session, link, reply.sdp);
      else if (link.handle)
        await session.request(link.handle, { request: 'start' }, { type: 'answer', sdp: reply.sdp });
    });
  }

  async close(): Promise<void> {
    this.isClosed = true;
    this.links.clear();
    const { session, manager } = this;
    // If Janus is away, so is the room.
    if (manager) await session?.request(manager, { request: 'destroy', ...this.room }).catch(() => undefined);
    session?.close();
  }

  private async connect(): Promise<void> {
    const session = new JanusSession(this.settings, {
      onEvent: (event, handle) => this.onEvent(event, handle),
      onLost: () => this.onLost(),
    });
    this.session = session;
    try {
      await session.start();
      const manager = await session.attach();
      // Twice the speakers, since one who reconnects may arrive before the old feed has gone.
      const limits = {
        publishers: 2 * (MAX_SPEAKERS + MAX_STAFF + 1),
        bitrate: VIDEO_BITS_PER_SECOND,
        bitrate_cap: true,
      };
      await session
        .request(manager, { request: 'create', ...this.room, ...limits, is_private: true })
        .catch((error: unknown) => {
          if (!(error instanceof JanusRefusal && error.code === ROOM_EXISTS)) throw error;
        });
      this.manager = manager;
      this.arrange(this.members);
    } catch (error) {
      if (!this.isClosed) this.logger.error({ err: error }, 'Janus could not open a room');
      session.close();
    }
  }

  private onLost(): void {
    this.manager = null;
    for (const link of this.links.values()) this.cut(link);
    setTimeout(() => {
      this.session = null;
      this.arrange(this.members);
    }, RETRY_MS).unref();
  }

  private onEvent(event: string, handle: number): void {
    if (event !== 'hangup' && event !== 'webrtcup') return;
    const link = [...this.links.values()].find((one) => one.handle === handle);
    if (!link) return;
    if (event === 'hangup') {
      this.retry(link);
      return;
    }
    link.isUp = true;
    // Janus refuses listeners to a feed until its connection is up.
    if (!link.feed) this.arrange(this.members);
  }

  private add(member: Member, feed: Link | null): Link {
    const link: Link = { id: randomUUID(), member, feed, awaits: null, isUp: false, isFailed: false };
    this.links.set(link.id, link);
    return link;
  }

  private askToPublish(speaker: Member): Link {
    const link = Object.assign(this.add(speaker, null), { awaits: 'media_offer' });
    speaker.connection.send({ type: 'media_send', link: link.id, iceServers: this.iceServers(speaker) });
    return link;
  }

  private async publish(session: JanusSession, link: Link, sdp: string): Promise<void> {
    const { room, pin } = this.room;
    const body = { request: 'joinandconfigure', ptype: 'publisher', room, pin };
    const { jsep, plugindata } = await session.request(await this.attach(session, link), body, { type: 'offer', sdp });
    const { id, streams = [] } = plugindata?.data ?? {};
    if (!jsep || !id) throw new JanusRefusal('the offer got no answer');
    const audioMids = streams.filter(({ type }) => type === 'audio').map(({ mid }) => mid);
    link.published = { id, audioMids, isMuted: false };
    link.member.connection.send({ type: 'media_answer', link: link.id, sdp: jsep.sdp });
  }

  private subscribe(listener: Member, feed: Link): void {
    const link = this.add(listener, feed);
    this.attempt(link, async (session) => {
      const { room, pin } = this.room;
      const body = { request: 'join', ptype: 'subscriber', room, pin, streams: [{ feed: feed.published?.id }] };
      const { jsep } = await session.request(await this.attach(session, link), body);
      if (!jsep) throw new JanusRefusal('no offer was made');
      if (!this.links.has(link.id)) return;
      link.awaits = 'media_answer';
      const offer = { link: link.id, speakerId: feed.member.id, sdp: jsep.sdp, iceServers: this.iceServers(listener) };
      listener.connection.send({ type: 'media_offer', ...offer });
    });
  }

  /** Janus drops a muted speaker's sound, whatever their browser sends. */
  private enforceMuting(feed: Link): void {
    const { published } = feed;
    const { isMuted: mute } = feed.member.standing;
    const { manager } = this;
    if (!published || manager === null || published.isMuted === mute) return;
    published.isMuted = mute;
    this.attempt(feed, async (session) => {
      for (const mid of published.audioMids)
        await session.request(manager, { request: 'moderate', ...this.room, id: published.id, mid, mute });
    });
  }

  private async attach(session: JanusSession, link: Link): Promise<number> {
    link.handle = await session.attach();
    if (this.links.has(link.id)) return link.handle;
    session.detach(link.handle);
    throw new JanusRefusal('the link was closed');
  }

  private attempt(link: Link, work: (session: JanusSession) => Promise<void>): void {
    if (!this.session) return;
    work(this.session).catch((error: unknown) => {
      if (!this.links.has(link.id)) return;
      this.logger.warn({ err: error, userId: link.member.id }, 'A media link failed');
      this.retry(link);
    });
  }

  /** After a pause, so that a link which always fails does not keep Janus busy. */
  private retry(link: Link): void {
    if (link.isFailed) return;
    link.isFailed = true;
    setTimeout(() => {
      this.cut(link);
      this.arrange(this.members);
    }, RETRY_MS).unref();
  }

  private cut(link: Link): void {
    if (!this.links.delete(link.id)) return;
    for (const other of this.links.values()) if (other.feed === link) this.cut(other);
    if (link.handle) this.session?.detach(link.handle);
    link.member.connection.send({ type: 'media_close', link: link.id });
  }
}
