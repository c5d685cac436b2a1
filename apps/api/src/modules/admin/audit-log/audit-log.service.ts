import { billingFields, definePhrases, formatRule, idRule, problems } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { In, type SelectQueryBuilder } from 'typeorm';
import {
  countOf,
  countRowsOld,
  DatabaseService,
  DatedSearchQuery,
  directionOfOld,
  givenFields,
  Input,
  NullableOutput,
  Output,
  Page,
  paginateOld,
  Transactional,
  windowOf,
} from '../../../platform';
import { AuditEntry } from '../../audit';
import { SiteCalendarService } from '../../settings';
import { PersonResponse, presentPerson, User } from '../../users';
import { actionLabel, subjectLabel } from './audit-labels';
import { subjectTypesOf, waysToMatch, type ContentTitle } from './audit-search';

const text = definePhrases('auditFields', {
  subjectType: { ar: 'نوع السجل', en: 'Kind of record' },
  subjectId: { ar: 'رقم السجل', en: 'Record number' },
  actor: { ar: 'المنفذ', en: 'Done by' },
});

const nameRule = formatRule((typed) => (/^[\w-]+$/.test(typed) ? typed : null), problems.invalid, 60);

export class AuditQuery extends DatedSearchQuery {
  @Input({ label: text.subjectType, rule: nameRule }, 'optional') subjectType?: string;
  @Input({ label: text.subjectId, rule: idRule }, 'optional') subjectId?: number;
  @Input({ label: text.actor, rule: idRule }, 'optional') actorId?: number;
  /** Days in the site's zone, both included. */
  @Input(billingFields.from, 'optional') from?: string;
  @Input(billingFields.to, 'optional') to?: string;
}

class AuditDetailResponse {
  @Output() name!: string;
  /** An amount of money is in minor units, as it was recorded. */
  @Output() value!: string;
}

export class AuditLogEntryResponse {
  @Output() id!: number;
  @Output() action!: string;
  @Output() label!: string;
  @Output() labelAr!: string;
  /** Null when the system acted. */
  @NullableOutput(PersonResponse) actor!: PersonResponse | null;
  @Output() subjectType!: string;
  /** 0 for something of which the site has only one, such as its settings. */
  @Output() subjectId!: number;
  /** What the record is called now, if it still exists. */
  @NullableOutput(String) subjectName!: string | null;
  @Output([AuditDetailResponse]) details!: AuditDetailResponse[];
  @Output() createdAt!: Date;
}

export class AuditSubjectResponse {
  @Output() subjectType!: string;
  @Output() label!: string;
  @Output() labelAr!: string;
}

/** Entries hold ids, so that deleting an account leaves no name here. Names are looked up when they are read. */
const SUBJECT_NAME = `CASE subject_type
  WHEN 'user' THEN (SELECT rtrim(first_name || ' ' || last_name) FROM users WHERE id = subject_id)
  WHEN 'application' THEN (SELECT rtrim(first_name || ' ' || last_name) FROM teacher_applications application
                           JOIN users ON users.id = user_id WHERE application.id = subject_id)
  WHEN 'course' THEN (SELECT coalesce(title_ar, title) FROM courses WHERE id = subject_id)
  WHEN 'order' THEN (SELECT transaction_id FROM orders WHERE id = entry.subject_id)
  WHEN 'payout' THEN (SELECT rtrim(first_name || ' ' || last_name) FROM payouts
                      JOIN users ON users.id = teacher_id WHERE payouts.id = subject_id)
  WHEN 'request' THEN (SELECT title FROM service_requests WHERE id = subject_id)
  WHEN 'coupon' THEN (SELECT code FROM coupons WHERE id = subject_id)
  WHEN 'content' THEN (SELECT title_ar FROM content_items WHERE id = subject_id) END`;

type Entries = SelectQueryBuilder<AuditEntry>;

