import { Injectable } from '@nestjs/common';
import { RateLimiterMemory, RateLimiterRedis, RateLimiterRes } from 'rate-limiter-flexible';
import { commonErrors } from './errors/common-errors';
import { RedisService } from './redis/redis.service';

type Limiter = RateLimiterMemory | RateLimiterRedis;

export interface RateLimit {
  /** The same in every replica, and different for every limit. */
  name: string;
  attempts: number;
  perSeconds: number;
}

/** Counted in Redis where there is one. While it is away, each process counts by itself, so signing in goes on. */
@Injectable()
export class RateLimitsService {
  private readonly limiters = new Map<RateLimit, Limiter>();

  constructor(private readonly redis: RedisService) {}

  /** Counts one attempt by `who`, and refuses it with 429 when it is one too many. */
  async spend(limit: RateLimit, who: string | number): Promise<void> {
    try {
      await this.limiterFor(limit).consume(who);
    } catch (refusal) {
      if (!(refusal instanceof RateLimiterRes)) throw refusal;
      const seconds = Math.ceil(refusal.msBeforeNext / 1000);
      const error = commonErrors.TOO_MANY_ATTEMPTS({ count: Math.ceil(seconds / 60) });
      error.headers['Retry-After'] = String(seconds);
      throw error;
    }
  }

  /** Takes back one attempt, for a limit that counts only those that fail. */
  async refund(limit: RateLimit, who: string | number): Promise<void> {
    await this.limiterFor(limit).reward(who);
  }

  async forget(limit: RateLimit, who: string | number): Promise<void> {
    await this.limiterFor(limit).delete(who);
  }

  private limiterFor(limit: RateLimit): Limiter {
    const limiter = this.limiters.get(limit) ?? this.create(limit);
    this.limiters.set(limit, limiter);
    return limiter;
  }

  private create({ name, attempts: points, perSeconds: duration }: RateLimit): Limiter {
    const local = new RateLimiterMemory({ points, duration });
    const { client: storeClient } = this.redis;
    if (!storeClient) return local;
    const keyPrefix = this.redis.nameOf(`limit:${name}`);
    return new RateLimiterRedis({ points, duration, storeClient, keyPrefix, insuranceLimiter: local });
  }
}
