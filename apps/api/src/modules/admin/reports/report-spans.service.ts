import { DEFAULT_REPORT_PERIOD, type ReportPeriod } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { expressionBuilder, sql, type AliasedExpression } from 'kysely';
import { DAY_MS, momentAt } from '../../../platform';
import { SettingsService, SiteCalendarService, type Period } from '../../settings';

/** Whole days of the site's zone, ending with today. */
export interface ReportSpan extends Period {
  days: ReportPeriod;
  firstDay: string;
  lastDay: string;
  timezone: string;
  /** The period of the same length that ends where this one starts. */
  previous: Period & { firstDay: string };
  /** The days or months of a series, oldest first, and the `to_char` pattern that names them. */
  buckets: string[];
  bucketPattern: 'YYYY-MM-DD' | 'YYYY-MM';
}

const MOST_DAILY_BARS = 90;

const daysBefore = (day: string, count: number): string =>
  new Date(Date.parse(day) - count * DAY_MS).toISOString().slice(0, 10);

/** A day or a month of a series, cut to the days of the report. */
interface Bucket {
  bucket: string;
  firstDay: string;
  lastDay: string;
  since: Date;
  until: Date;
}

/** A table to select from, with a row for each of the report's buckets. */
export function bucketsOf({
  firstDay,
  lastDay,
  timezone,
  bucketPattern,
}: ReportSpan): AliasedExpression<Bucket, 'buckets'> {
  const days = sql<{
    day: string;
  }>`generate_series(${firstDay}::date::timestamp, ${lastDay}::date::timestamp, '1 day')`;
  return expressionBuilder()
    .selectFrom(days.as('day'))
    .select((eb) => [
      eb.fn<string>('to_char', ['day', eb.val(bucketPattern)]).as('bucket'),
      eb.cast<string>(eb.fn.min('day'), 'date').as('firstDay'),
      eb.cast<string>(eb.fn.max('day'), 'date').as('lastDay'),
      momentAt(eb.fn.min('day'), timezone).as('since'),
      momentAt(sql`${eb.fn.max('day')} + INTERVAL '1 day'`, timezone).as('until'),
    ])
    .groupBy('bucket')
    .as('buckets');
}

/** A row for every bucket, since a day on which nothing happened is still a day. */
export function fillSeries<Row extends { bucket: string }>(
  { buckets }: ReportSpan,
  rows: Row[],
  nothing: Omit<Row, 'bucket'>,
): Row[] {
  const found = new Map(rows.map((row) => [row.bucket, row]));
  return buckets.map((bucket) => found.get(bucket) ?? ({ bucket, ...nothing } as Row));
}

@Injectable()
export class ReportSpansService {
  constructor(
    private readonly calendar: SiteCalendarService,
    private readonly settings: SettingsService,
  ) {}

  /** A year's series is by month, unless `isDaily`. */
  async of(days: ReportPeriod = DEFAULT_REPORT_PERIOD, isDaily = days <= MOST_DAILY_BARS): Promise<ReportSpan> {
    const lastDay = await this.calendar.today();
    const [firstDay, earlierFirstDay] = [daysBefore(lastDay, days - 1), daysBefore(lastDay, 2 * days - 1)];
    const bucketPattern = isDaily ? 'YYYY-MM-DD' : 'YYYY-MM';
    const everyDay = Array.from({ length: days }, (_, index) => daysBefore(firstDay, -index));
    return {
      days,
      firstDay,
      lastDay,
      ...(await this.calendar.days(firstDay, lastDay)),
      timezone: (await this.settings.get()).timezone,
      previous: { firstDay: earlierFirstDay, ...(await this.calendar.days(earlierFirstDay, daysBefore(firstDay, 1))) },
      buckets: [...new Set(everyDay.map((day) => day.slice(0, bucketPattern.length)))],
      bucketPattern,
    };
  }
}
