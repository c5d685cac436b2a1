import { Injectable } from '@nestjs/common';
import { createTransport, type Transporter } from 'nodemailer';
import { Config } from './config';
import { Outage } from './errors/outage';

/** nodemailer's codes for a server that cannot be reached, and SMTP's own for one that is closing. */
function isServerAway(error: unknown): boolean {
  const { code = '', responseCode } = error as { code?: string; responseCode?: number };
  return ['ECONNECTION', 'ESOCKET', 'ETIMEDOUT', 'EDNS'].includes(code) || responseCode === 421;
}

export interface Mail {
  senderName: string;
  to: string;
  subject: string;
  text: string;
  html: string;
  unsubscribeUrl: string | null;
}

/** Sends over SMTP, where that is configured. */
@Injectable()
export class Mailer {
  private readonly smtp: { transport: Transporter; from: string } | null;

  constructor({ smtp }: Config) {
    this.smtp = smtp && { transport: createTransport(smtp.url), from: smtp.from };
  }

  get isConfigured(): boolean {
    return this.smtp !== null;
  }

  /** Connects and signs in, and sends nothing. */
  async verify(): Promise<void> {
    await this.smtp?.transport.verify();
  }

  async send({ senderName, to, unsubscribeUrl, ...content }: Mail): Promise<void> {
    if (!this.smtp) throw new Error('SMTP_URL is not set');
    // Given as objects, so that nothing in a name or an address is parsed as a second recipient.
    const sending = this.smtp.transport.sendMail({
      from: { name: senderName, address: this.smtp.from },
      to: { name: '', address: to },
      ...content,
      ...(unsubscribeUrl && {
        list: { unsubscribe: unsubscribeUrl },
        headers: { 'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click' },
      }),
    });
    await sending.catch((error: unknown) => {
      throw isServerAway(error) ? new Outage('mail', error) : error;
    });
  }
}
