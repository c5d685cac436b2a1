import { Injectable } from '@nestjs/common';
import { DatabaseService, orZero, ratio, totalsBetween } from '../../../platform';
import { bucketsOf, fillSeries, type ReportSpan } from './report-spans.service';
import { presentSpan, type UsersPointResponse, type UsersReportResponse } from './reports.responses';
import { SiteCountsService } from './site-counts.service';

@Injectable()
export class UsersReportService {
  constructor(
    private readonly database: DatabaseService,
    private readonly counts: SiteCountsService,
  ) {}

  async over(span: ReportSpan): Promise<UsersReportResponse> {
    const [{ totalUsers }, { newUsers, newTeachers }, activity, points] = await Promise.all([
      this.counts.totals(),
      this.counts.addedIn(span),
      this.activity(span),
      this.points(span),
    ]);
    const series = fillSeries(span, points, { newUsers: 0, activeUsers: 0 });
    return { ...presentSpan(span), totalUsers, newUsers, ...activity, newTeachers, series };
  }

  private activity(span: ReportSpan): Promise<Pick<UsersReportResponse, 'activeUsers' | 'retentionRate'>> {
    const people = this.database.kysely
      .selectFrom('activeDays')
      .select((eb) => [
        eb(eb.fn.min('day'), '<', span.firstDay).as('wasActive'),
        eb(eb.fn.max('day'), '>=', span.firstDay).as('isActive'),
      ])
      .where((eb) => eb.between('day', span.previous.firstDay, span.lastDay))
      .groupBy('userId');
    return this.database.kysely
      .selectFrom(people.as('people'))
      .select((eb) => {
        const count = eb.fn.countAll<number>();
        const [wasActive, isActive] = [eb.ref('wasActive'), eb.ref('isActive')];
        return [
          count.filterWhere(isActive).as('activeUsers'),
          ratio(count.filterWhere(wasActive.and(isActive)), count.filterWhere(wasActive)).as('retentionRate'),
        ];
      })
      .executeTakeFirstOrThrow();
  }

  private points(span: ReportSpan): Promise<UsersPointResponse[]> {
    return this.database.kysely
      .selectFrom(bucketsOf(span))
      .select((eb) => [
        'bucket',
        orZero(
          eb
            .selectFrom(totalsBetween('siteHours', eb.ref('since'), eb.ref('until')).as('added'))
            .select('users')
            .$asScalar(),
        ).as('newUsers'),
        eb
          .selectFrom('activeDays')
          .select(({ fn }) => fn.count<number>('userId').distinct().as('count'))
          .whereRef('day', '>=', 'firstDay')
          .whereRef('day', '<=', 'lastDay')
          .$asScalar()
          .as('activeUsers'),
      ])
      .execute();
  }
}
