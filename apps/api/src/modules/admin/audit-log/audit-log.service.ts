import {
  billingFields,
  definePhrases,
  foldText,
  formatRule,
  idRule,
  problems,
  searchDocument,
  searchTerms,
} from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import {
  Database,
  givenFields,
  Input,
  matchesSearch,
  NullableOutput,
  Output,
  Page,
  paginate,
  SearchQuery,
} from '../../../platform';
import { AuditEntry } from '../../audit';
import { SiteCalendar } from '../../settings';
import { PersonResponse, presentPerson, User } from '../../users';
import { actionLabel, subjectLabel } from './audit-labels';

const text = definePhrases('auditFields', {
  subjectType: { ar: 'نوع السجل', en: 'Kind of record' },
  subjectId: { ar: 'رقم السجل', en: 'Record number' },
  actor: { ar: 'المنفذ', en: 'Done by' },
});

const nameRule = formatRule((typed) => (/^[\w-]+$/.test(typed) ? typed : null), problems.invalid, 60);

export class AuditQuery extends SearchQuery {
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
  WHEN 'user' THEN (SELECT first_name || ' ' || last_name FROM users WHERE id = subject_id)
  WHEN 'application' THEN (SELECT first_name || ' ' || last_name FROM teacher_applications application
                           JOIN users ON users.id = user_id WHERE application.id = subject_id)
  WHEN 'course' THEN (SELECT coalesce(title_ar, title) FROM courses WHERE id = subject_id)
  WHEN 'order' THEN (SELECT transaction_id FROM orders WHERE id = entry.subject_id)
  WHEN 'coupon' THEN (SELECT code FROM coupons WHERE id = subject_id)
  WHEN 'content' THEN (SELECT title_ar FROM content_items WHERE id = subject_id) END`;

/** Reads the audit log. Nothing can change or remove an entry. */
@Injectable()
export class AuditLog {
  constructor(
    private readonly database: Database,
    private readonly calendar: SiteCalendar,
  ) {}

  async list(query: AuditQuery): Promise<Page<AuditLogEntryResponse>> {
    const { subjectType, subjectId, actorId, from, to, q } = query;
    const entries = this.database.tx
      .createQueryBuilder(AuditEntry, 'entry')
      .where(givenFields({ subjectType, subjectId, actorId }))
      .orderBy('entry.createdAt', 'DESC')
      .addOrderBy('entry.id', 'DESC');
    const period = await this.calendar.days(from, to);
    if (from) entries.andWhere('entry.createdAt >= :from', period);
    if (to) entries.andWhere('entry.createdAt < :to', period);
    if (q) entries.andWhere(...(await this.matching(q)));
    const page = await paginate(entries, query);
    return new Page(await this.present(page.items), page.total);
  }

  /** The kinds of record that the log holds. */
  async subjects(): Promise<AuditSubjectResponse[]> {
    const types = new Set((await this.actions()).map((action) => action.slice(0, action.indexOf('.'))));
    return [...types].map((subjectType) => ({ subjectType, ...subjectLabel(subjectType) }));
  }

  private async actions(): Promise<string[]> {
    const rows = await this.database.rows<{ action: string }>('SELECT DISTINCT action FROM audit_entries ORDER BY 1');
    return rows.map(({ action }) => action);
  }

  /** By the action's name in either language, who acted, whom or what on, or a detail. */
  private async matching(q: string): Promise<[sql: string, parameters: object]> {
    const terms = searchTerms(q);
    const actions = (await this.actions()).filter((action) => {
      const { label, labelAr } = actionLabel(action);
      const document = searchDocument(labelAr, label, action);
      return terms.every(({ word, spacedStem }) => document.includes(word) || document.includes(spacedStem));
    });
    const search = matchesSearch('search_text', q);
    const people = `SELECT id FROM users WHERE ${search.sql}`;
    const isAbout = (type: string, ids: string): string =>
      `(entry.subject_type = '${type}' AND entry.subject_id IN (${ids}))`;
    const conditions = [
      'entry.action = ANY(:actions)',
      `entry.actor_id IN (${people})`,
      isAbout('user', people),
      isAbout('application', `SELECT id FROM teacher_applications WHERE user_id IN (${people})`),
      isAbout('course', `SELECT id FROM courses WHERE ${matchesSearch('search_title', q).sql}`),
      isAbout('order', 'SELECT id FROM orders WHERE lower(transaction_id) = :folded'),
      isAbout('coupon', 'SELECT id FROM coupons WHERE lower(code) = :folded'),
      'CAST(entry.subject_id AS text) = :folded',
      'EXISTS (SELECT 1 FROM jsonb_each_text(entry.details) WHERE strpos(lower(value), lower(:typed)) > 0)',
    ];
    return [`(${conditions.join(' OR ')})`, { ...search.parameters, actions, folded: foldText(q), typed: q }];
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
