import { Module } from '@nestjs/common';
import { sql } from 'kysely';
import { SettingsModule } from '../settings';
import { PersonalDataService, personalRecords, UsersModule } from '../users';
import { LedgerReportsService } from './ledger-reports.service';
import { LedgerService } from './ledger.service';

@Module({
  imports: [UsersModule, SettingsModule],
  providers: [LedgerService, LedgerReportsService],
  exports: [LedgerService, LedgerReportsService],
})
export class LedgerModule {
  constructor(personalData: PersonalDataService) {
    personalData.register(
      personalRecords('ledgerEntries', 'teacherId', {
        exported: (eb) => [
          sql<number>`-${eb.ref('amount')} / 100.0::float8`.as('credit'),
          'account',
          ...(['kind', 'currency', 'occurredAt', 'availableAt'] as const).map((column) =>
            eb.selectFrom('ledgerPostings').select(column).whereRef('ledgerPostings.id', '=', 'postingId').as(column),
          ),
        ],
        erase: 'keep',
      }),
    );
  }
}
