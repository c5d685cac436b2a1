import type { ReportOutcome } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import type { FindOptionsWhere } from 'typeorm';
import {
  ClockService,
  containing,
  DatabaseService,
  directionOf,
  matchesSearch,
  paginate,
  RateLimitsService,
  Transactional,
  type Actor,
  type Page,
  type RateLimit,
} from '../../platform';
import { AuditService } from '../audit';
import { NotificationsService } from '../notifications';
import { ContentReport } from './content-report.entity';
import { moderationErrors } from './moderation.errors';
import { outcomeNotification, reportedNotification } from './moderation.notifications';
import type { ContentReportListQuery, ReportContentRequest } from './moderation.requests';
import { ReportedContentService } from './reported-content.service';

/** For each reporter. */
const REPORTS: RateLimit = { name: 'content-reports', attempts: 30, perSeconds: 60 * 60 };

const DETAILS = { reporter: true, course: true, author: true };

@Injectable()
export class ModerationService {
  constructor(
    private readonly database: DatabaseService,
    private readonly content: ReportedContentService,
    private readonly notifications: NotificationsService,
    private readonly audit: AuditService,
    private readonly limits: RateLimitsService,
    private readonly clock: ClockService,
  ) {}

  /** Reporting the same thing again gives the report that is still open. Admins are told of the first only. */
  @Transactional()
  async report(reporter: Actor, request: ReportContentRequest): Promise<ContentReport> {
    const { subject, subjectId } = request;
    const snapshot = await this.content.snapshot(reporter, subject, subjectId);
    await this.limits.spend(REPORTS, reporter.id);
    await this.database.lock(`report:${subject}:${subjectId}`);
    const open = { subject, subjectId, status: 'open' } as const;
    const isFirst = !(await this.database.tx.existsBy(ContentReport, open));
    const own = { ...open, reporterId: reporter.id };
    await this.database.insertUnlessTaken(ContentReport, {
      ...request,
      ...snapshot,
      ...own,
      createdAt: this.clock.now(),
    });
    const report = await this.get(own);
    if (isFirst) await this.notifications.notifyAdmins(`report:${report.id}`, reportedNotification(report));
    return report;
  }

  async list(query: ContentReportListQuery): Promise<Page<ContentReport>> {
    const { status, q, sort } = query;
    let reports = this.database.kysely
      .selectFrom('contentReports as report')
      .innerJoin('users as reporter', 'reporter.id', 'report.reporterId')
      .leftJoin('users as author', 'author.id', 'report.authorId')
      .select('report.id')
      .orderBy('report.id', directionOf(sort));
    if (status) reports = reports.where('report.status', '=', status);
    if (q) {
      reports = reports.where((eb) =>
        eb.or([
          matchesSearch(eb.ref('reporter.searchText'), q),
          matchesSearch(eb.ref('author.searchText'), q),
          eb('report.excerpt', 'ilike', containing(q)),
        ]),
      );
    }
    return this.database.loadPage(ContentReport, await paginate(reports, query), DETAILS);
  }

  /** One decision settles every open report of the same thing. */
  @Transactional()
  async resolve(admin: Actor, id: number, outcome: ReportOutcome): Promise<ContentReport> {
    const { subject, subjectId } = await this.get({ id });
    await this.database.lock(`report:${subject}:${subjectId}`);
    const open = { subject, subjectId, status: 'open' } as const;
    const reports = await this.database.tx.findBy(ContentReport, open);
    if (!reports.some((report) => report.id === id)) throw moderationErrors.REPORT_RESOLVED();

    await this.database.tx.update(ContentReport, open, { status: outcome, resolvedAt: this.clock.now() });
    const resolved = await this.get({ id });
    if (outcome === 'removed') {
      await this.content.remove(admin, resolved);
      if (resolved.authorId !== null)
        await this.notifications.notify(resolved.authorId, `removed:${id}`, outcomeNotification(resolved, 'author'));
    }
    for (const { reporterId } of reports)
      await this.notifications.notify(reporterId, `report-decided:${id}`, outcomeNotification(resolved, 'reporter'));
    await this.audit.record(admin, `report.${outcome}`, id, { subject, subjectId });
    return resolved;
  }

  private async get(where: FindOptionsWhere<ContentReport>): Promise<ContentReport> {
    const [report] = await this.database.tx.find(ContentReport, { where, relations: DETAILS });
    if (!report) throw moderationErrors.REPORT_NOT_FOUND();
    return report;
  }
}
