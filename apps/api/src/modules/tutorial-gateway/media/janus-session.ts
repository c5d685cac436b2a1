import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { WebSocket } from 'ws';
import { SECOND_MS, type JanusSettings } from '../../../platform';

/** The parts of Janus's messages that are read. */
export interface JanusMessage {
  janus: string;
  transaction?: string;
  sender?: number;
  data?: { id: number };
  error?: { reason: string };
  jsep?: { sdp: string };
  plugindata?: {
    data: { error?: string; error_code?: number; id?: number; streams?: { type: string; mid: string }[] };
  };
}

export class JanusRefusal extends Error {
  constructor(
    reason: string,
    readonly code?: number,
  ) {
    super(`Janus: ${reason}`);
  }
}

interface Listeners {
  /** Something that Janus says unasked about a handle, such as `webrtcup` or `hangup`. */
  onEvent: (event: string, handle: number) => void;
  onLost: () => void;
}

const ANSWER_LIMIT_MS = 15 * SECOND_MS;
/** Janus drops a session that is silent for a minute. */
const KEEP_ALIVE_MS = 20 * SECOND_MS;

/** One session of Janus's WebSocket protocol. Janus hangs up all of its handles when the socket closes. */
export class JanusSession {
  private readonly socket: WebSocket;
  private readonly waiting = new Map<string, (answer: JanusMessage) => void>();
  private id: number | undefined;

  constructor(
    private readonly settings: JanusSettings,
    private readonly listeners: Listeners,
  ) {
    this.socket = new WebSocket(settings.url, 'janus-protocol', { handshakeTimeout: ANSWER_LIMIT_MS });
    const keepAlive = setInterval(() => void this.ask({ janus: 'keepalive' }).catch(() => this.close()), KEEP_ALIVE_MS);
    // `close` always follows.
    this.socket.on('error', () => undefined);
    this.socket.on('message', (data) => this.read(data as Buffer));
    this.socket.on('close', () => {
      clearInterval(keepAlive);
      for (const settle of this.waiting.values())
        settle({ janus: 'error', error: { reason: 'the connection closed' } });
      listeners.onLost();
    });
  }

  async start(): Promise<void> {
    await once(this.socket, 'open');
    this.id = (await this.ask({ janus: 'create' })).data?.id;
  }

  async attach(): Promise<number> {
    const { data } = await this.ask({ janus: 'attach', plugin: 'janus.plugin.videoroom' });
    if (!data) throw new JanusRefusal('no handle was given');
    return data.id;
  }

  /** One that is already gone needs nothing more. */
  detach(handle: number): void {
    this.ask({ janus: 'detach', handle_id: handle }).catch(() => undefined);
  }

  /** Browsers send whole descriptions, with every candidate in them. */
  request(handle: number, body: object, jsep?: { type: 'offer' | 'answer'; sdp: string }): Promise<JanusMessage> {
    return this.ask({ janus: 'message', handle_id: handle, body, jsep: jsep && { ...jsep, trickle: false } });
  }

  close(): void {
    this.socket.terminate();
  }

  private ask(request: { janus: string } & Record<string, unknown>): Promise<JanusMessage> {
    const transaction = randomUUID();
    return new Promise((resolve, reject) => {
      const settle = (answer: JanusMessage): void => {
        // A plugin's `ack` only promises an answer.
        if (answer.janus === 'ack' && request.janus === 'message') return;
        clearTimeout(timer);
        this.waiting.delete(transaction);
        const { error = answer.error?.reason, error_code: code } = answer.plugindata?.data ?? {};
        if (error) reject(new JanusRefusal(error, code));
        else resolve(answer);
      };
      const fail = (reason: string): void => settle({ janus: 'error', error: { reason } });
      const timer = setTimeout(() => fail('no answer came'), ANSWER_LIMIT_MS);
      this.waiting.set(transaction, settle);
      const envelope = { ...request, transaction, session_id: this.id, apisecret: this.settings.secret };
      if (this.socket.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(envelope));
      else fail('it is not connected');
    });
  }

  private read(data: Buffer): void {
    let message: JanusMessage;
    try {
      message = JSON.parse(data.toString()) as JanusMessage;
      if (message.transaction) return this.waiting.get(message.transaction)?.(message);
    } catch {
      this.close();
      return;
    }
    if (message.janus === 'timeout') this.close();
    else if (message.sender) this.listeners.onEvent(message.janus, message.sender);
  }
}
