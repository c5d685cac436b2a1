import { dayIn } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { sql } from 'kysely';
import { ClockService, DatabaseService, momentAt } from '../../platform';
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
    const { timezone } = await this.settings.get();
    return this.database.kysely
      .selectNoFrom([
        momentAt(from ?? `${today.slice(0, 8)}01`, timezone).as('from'),
        momentAt(sql`${to ?? today}::date + 1`, timezone).as('to'),
      ])
      .executeTakeFirstOrThrow();
  }

  /** A time as `dayOrMomentRule` reads it. A bare day gives its last millisecond. */
  lastMomentOf(typed: string): Promise<Date> {
    return this.momentOf(typed, '23:59:59.999');
  }

  /** The same for an opening, so a day gives its start. */
  firstMomentOf(typed: string): Promise<Date> {
    return this.momentOf(typed, '00:00');
  }

  private async momentOf(typed: string, timeOfDay: string): Promise<Date> {
    if (/T.*[Z+-]/.test(typed)) return new Date(typed);
    const time = typed.includes('T') ? typed : `${typed}T${timeOfDay}`;
    const { timezone } = await this.settings.get();
    const { moment } = await this.database.kysely
      .selectNoFrom(momentAt(time, timezone).as('moment'))
      .executeTakeFirstOrThrow();
    return moment;
  }

  /** Oldest first, ending with the current month. */
  async lastMonths(count: number): Promise<Month[]> {
    const { timezone } = await this.settings.get();
    const current = sql`date_trunc('month', ${dayIn(timezone, this.clock.now())}::timestamp)`;
    const starts = sql<string>`generate_series(${current} - make_interval(months => ${count - 1}), ${current}, '1 month')`;
    return this.database.kysely
      .with('months', (kysely) => kysely.selectNoFrom(starts.as('start')))
      .selectFrom('months')
      .select((eb) => [
        sql<string>`to_char(${eb.ref('start')}, 'YYYY-MM')`.as('name'),
        momentAt(eb.ref('start'), timezone).as('from'),
        momentAt(sql`${eb.ref('start')} + INTERVAL '1 month'`, timezone).as('to'),
      ])
      .orderBy('start')
      .execute();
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
