import { Module } from '@nestjs/common';
import { AdminPayoutsController } from './admin-payouts.controller';
import { LedgerModule } from '../ledger';
import { TeacherPayoutsController } from './teacher-payouts.controller';
import { PaymentsModule } from '../payments';
import { AuthModule } from '../auth';
import { UsersModule } from '../users';

@Module({
  imports: [LedgerModule, PaymentsModule, AuthModule, UsersModule],
  controllers: [AdminPayoutsController, TeacherPayoutsController],
  providers: [],
})
export class PayoutsModule {}
