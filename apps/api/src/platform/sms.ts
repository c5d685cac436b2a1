import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { Config } from './config';

const TIMEOUT_MS = 15_000;

const answerSchema = z.object({ totalCount: z.coerce.number().optional(), message: z.string().optional() }).catch({});

/** Sends text messages through Taqnyat, where that is configured. */
@Injectable()
export class SmsSender {
  constructor(private readonly config: Config) {}

  get isConfigured(): boolean {
    return this.config.sms !== null;
  }

  /** Asks for the account's balance, which proves the token and sends nothing. */
  async verify(): Promise<void> {
    const { status } = await this.call('/account/balance');
    if (status !== 200) throw new Error(`Taqnyat answered ${status}`);
  }

  /** False if the number was refused, which trying again would not mend. Any other failure throws. */
  async send(phone: string, body: string): Promise<boolean> {
    const message = { recipients: [phone.replace('+', '')], body, sender: this.config.sms?.sender };
    const response = await this.call('/v1/messages', message);
    const { totalCount, message: reason } = answerSchema.parse(await response.json().catch(() => null));
    if (response.status !== 201) throw new Error(`Taqnyat answered ${response.status}: ${reason ?? 'no reason given'}`);
    return (totalCount ?? 0) >= 1;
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
