import { Duplex } from 'node:stream';
import type { PGlite } from '@electric-sql/pglite';

const TERMINATE = Buffer.from([0x58, 0, 0, 0, 4]);

type WriteCallback = (error?: Error | null) => void;

/** What `pg` takes for a socket, passing the wire protocol straight to the embedded database. */
export class EmbeddedSocket extends Duplex {
  constructor(private readonly database: PGlite) {
    super();
  }

  connect(): this {
    // All connections share one backend, so a dropped one may have left its transaction open and its statements named.
    this.database.exec('ROLLBACK; DEALLOCATE ALL').then(
      () => this.emit('connect'),
      (error: unknown) => this.destroy(error as Error),
    );
    return this;
  }

  setNoDelay = (): this => this;
  setKeepAlive = (): this => this;
  ref = (): this => this;
  unref = (): this => this;

  override _read(): void {
    // Replies are pushed as each write is answered.
  }

  override _writev(chunks: { chunk: Buffer }[], done: WriteCallback): void {
    this.exchange(Buffer.concat(chunks.map(({ chunk }) => chunk))).then(() => {
      done();
    }, done);
  }

  override _final(done: WriteCallback): void {
    this.push(null);
    done();
  }

  private async exchange(message: Buffer): Promise<void> {
    if (message.equals(TERMINATE)) return;
    // The reply is copied because the database reuses its buffer.
    const reply = await this.database.runExclusive(async () =>
      Buffer.from(await this.database.execProtocolRaw(message)),
    );
    // Yielding keeps a long run of queries from starving timers and sockets.
    if (reply.length > 0) setImmediate(() => this.destroyed || this.writableEnded || this.push(reply));
  }
}
