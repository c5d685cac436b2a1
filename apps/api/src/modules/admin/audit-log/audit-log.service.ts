import { Injectable } from '@nestjs/common';
import { sql } from 'kysely';
import { In } from 'typeorm';
import {
  arrayOf,
  countOf,
  countRows,
  DatabaseService,
  directionOf,
  givenFields,
  isAmong,
  matchesSearch,
  Page,
  paginate,
  Transactional,
  windowOf,
  type Select,
} from '../../../platform';
import { SiteCalendarService } from '../../settings';
import { presentPerson, User } from '../../users';
import { actionLabel, subjectLabel } from './audit-labels';
import type { AuditQuery } from './audit-log.requests';
import type { AuditLogEntryResponse, AuditSubjectResponse } from './audit-log.responses';
import { isNamedBy, subjectTypesOf, waysToMatch } from './audit-search';
import { nameOfSubject } from './subject-name';

type Entries = Select<'auditEntries', { createdAt: Date; id: number }>;

const sorted = (entries: Entries, { sort }: AuditQuery): Entries =>
  entries.orderBy('createdAt', directionOf(sort)).orderBy('id', directionOf(sort));

/** Reads the audit log. Nothing can change or remove an entry. */
@Injectable()
export class AuditLogService {
  constructor(
    private readonly database: DatabaseService,
    private readonly calendar: SiteCalendarService,
  ) {}

  @Transactional()
  async list(query: AuditQuery): Promise<Page<AuditLogEntryResponse>> {
    const { subjectType, subjectId, actorId, from, to, q } = query;
    const period = await this.calendar.days(from, to);
    let entries: Entries = this.database.kysely
      .selectFrom('auditEntries')
      .select(['createdAt', 'id'])
      .where((eb) => eb.and(givenFields({ subjectType, subjectId, actorId })));
    if (from) entries = entries.where('createdAt', '>=', period.from);
    if (to) entries = entries.where('createdAt', '<', period.to);
    const page = await (q
      ? this.search(entries, q, query)
      : paginate(sorted(entries, query), query, () => this.count(entries, query)));
    return new Page(await this.present(page.items.map(({ id }) => id)), page.total);
  }

  /** The kinds of record that the log holds. */
  async subjects(): Promise<AuditSubjectResponse[]> {
    return subjectTypesOf(await this.actions()).map((subjectType) => ({ subjectType, ...subjectLabel(subjectType) }));
  }

  /** Counts the entries, or those with these actions. Totals are kept only by kind of record and by action. */
  private async count(entries: Entries, query: AuditQuery, actions?: string[]): Promise<number> {
    if (query.subjectId ?? query.actorId ?? query.from ?? query.to)
      return countRows(actions ? entries.where((eb) => isAmong(eb.ref('action'), actions)) : entries);
    let total = 0;
    for (const state of actions ?? [undefined])
      total += await countOf(this.database, 'audit_entries', { kind: query.subjectType, state });
    return total;
  }

  /** An action's name can match most of the log, so those entries are counted apart and only a page of them is read. */
  private async search(entries: Entries, q: string, query: AuditQuery): Promise<Page<{ id: number }>> {
    const { kysely } = this.database;
    const [direction, { size, offset }] = [directionOf(query.sort), windowOf(query)];
    const content = await kysely.selectFrom('contentItems').select(['id', 'titleAr']).execute();
    const actions = await this.actions();
    const named = actions.filter((action) => isNamedBy(q, action));
    const byAction = sorted(
      entries.where((eb) => isAmong(eb.ref('action'), named)),
      query,
    ).limit(offset + size);
    const others = entries.where((eb) => eb.not(isAmong(eb.ref('action'), named)));

    // Compiling so many branches takes PostgreSQL longer than running them.
    await kysely.selectNoFrom(sql`set_config('jit', 'off', TRUE)`.as('jit')).execute();
    const { total, ids } = await kysely
      .with('people', (db) =>
        db
          .selectFrom('users')
          .select('id')
          .where((eb) => matchesSearch(eb.ref('searchText'), q)),
      )
      .with('found', (db) =>
        waysToMatch(q, { people: db.selectFrom('people').select('id'), actions, content })
          .map((condition) => others.where(condition))
          .reduce((all, next) => all.union(next)),
      )
      .with('matches', (db) =>
        db
          .selectFrom('found')
          .selectAll()
          .unionAll(db.selectFrom(byAction.as('named')).selectAll()),
      )
      .selectFrom('found')
      .select((eb) => {
        const page = eb
          .selectFrom('matches')
          .select('matches.id')
          .orderBy('matches.createdAt', direction)
          .orderBy('matches.id', direction)
          .limit(size)
          .offset(offset);
        return [eb.fn.countAll<number>().as('total'), arrayOf(page).as('ids')];
      })
      .executeTakeFirstOrThrow();
    return new Page(
      ids.map((id) => ({ id })),
      total + (await this.count(entries, query, named)),
    );
  }

  /** The actions that the log holds. They are read from its kept totals, since DISTINCT would read every entry. */
  private async actions(): Promise<string[]> {
    const totals = await this.database.kysely
      .selectFrom('rowCounts')
      .select('state')
      .where('list', '=', 'audit_entries')
      .groupBy('state')
      .having(({ fn }) => fn.sum('count'), '>', 0)
      .orderBy('state')
      .execute();
    return totals.map(({ state }) => state);
  }

  private async present(ids: number[]): Promise<AuditLogEntryResponse[]> {
    const entries = await this.database.kysely
      .selectFrom('auditEntries')
      .selectAll()
      .select((eb) => nameOfSubject(eb).as('subjectName'))
      .where((eb) => isAmong(eb.ref('id'), ids))
      .execute();
    entries.sort((one, other) => ids.indexOf(one.id) - ids.indexOf(other.id));
    const actors = await this.database.tx.findBy(User, { id: In(entries.flatMap(({ actorId }) => actorId ?? [])) });
    return entries.map(({ id, action, actorId, subjectType, subjectId, subjectName, details, createdAt }) => {
      const actor = actors.find((user) => user.id === actorId);
      return {
        id,
        action,
        ...actionLabel(action),
        actor: actor ? presentPerson(actor) : null,
        subjectType,
        subjectId,
        subjectName,
        details: Object.entries(details).flatMap(([name, value]) =>
          value === null || value === undefined || value === '' ? [] : [{ name, value: String(value) }],
        ),
        createdAt,
      };
    });
  }
}
