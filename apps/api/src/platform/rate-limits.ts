import { Injectable } from '@nestjs/common';
import { RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible';
import { commonErrors } from './errors/common-errors';

export interface RateLimit {
  attempts: number;
  perSeconds: number;
}

@Injectable()
export class RateLimits {
  private readonly limiters = new Map<RateLimit, RateLimiterMemory>();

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

  async forget(limit: RateLimit, who: string | number): Promise<void> {
    await this.limiterFor(limit).delete(who);
  }

  private limiterFor(limit: RateLimit): RateLimiterMemory {
    const limiter =
      this.limiters.get(limit) ?? new RateLimiterMemory({ points: limit.attempts, duration: limit.perSeconds });
    this.limiters.set(limit, limiter);
    return limiter;
  }
}
