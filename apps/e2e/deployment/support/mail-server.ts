import { once } from 'node:events';
import { SMTPServer } from 'smtp-server';

/** A real SMTP server that asks for a password, and notes to whom it took mail. */
export class MailServer {
  recipients = [];
  password = crypto.randomUUID();

  constructor(readonly port) {}

  get url() {
    return `smtp://academy:${this.password}@127.0.0.1:${this.port}`;
  }

  async start() {
    if (this.server) return;
    this.server = new SMTPServer({
      disabledCommands: ['STARTTLS'],
      disableReverseLookup: true,
      closeTimeout: 1,
      onAuth: ({ password }, _session, done) =>
        password === this.password ? done(null, { user: 'academy' }) : done(new Error('Wrong password')),
      onData: (stream, { envelope }, done) =>
        stream.resume().on('end', () => {
          this.recipients.push(envelope.rcptTo[0].address);
          done();
        }),
    }).on('error', () => undefined);
    await once(this.server.listen(this.port, '127.0.0.1'), 'listening');
  }

  async stop() {
    if (this.server) await new Promise((resolve) => this.server.close(resolve));
    this.server = null;
  }
}
