import { Module } from '@nestjs/common';
import { AuditModule } from '../audit';
import { NotificationsModule } from '../notifications';
import { SettingsModule } from '../settings';
import { PersonalDataService, UsersModule } from '../users';
import { BalanceTiesService } from './balance-ties.service';
import { BalancesService } from './balances.service';
import { LedgerReportsService } from './ledger-reports.service';
import { LedgerService } from './ledger.service';
import { PayoutBatchesService } from './payout-batches.service';
import { PayoutsService } from './payouts.service';

const ofPosting = (column: string): string =>
  `(SELECT ${column} FROM ledger_postings WHERE ledger_postings.id = posting_id)`;

@Module({
  imports: [NotificationsModule, UsersModule, SettingsModule, AuditModule],
  providers: [
    BalanceTiesService,
    LedgerService,
    LedgerReportsService,
    BalancesService,
    PayoutsService,
    PayoutBatchesService,
  ],
  exports: [LedgerService, LedgerReportsService, BalancesService, PayoutsService, PayoutBatchesService],
})
export class LedgerModule {
  constructor(personalData: PersonalDataService, payouts: PayoutsService) {
    personalData.register(
      {
        key: 'ledger_entries.teacher_id',
        exported: `-amount / 100.0::float8 AS credit, account,
          ${['kind', 'currency', 'occurred_at', 'available_at'].map(ofPosting).join(', ')}`,
        erase: 'keep',
      },
      { key: 'bank_accounts.teacher_id', exported: 'iban, holder_name, changed_at', erase: 'delete' },
      {
        key: 'payouts.teacher_id',
        exported:
          'amount / 100.0::float8 AS amount, currency, iban, holder_name, account_changed_at, status, stop, note, created_at',
        erase: (teacherId) => payouts.forgetTeacher(teacherId),
      },
    );
  }
}
