import { createHash, createHmac } from 'node:crypto';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { LessThan } from 'typeorm';
import { ClockService, DAY_MS } from '../clock.service';
import { DatabaseService, Transactional } from '../database/database.service';
import { defineErrors } from '../errors/api-error';
import { JobsService, JobType } from '../jobs/jobs.service';
import { KeptAnswer } from './kept-answer.entity';

const FORGET_KEPT_ANSWERS = new JobType('forget-kept-answers', '23 * * * *');

const errors = defineErrors({
  IDEMPOTENCY_KEY_REUSED: {
    status: 409,
    ar: 'سبق استعمال مفتاح هذا الطلب (Idempotency-Key) مع طلب آخر',
    en: 'This Idempotency-Key was already used for another request',
  },
});

export interface KeyedRequest {
  userId: number;
  key: string;
  /** All that must be the same in a retry. */
  content: string;
}

type Work = () => Promise<unknown>;

/** Does a request's work once, and gives its retries the same answer for a day. A refusal is not kept. */
@Injectable()
export class KeptAnswersService implements OnModuleInit {
  constructor(
    private readonly database: DatabaseService,
    private readonly jobs: JobsService,
    private readonly clock: ClockService,
  ) {}

  onModuleInit(): void {
    this.jobs.handle(FORGET_KEPT_ANSWERS, () => this.forgetOld());
  }

  /** The work and its answer commit together, and a retry that overtakes the first try waits for it. */
  @Transactional()
  async once(request: KeyedRequest, work: Work): Promise<unknown> {
    await this.database.lock(`retry:${request.userId}:${request.key}`);
    return this.unlessAnswered(request, work);
  }

  /** For work that calls the outside world, which no transaction may wait for. Two tries at one moment both begin it. */
  async unlessAnswered({ userId, key, content }: KeyedRequest, work: Work): Promise<unknown> {
    const keyHash = createHash('sha256').update(key).digest('base64url');
    const requestHash = createHmac('sha256', key).update(content).digest('base64url');
    const kept = await this.database.tx.findOneBy(KeptAnswer, { userId, keyHash });
    if (kept && kept.requestHash !== requestHash) throw errors.IDEMPOTENCY_KEY_REUSED();
    if (kept) return kept.body === null ? undefined : JSON.parse(kept.body);
    const answer = await work();
    const body = answer === undefined ? null : JSON.stringify(answer);
    const row = { userId, keyHash, requestHash, body, createdAt: this.clock.now() };
    await this.database.kysely
      .insertInto('keptAnswers')
      .values(row)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    return answer;
  }

  async forgetOld(): Promise<void> {
    await this.database.tx.delete(KeptAnswer, { createdAt: LessThan(new Date(this.clock.now().getTime() - DAY_MS)) });
  }
}
