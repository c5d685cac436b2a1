import { Injectable, type OnModuleInit } from '@nestjs/common';
import { DatabaseService } from '../../../platform';
import { SiteCalendarService } from '../../settings';
import { PersonalDataService } from '../../users';

/** The record behind active users and retention. It outlives sign-ins, and holds no more than the day. */
@Injectable()
export class ActiveDaysService implements OnModuleInit {
  constructor(
    private readonly database: DatabaseService,
    private readonly calendar: SiteCalendarService,
    private readonly personalData: PersonalDataService,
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
