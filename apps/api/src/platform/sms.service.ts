import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { Config } from './config';

const TIMEOUT_MS = 15_000;

const answerSchema = z.object({ totalCount: z.coerce.number().optional(), message: z.string().optional() }).catch({});
const sendersSchema = z.object({
  senders: z.array(z.object({ senderName: z.string(), status: z.string().optional() })),
});

/** Sends text messages through Taqnyat, where that is configured. */
@Injectable()
export class SmsService {
  constructor(private readonly config: Config) {}

  get isConfigured(): boolean {
    return this.config.sms !== null;
  }

  /** Proves the token and the sender's name, and sends nothing. */
  async verify(): Promise<void> {
    await this.read('/account/balance');
    const { senders } = sendersSchema.parse(await this.read('/v1/messages/senders'));
    const active = senders
      .filter(({ status = 'active' }) => status.toLowerCase() === 'active')
      .map(({ senderName }) => senderName);
    if (!active.some((name) => name === this.config.sms?.sender))
      throw new Error(`TAQNYAT_SENDER is not among the account's active sender names: ${active.join(', ') || 'none'}`);
  }

  /** Null once it is taken, or the reason for a refusal that trying again would not mend. Any other failure throws. */
  async send(phone: string, body: string): Promise<string | null> {
    const message = { recipients: [phone.replace('+', '')], body, sender: this.config.sms?.sender };
    const response = await this.call('/v1/messages', message);
    const answer = answerSchema.parse(await response.json().catch(() => null));
    if (response.ok) return (answer.totalCount ?? 0) >= 1 ? null : 'Taqnyat refused the number';
    const reason = `Taqnyat answered ${response.status}: ${answer.message ?? 'no reason given'}`;
    if (response.status === 400) return reason;
    throw new Error(reason);
  }

  private async read(path: string): Promise<unknown> {
    const response = await this.call(path);
    if (!response.ok) throw new Error(`Taqnyat answered ${response.status}`);
    return response.json().catch(() => null);
  }

  private async call(path: string, body?: object): Promise<Response> {
    if (!this.config.sms) throw new Error('TAQNYAT_TOKEN is not set');
    const { apiUrl, token } = this.config.sms;
    return fetch(apiUrl + path, {
      method: body ? 'POST' : 'GET',
      headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
  }
}
