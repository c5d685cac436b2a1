import { Module } from '@nestjs/common';
import { AuditModule } from '../audit';
import { CoursesModule } from '../courses';
import { EnrollmentsModule } from '../enrollments';
import { LedgerModule } from '../ledger';
import { NotificationsModule } from '../notifications';
import { SettingsModule } from '../settings';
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
  imports: [NotificationsModule, CoursesModule, EnrollmentsModule, LedgerModule, SettingsModule, AuditModule],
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
export class PaymentsModule {}
