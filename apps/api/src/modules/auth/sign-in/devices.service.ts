import { Injectable, type OnModuleInit } from '@nestjs/common';
import Bowser from 'bowser';
import { In, LessThan, MoreThan, Not } from 'typeorm';
import {
  ClockService,
  DatabaseService,
  DAY_MS,
  EntityShape,
  EventsService,
  JobsService,
  JobType,
  paginateOld,
  type Page,
  type PageQuery,
} from '../../../platform';
import { SettingsChanged } from '../../settings';
import { SignIn } from './sign-in.entity';

const FORGET_LAPSED_SIGN_INS = new JobType('forget-lapsed-sign-ins', '17 3 * * *');
const LONGEST_USER_AGENT = 400;
const WITH_USER = new EntityShape(SignIn, 'device', { user: true });

function describe(userAgent: string | undefined): Pick<SignIn, 'browser' | 'system'> {
  const { browser, os } = userAgent
    ? Bowser.parse(userAgent.slice(0, LONGEST_USER_AGENT))
    : { browser: null, os: null };
  return { browser: browser?.name?.trim() ? browser.name : null, system: os?.name ?? null };
}

/** The record of where each person is signed in. */
@Injectable()
export class DevicesService implements OnModuleInit {
  constructor(
    private readonly database: DatabaseService,
    private readonly jobs: JobsService,
    private readonly events: EventsService,
    private readonly clock: ClockService,
  ) {}

  onModuleInit(): void {
    this.events.on(SettingsChanged, async ({ changes: { sessionTimeout } }) => {
      if (sessionTimeout) await this.shortenTo(sessionTimeout);
    });
    this.jobs.handle(FORGET_LAPSED_SIGN_INS, async () => {
      await this.database.rows('DELETE FROM sessions WHERE expire < now()');
      await this.database.tx.delete(SignIn, { expiresAt: LessThan(new Date(this.clock.now().getTime() - DAY_MS)) });
    });
  }

  add(userId: number, userAgent: string | undefined): Promise<SignIn> {
    const now = this.clock.now();
    return this.database.tx.save(
      this.database.tx.create(SignIn, {
        userId,
        ...describe(userAgent),
        createdAt: now,
        lastSeenAt: now,
        expiresAt: now,
      }),
    );
  }

  async findWithUser(id: number): Promise<SignIn | null> {
    return (await this.database.find(WITH_USER, 'device.id = $1', [id]))[0] ?? null;
  }

  async touch(id: number, address: string | undefined, seenAt: Date, lifetimeMs: number): Promise<void> {
    const now = this.clock.now();
    await this.database.prepared('UPDATE sign_ins SET address = $2, last_seen_at = $3, expires_at = $4 WHERE id = $1', [
      id,
      address ?? null,
      seenAt,
      new Date(now.getTime() + lifetimeMs),
    ]);
  }

  list(userId: number, query: PageQuery): Promise<Page<SignIn>> {
    const live = this.database.tx
      .createQueryBuilder(SignIn, 'signIn')
      .where({ userId, expiresAt: MoreThan(this.clock.now()) });
    return paginateOld(live.orderBy('signIn.id', 'DESC'), query);
  }

  /** Those of these sign-ins that a request could still be made with, and their people. */
  listActive(ids: number[]): Promise<SignIn[]> {
    return this.database.tx
      .createQueryBuilder(SignIn, 'signIn')
      .innerJoin('signIn.user', 'user', 'user.suspendedAt IS NULL')
      .select(['signIn.id', 'user.id', 'user.role'])
      .where({ id: In(ids), expiresAt: MoreThan(this.clock.now()) })
      .getMany();
  }

  /** False if there was no such sign-in of this person's. */
  async end(userId: number, id: number): Promise<boolean> {
    return (await this.database.tx.delete(SignIn, { id, userId })).affected === 1;
  }

  async endAll(userId: number, exceptId?: number): Promise<void> {
    await this.database.tx.delete(SignIn, { userId, ...(exceptId !== undefined && { id: Not(exceptId) }) });
  }

  /** Without this, a shorter time-out would miss the very sign-ins that are idle: each learns of it at its next request. */
  private async shortenTo(minutes: number): Promise<void> {
    await this.database.rows(
      `UPDATE sessions SET expire = least(expire, to_timestamp((sess->>'renewedAt')::float8 / 1000) + make_interval(mins => $1))`,
      [minutes],
    );
    await this.database.rows(
      'UPDATE sign_ins SET expires_at = least(expires_at, last_seen_at + make_interval(mins => $1))',
      [minutes],
    );
  }
}
