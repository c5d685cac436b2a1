import type { IceServer, MediaOrder, MediaReply } from '@mirqat/domain';
import { pictureOf, type Devices } from './devices';
import { Store } from './store';

/** What arrives from one speaker. */
export interface Feed {
  sound: MediaStreamTrack | null;
  picture: MediaStreamTrack | null;
}

interface Link {
  peer: RTCPeerConnection;
  /** Null on a link that this browser sends on. */
  speakerId: number | null;
  timer: ReturnType<typeof setTimeout>;
}

/** An unreachable STUN or TURN server would otherwise hold a link up for most of a minute. */
const GATHERING_LIMIT_MS = 3000;
const CONNECTING_LIMIT_MS = 25_000;
const VIDEO_BITS_PER_SECOND = 900_000;

/** The offer or answer with all of its candidates, so that it is one frame. */
async function describe(peer: RTCPeerConnection): Promise<string> {
  await peer.setLocalDescription();
  await new Promise<void>((resolve) => {
    const check = (): unknown => peer.iceGatheringState === 'complete' && resolve();
    peer.addEventListener('icegatheringstatechange', check);
    setTimeout(resolve, GATHERING_LIMIT_MS);
    check();
  });
  return peer.localDescription?.sdp ?? '';
}

/** The WebRTC connections that the server has ordered. Turning a device on or off only swaps a track. */
export class Links extends Store<{ feeds: ReadonlyMap<number, Feed> }> {
  private readonly links = new Map<string, Link>();

  constructor(
    private readonly devices: Devices,
    private readonly reply: (reply: MediaReply) => void,
  ) {
    super({ feeds: new Map() });
  }

  obey(order: MediaOrder): void {
    this.carryOut(order).catch(() => this.fail(order.link));
  }

  /** Call when a device changes. */
  sendTracks(): void {
    const { state } = this.devices;
    for (const [id, { peer, speakerId }] of this.links) {
      if (speakerId !== null) continue;
      const [sound, picture] = peer.getSenders();
      Promise.all([sound?.replaceTrack(state.microphone), picture?.replaceTrack(pictureOf(state))]).catch(() =>
        this.fail(id),
      );
    }
  }

  closeAll(): void {
    for (const id of this.links.keys()) this.close(id);
  }

  private async carryOut(order: MediaOrder): Promise<void> {
    const { link } = order;
    switch (order.type) {
      case 'media_send': {
        const peer = this.open(link, null, order.iceServers);
        peer.addTransceiver('audio', { direction: 'sendonly' });
        peer.addTransceiver('video', { direction: 'sendonly', sendEncodings: [{ maxBitrate: VIDEO_BITS_PER_SECOND }] });
        this.sendTracks();
        this.reply({ type: 'media_offer', link, sdp: await describe(peer) });
        return;
      }
      case 'media_offer': {
        const peer = this.open(link, order.speakerId, order.iceServers);
        await peer.setRemoteDescription({ type: 'offer', sdp: order.sdp });
        this.reply({ type: 'media_answer', link, sdp: await describe(peer) });
        return;
      }
      case 'media_answer':
        return this.links.get(link)?.peer.setRemoteDescription({ type: 'answer', sdp: order.sdp });
      case 'media_close': {
        this.close(link);
        return;
      }
    }
  }

  private open(id: string, speakerId: number | null, iceServers: IceServer[]): RTCPeerConnection {
    const peer = new RTCPeerConnection({ iceServers, bundlePolicy: 'max-bundle' });
    const timer = setTimeout(() => peer.connectionState !== 'connected' && this.fail(id), CONNECTING_LIMIT_MS);
    this.links.set(id, { peer, speakerId, timer });
    peer.addEventListener('connectionstatechange', () => {
      if (peer.connectionState === 'failed') this.fail(id);
      this.listFeeds();
    });
    return peer;
  }

  private fail(link: string): void {
    if (this.links.has(link)) this.reply({ type: 'media_failed', link });
  }

  private close(id: string): void {
    const link = this.links.get(id);
    this.links.delete(id);
    clearTimeout(link?.timer);
    link?.peer.close();
    this.listFeeds();
  }

  private listFeeds(): void {
    const feeds = new Map<number, Feed>();
    for (const { peer, speakerId } of this.links.values()) {
      // `disconnected` often mends by itself within seconds.
      if (speakerId === null || !['connected', 'disconnected'].includes(peer.connectionState)) continue;
      const trackOf = (kind: string): MediaStreamTrack | null =>
        peer.getReceivers().find(({ track }) => track.kind === kind)?.track ?? null;
      feeds.set(speakerId, { sound: trackOf('audio'), picture: trackOf('video') });
    }
    this.set({ feeds });
  }
}
