import { Module } from '@nestjs/common';
import { AuditModule } from '../audit';
import { AuthModule } from '../auth';
import { LedgerModule } from '../ledger';
import { NotificationsModule } from '../notifications';
import { SettingsModule } from '../settings';
import { exportedAmounts, PersonalDataService, personalRecords, UsersModule } from '../users';
import { AdminPayoutsController } from './admin-payouts.controller';
import { BalanceTiesService } from './balance-ties.service';
import { BalancesService } from './balances.service';
import { PayoutBatchesService } from './payout-batches.service';
import { PayoutsService } from './payouts.service';
import { TeacherPayoutsController } from './teacher-payouts.controller';

@Module({
  imports: [AuthModule, LedgerModule, NotificationsModule, UsersModule, SettingsModule, AuditModule],
  controllers: [AdminPayoutsController, TeacherPayoutsController],
  providers: [BalancesService, BalanceTiesService, PayoutsService, PayoutBatchesService],
  exports: [BalancesService, PayoutsService, PayoutBatchesService],
})
export class PayoutsModule {
  constructor(personalData: PersonalDataService, payouts: PayoutsService) {
    personalData.register(
      personalRecords('bankAccounts', 'teacherId', { exported: ['iban', 'holderName', 'changedAt'], erase: 'delete' }),
      personalRecords('payouts', 'teacherId', {
        exported: (eb) => [
          ...exportedAmounts(eb, 'amount'),
          'currency',
          'iban',
          'holderName',
          'accountChangedAt',
          'status',
          'stop',
          'note',
          'createdAt',
        ],
        erase: (teacherId) => payouts.forgetTeacher(teacherId),
      }),
    );
  }
}
