import { Module } from '@nestjs/common';
import { SettingsModule } from '../settings';
import { PersonalData, UsersModule } from '../users';
import { LedgerReports } from './ledger-reports.service';
import { LedgerService } from './ledger.service';

@Module({
  imports: [UsersModule, SettingsModule],
  providers: [LedgerService, LedgerReports],
  exports: [LedgerService, LedgerReports],
})
export class LedgerModule {
  constructor(personalData: PersonalData) {
    personalData.register({
      key: 'ledger_entries.teacher_id',
      exported:
        '-amount / 100.0::float8 AS credit, (SELECT occurred_at FROM ledger_postings WHERE ledger_postings.id = posting_id)',
      erase: 'keep',
    });
  }
}
