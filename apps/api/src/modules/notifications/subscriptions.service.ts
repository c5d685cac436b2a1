import { createHmac, timingSafeEqual } from 'node:crypto';
import { MARKETING_TOPICS, type MarketingTopic } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { Config, defineErrors } from '../../platform';
import { UsersService } from '../users';

const errors = defineErrors({
  UNSUBSCRIBE_LINK_INVALID: {
    status: 400,
    ar: 'هذا الرابط غير صالح. يمكنك إيقاف الرسائل من صفحة الإعدادات.',
    en: 'This link is not valid. You can stop the mail from your settings.',
  },
});

/** The links that stop marketing mail. They are signed, so they need no sign-in and never expire. */
@Injectable()
export class SubscriptionsService {
  constructor(
    private readonly users: UsersService,
    private readonly config: Config,
  ) {}

  tokenFor(userId: number, topic: MarketingTopic): string {
    const claim = `${userId}.${topic}`;
    return `${claim}.${createHmac('sha256', this.config.sessionSecret).update(`unsubscribe:${claim}`).digest('base64url')}`;
  }

  async unsubscribe(token: string): Promise<MarketingTopic> {
    const [id, name] = token.split('.');
    const [userId, topic] = [Number(id), MARKETING_TOPICS.find((candidate) => candidate === name)];
    if (!topic) throw errors.UNSUBSCRIBE_LINK_INVALID();
    const [given, expected] = [Buffer.from(token), Buffer.from(this.tokenFor(userId, topic))];
    if (given.length !== expected.length || !timingSafeEqual(given, expected)) throw errors.UNSUBSCRIBE_LINK_INVALID();
    await this.users.setPreferences(userId, { [topic]: false });
    return topic;
  }
}
