import { definePhrases, Problem, type AppName, type Departure } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { IsNull } from 'typeorm';
import { ApiError, DatabaseService } from '../../platform';
import { User } from './user.entity';

/** One thing that keeps a person from leaving. */
export interface Tie {
  /** Names it, and says what ends it. */
  refusal: ApiError;
  /** The console’s page for dealing with it, if an admin can. */
  adminPath: string | null;
  /** The person's own page for it, if they have one. */
  own: { app: AppName; path: string } | null;
}

/**
 * In the order that money passes through them. Sources are asked in this order, so what moves on between two questions
 * is found by the later one.
 */
const STAGES = ['courses', 'payments', 'work', 'balance'] as const;

export interface TieSource {
  readonly stage: (typeof STAGES)[number];
  tiesOf(userId: number, departure: Departure): Promise<Tie[]>;
}

const text = definePhrases('departures', { both: { ar: '{{first}} {{second}}', en: '{{first}} {{second}}' } });

const lockOf = (userId: number): string => `departure:${userId}`;

/** Nobody is deleted, or stops being a teacher, while a registered source has a tie on them. */
@Injectable()
export class DeparturesService {
  private readonly sources: TieSource[] = [];

  constructor(private readonly database: DatabaseService) {}

  register(source: TieSource): void {
    this.sources.push(source);
    this.sources.sort((one, other) => STAGES.indexOf(one.stage) - STAGES.indexOf(other.stage));
  }

  async tiesOf(userId: number, departure: Departure): Promise<Tie[]> {
    const ties: Tie[] = [];
    for (const source of this.sources) ties.push(...(await source.tiesOf(userId, departure)));
    return ties;
  }

  /** Call in the transaction of the departure, before it changes anything. The refusal has the first tie's code. */
  async requireFree(userId: number, departure: Departure): Promise<void> {
    await this.database.lock(lockOf(userId));
    const refusals = (await this.tiesOf(userId, departure)).map(({ refusal }) => refusal);
    const [first] = refusals;
    if (!first) return;
    const oneOfEach = refusals.filter(({ code }, index) => refusals.findIndex((it) => it.code === code) === index);
    const problem = oneOfEach.map((refusal) => refusal.problem).reduce(joined);
    throw new ApiError(first.status, first.code, problem, first.fields);
  }

  /**
   * Call before making a tie. A departure then waits for this transaction and sees the tie, or has already happened.
   * Gives the person as they now are, or null if they were deleted.
   */
  async detain(userId: number): Promise<User | null> {
    await this.database.shareLock(lockOf(userId));
    return this.database.tx.findOneBy(User, { id: userId, deletedAt: IsNull() });
  }
}

const joined = (first: Problem, second: Problem): Problem => new Problem(text.both, { first, second });
