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

  /** False if the number was refused, which trying again would not mend. Any other failure throws. */
  async send(phone: string, body: string): Promise<boolean> {
    if (!this.config.sms) throw new Error('TAQNYAT_TOKEN is not set');
    const { apiUrl, token, sender } = this.config.sms;
    const response = await fetch(`${apiUrl}/v1/messages`, {
      method: 'POST',
      headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
      body: JSON.stringify({ recipients: [phone.replace('+', '')], body, sender }),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    const { totalCount, message = 'no reason given' } = answerSchema.parse(await response.json().catch(() => null));
    if (response.status !== 201) throw new Error(`Taqnyat answered ${response.status}: ${message}`);
    return (totalCount ?? 0) >= 1;
  }
}
