import { Injectable, type OnModuleInit } from '@nestjs/common';
import { DatabaseService } from '../../../platform';
import { SiteCalendarService } from '../../settings';
import { PersonalDataService, personalRecords } from '../../users';

/** The record behind active users and retention. It outlives sign-ins, and holds no more than the day. */
@Injectable()
export class ActiveDaysService implements OnModuleInit {
  constructor(
    private readonly database: DatabaseService,
    private readonly calendar: SiteCalendarService,
    private readonly personalData: PersonalDataService,
  ) {}

  onModuleInit(): void {
    this.personalData.register(personalRecords('activeDays', 'userId', { exported: ['day'], erase: 'delete' }));
  }

  async record(userId: number): Promise<void> {
    await this.database.kysely
      .insertInto('activeDays')
      .values({ userId, day: await this.calendar.today() })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}
