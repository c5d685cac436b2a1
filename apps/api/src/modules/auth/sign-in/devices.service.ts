import { Injectable, type OnModuleInit } from '@nestjs/common';
import Bowser from 'bowser';
import { sql } from 'kysely';
import { In, IsNull, LessThan, MoreThan, Not } from 'typeorm';
import {
  ClockService,
  DatabaseService,
  DAY_MS,
  EventsService,
  JobsService,
  JobType,
  packEntity,
  paginate,
  prepareQuery,
  unpackEntity,
  type Page,
  type PageQuery,
  type Placeholders,
} from '../../../platform';
import { SettingsChanged } from '../../settings';
import { User } from '../../users';
import { SignIn } from './sign-in.entity';

const FORGET_LAPSED_SIGN_INS = new JobType('forget-lapsed-sign-ins', '17 3 * * *');
const LONGEST_USER_AGENT = 400;

const WITH_USER = prepareQuery((kysely, { id }: Placeholders<{ id: number }>) =>
  kysely
    .selectFrom('signIns')
    .innerJoin('users', 'users.id', 'signIns.userId')
    .select((eb) => [
      packEntity(SignIn, eb.table('signIns')).as('signIn'),
      packEntity(User, eb.table('users')).as('user'),
    ])
    .where('signIns.id', '=', id),
);

const TOUCH = prepareQuery(
  (kysely, values: Placeholders<Pick<SignIn, 'id' | 'address' | 'lastSeenAt' | 'expiresAt'>>) =>
    kysely
      .updateTable('signIns')
      .set({ address: values.address, lastSeenAt: values.lastSeenAt, expiresAt: values.expiresAt })
      .where('id', '=', values.id),
);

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
      await this.database.kysely
        .deleteFrom('sessions')
        .where('expire', '<', sql<Date>`now()`)
        .execute();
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
    const [row] = await this.database.run(WITH_USER, { id });
    const [signIn, user] = row ? [unpackEntity(SignIn, row.signIn), unpackEntity(User, row.user)] : [];
    return signIn && user ? Object.assign(signIn, { user }) : null;
  }

  async touch(id: number, address: string | undefined, lastSeenAt: Date, lifetimeMs: number): Promise<void> {
    const expiresAt = new Date(this.clock.now().getTime() + lifetimeMs);
    await this.database.run(TOUCH, { id, address: address ?? null, lastSeenAt, expiresAt });
  }

  async list(userId: number, paging: PageQuery): Promise<Page<SignIn>> {
    const live = this.database.kysely
      .selectFrom('signIns')
      .select('id')
      .where('userId', '=', userId)
      .where('expiresAt', '>', this.clock.now());
    return this.database.loadPage(SignIn, await paginate(live.orderBy('id', 'desc'), paging));
  }

  /** Those of these sign-ins that a request could still be made with, and their people's ids and roles. */
  listActive(ids: number[]): Promise<SignIn[]> {
    return this.database.tx.find(SignIn, {
      select: { id: true, user: { id: true, role: true } },
      relations: { user: true },
      where: { id: In(ids), expiresAt: MoreThan(this.clock.now()), user: { suspendedAt: IsNull() } },
    });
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
    const lifetime = sql`make_interval(mins => ${minutes})`;
    await this.database.kysely
      .updateTable('sessions')
      .set((eb) => {
        const renewedAt = sql`to_timestamp((${eb.ref('sess')} ->> 'renewedAt')::float8 / 1000)`;
        return { expire: sql<Date>`least(${eb.ref('expire')}, ${renewedAt} + ${lifetime})` };
      })
      .execute();
    await this.database.kysely
      .updateTable('signIns')
      .set((eb) => ({ expiresAt: sql<Date>`least(${eb.ref('expiresAt')}, ${eb.ref('lastSeenAt')} + ${lifetime})` }))
      .execute();
  }
}
