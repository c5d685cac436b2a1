import { dayIn } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { ClockService, DatabaseService } from '../../platform';
import { SettingsService } from './settings.service';

/** From `from` up to, but not including, `to`. */
export interface Period {
  from: Date;
  to: Date;
}

export interface Month extends Period {
  /** Such as `2027-01`. */
  name: string;
}

/** Months as they fall in the site's time zone, whatever zone the server is in. */
@Injectable()
export class SiteCalendarService {
  constructor(
    private readonly database: DatabaseService,
    private readonly settings: SettingsService,
    private readonly clock: ClockService,
  ) {}

  /** Such as `2027-01-15`. */
  async today(): Promise<string> {
    return dayIn((await this.settings.get()).timezone, this.clock.now());
  }

  /** From the start of one day to the end of another. By default, from the first of the month through today. */
  async days(from?: string, to?: string): Promise<Period> {
    const today = await this.today();
    return this.database.row<Period>(
      `SELECT $1::date::timestamp AT TIME ZONE $3 AS "from", ($2::date + 1)::timestamp AT TIME ZONE $3 AS "to"`,
      [from ?? `${today.slice(0, 8)}01`, to ?? today, (await this.settings.get()).timezone],
    );
  }

  /** A time as `dayOrMomentRule` reads it. A bare day gives its last millisecond. */
  async lastMomentOf(typed: string): Promise<Date> {
    if (/T.*[Z+-]/.test(typed)) return new Date(typed);
    const { moment } = await this.database.row<{ moment: Date }>(
      'SELECT $1::text::timestamp AT TIME ZONE $2 AS moment',
      [typed.includes('T') ? typed : `${typed}T23:59:59.999`, (await this.settings.get()).timezone],
    );
    return moment;
  }

  /** Oldest first, ending with the current month. */
  async lastMonths(count: number): Promise<Month[]> {
    const { timezone } = await this.settings.get();
    return this.database.rows<Month>(
      `SELECT to_char(start, 'YYYY-MM') AS name, start AT TIME ZONE $2 AS "from", (start + interval '1 month') AT TIME ZONE $2 AS "to"
       FROM generate_series($3::int - 1, 0, -1) AS back,
            LATERAL (SELECT date_trunc('month', $1::timestamptz AT TIME ZONE $2) - back * interval '1 month' AS start) AS month
       ORDER BY start`,
      [this.clock.now(), timezone, count],
    );
  }

  /** The current month, and as much of the month before as has passed of this one. */
  async monthToDate(): Promise<{ current: Period; previous: Period }> {
    const [before, current] = await this.lastMonths(2);
    if (!before || !current) throw new Error('Expected two months');
    const elapsed = this.clock.now().getTime() - current.from.getTime();
    return {
      current,
      previous: { from: before.from, to: new Date(Math.min(before.from.getTime() + elapsed, before.to.getTime())) },
    };
  }
}
