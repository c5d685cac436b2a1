import { DEFAULT_REPORT_PERIOD, type ReportPeriod } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { DAY_MS } from '../../../platform';
import { SettingsService, SiteCalendarService, type Period } from '../../settings';

/** Whole days of the site's zone, ending with today. */
export interface ReportSpan extends Period {
  days: ReportPeriod;
  firstDay: string;
  lastDay: string;
  timezone: string;
  /** As many days again, just before. */
  previous: Period & { firstDay: string };
  /** The days or months of a series, oldest first, and the `to_char` pattern that names them. */
  buckets: string[];
  bucketPattern: 'YYYY-MM-DD' | 'YYYY-MM';
}

const MOST_DAILY_BARS = 90;

const daysBefore = (day: string, count: number): string =>
  new Date(Date.parse(day) - count * DAY_MS).toISOString().slice(0, 10);

/**
 * A table `span` with a row for each bucket: its name, its `first_day` and `last_day` within the report, and the moments
 * `since` and `until`. It takes the parameters `$1` to `$4`.
 */
export function spansOf({ firstDay, lastDay, timezone, bucketPattern }: ReportSpan): [sql: string, values: unknown[]] {
  const sql = `(
    SELECT to_char(day, $4) AS bucket, min(day)::date AS first_day, max(day)::date AS last_day,
      min(day) AT TIME ZONE $3 AS since, (max(day) + interval '1 day') AT TIME ZONE $3 AS until
    FROM generate_series($1::date::timestamp, $2::date::timestamp, interval '1 day') day GROUP BY 1) span`;
  return [sql, [firstDay, lastDay, timezone, bucketPattern]];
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
