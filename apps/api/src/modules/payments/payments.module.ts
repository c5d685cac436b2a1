import { Module } from '@nestjs/common';
import { AuditModule } from '../audit';
import { CoursesModule } from '../courses';
import { EnrollmentsModule } from '../enrollments';
import { LedgerModule } from '../ledger';
import { NotificationsModule } from '../notifications';
import { SettingsModule } from '../settings';
import { PersonalData, UsersModule } from '../users';
import { Checkout } from './checkout.service';
import { CourseSales } from './course-sales.service';
import { EarningsService } from './earnings.service';
import { PaymentGateway } from './gateway/payment-gateway';
import { OrdersService } from './orders.service';
import { PaymentsController } from './payments.controller';
import { Reconciliation } from './reconciliation.service';
import { SandboxController } from './sandbox/sandbox.controller';
import { SandboxGateway } from './sandbox/sandbox.gateway';
import { Settlement } from './settlement.service';

@Module({
  imports: [
    NotificationsModule,
    CoursesModule,
    EnrollmentsModule,
    LedgerModule,
    UsersModule,
    SettingsModule,
    AuditModule,
  ],
  controllers: [PaymentsController, SandboxController],
  providers: [
    OrdersService,
    Checkout,
    Settlement,
    Reconciliation,
    CourseSales,
    EarningsService,
    SandboxGateway,
    { provide: PaymentGateway, useExisting: SandboxGateway },
  ],
  exports: [OrdersService, CourseSales, EarningsService],
})
export class PaymentsModule {
  constructor(personalData: PersonalData, orders: OrdersService) {
    personalData.register(
      {
        key: 'orders.buyer_id',
        exported: `transaction_id, title_ar, amount / 100.0::float8 AS amount, currency, status, contact_email, contact_phone,
          card_last_four, created_at`,
        erase: (buyerId) => orders.forgetBuyer(buyerId),
      },
      { key: 'orders.teacher_id', exported: null, erase: 'keep' },
    );
  }
}
