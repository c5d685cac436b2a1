import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Database } from '../../platform';
import { SiteCalendar } from '../settings';
import { PersonalData } from '../users';

/** The record behind active users and retention. It outlives sign-ins, and holds no more than the day. */
@Injectable()
export class ActiveDays implements OnModuleInit {
  constructor(
    private readonly database: Database,
    private readonly calendar: SiteCalendar,
    private readonly personalData: PersonalData,
  ) {}

  onModuleInit(): void {
    this.personalData.register({ key: 'active_days.user_id', exported: 'day::text', erase: 'delete' });
  }

  async record(userId: number): Promise<void> {
    await this.database.rows('INSERT INTO active_days (user_id, day) VALUES ($1, $2) ON CONFLICT DO NOTHING', [
      userId,
      await this.calendar.today(),
    ]);
  }
}