const sorted = (entries: Entries, { sort }: AuditQuery): Entries =>
  entries.orderBy({ 'entry.createdAt': directionOfOld(sort), 'entry.id': directionOfOld(sort) });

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
    const entries = this.database.tx
      .createQueryBuilder(AuditEntry, 'entry')
      .where(givenFields({ subjectType, subjectId, actorId }));
    const period = await this.calendar.days(from, to);
    if (from) entries.andWhere('entry.createdAt >= :from', period);
    if (to) entries.andWhere('entry.createdAt < :to', period);
    const page = await (q
      ? this.search(entries, q, query)
      : paginateOld(sorted(entries, query), query, () => this.count(entries, query)));
    return new Page(await this.present(page.items), page.total);
  }

  /** The kinds of record that the log holds. */
  async subjects(): Promise<AuditSubjectResponse[]> {
    return subjectTypesOf(await this.actions()).map((subjectType) => ({ subjectType, ...subjectLabel(subjectType) }));
  }

  /** Of the entries, or of those with these actions. The lengths that are kept go by kind of record and action. */
  private async count(entries: Entries, query: AuditQuery, actions?: string[]): Promise<number> {
    if (query.subjectId ?? query.actorId ?? query.from ?? query.to)
      return countRowsOld(actions ? entries.clone().andWhere({ action: In(actions) }) : entries);
    let total = 0;
    for (const state of actions ?? [undefined])
      total += await countOf(this.database, 'audit_entries', { kind: query.subjectType, state });
    return total;
  }

  /** An action's name can match most of the log, so those entries are counted apart and only a page of them is read. */
  private async search(entries: Entries, q: string, query: AuditQuery): Promise<Page<AuditEntry>> {
    const content = await this.database.rows<ContentTitle>('SELECT id, title_ar AS title FROM content_items');
    const { named, people, conditions, parameters } = waysToMatch(q, await this.actions(), content);
    const matching = (where: string): string =>
      entries.clone().select(['entry.createdAt AS at', 'entry.id AS id']).andWhere(where).getQuery();
    const found = conditions.map((where) => matching(`${where} AND action <> ALL(:named)`));
    const [direction, { size, offset }] = [directionOfOld(query.sort), windowOf(query)];
    const order = `ORDER BY at ${direction}, id ${direction}`;
    const byAction = `${matching('action = ANY(:named)')} ${order} LIMIT ${offset + size}`;
    // Compiling so many branches takes PostgreSQL longer than running them.
    await this.database.rows('SET LOCAL jit = off');
    const { total, ids } = (await this.database.tx
      .createQueryBuilder()
      .addCommonTableExpression(people, 'people')
      .addCommonTableExpression(found.join(' UNION '), 'found')
      .select('count(*)', 'total')
      .addSelect(
        `ARRAY(SELECT id FROM (TABLE found UNION ALL (${byAction})) matches ${order} LIMIT :size OFFSET :offset)`,
        'ids',
      )
      .from('found', 'found')
      .setParameters({ ...entries.getParameters(), ...parameters, named, size, offset })
      .getRawOne<{ total: number; ids: number[] }>()) ?? { total: 0, ids: [] };
    const ofActions = await this.count(entries, query, named);
    return new Page(await sorted(entries.andWhere({ id: In(ids) }), query).getMany(), total + ofActions);
  }

  /** Steps from each name in the index to the next, where DISTINCT would read every entry. */
  private async actions(): Promise<string[]> {
    const rows = await this.database.rows<{ name: string }>(
      `WITH RECURSIVE known (name) AS (
         SELECT min(action) FROM audit_entries
         UNION ALL SELECT (SELECT min(action) FROM audit_entries WHERE action > name) FROM known WHERE name IS NOT NULL)
       SELECT name FROM known WHERE name IS NOT NULL`,
    );
    return rows.map(({ name }) => name);
  }

  private async present(entries: AuditEntry[]): Promise<AuditLogEntryResponse[]> {
    const actors = await this.database.tx.findBy(User, { id: In(entries.flatMap(({ actorId }) => actorId ?? [])) });
    const names = await this.database.rows<{ id: number; name: string | null }>(
      `SELECT id, ${SUBJECT_NAME} AS name FROM audit_entries entry WHERE id = ANY($1)`,
      [entries.map(({ id }) => id)],
    );
    return entries.map(({ id, action, actorId, subjectType, subjectId, details, createdAt }) => {
      const actor = actors.find((user) => user.id === actorId);
      return {
        id,
        action,
        ...actionLabel(action),
        actor: actor ? presentPerson(actor) : null,
        subjectType,
        subjectId,
        subjectName: names.find((named) => named.id === id)?.name ?? null,
        details: Object.entries(details).flatMap(([name, value]) =>
          value === null || value === undefined || value === '' ? [] : [{ name, value: String(value) }],
        ),
        createdAt,
      };
    });
  }
}
