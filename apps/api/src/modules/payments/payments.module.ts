import { Module } from '@nestjs/common';
import { Config, DatabaseService } from '../../platform';
import { AccessModule } from '../access';
import { AuditModule } from '../audit';
import { CoursesModule } from '../courses';
import { IntakesModule } from '../intakes';
import { InvoicesModule } from '../invoices';
import { LedgerModule } from '../ledger';
import { NotificationsModule } from '../notifications';
import { PayoutsModule } from '../payouts';
import { SettingChangesService, SettingsModule } from '../settings';
import { PersonalDataService, UsersModule } from '../users';
import { ZatcaModule } from '../zatca';
import { BooksCheckService } from './books/books-check.service';
import { SalesExportController } from './books/sales-export.controller';
import { TeacherEarningsController } from './books/teacher-earnings.controller';
import { CheckoutService } from './checkout/checkout.service';
import { CouponsService } from './coupons/coupons.service';
import { AdmissionsService } from './courses/admissions.service';
import { CourseGrantsService } from './courses/course-grants.service';
import { CourseSalesService } from './courses/course-sales.service';
import { EarningsService } from './books/earnings.service';
import { AccountAlarmService } from './gateway/account-alarm.service';
import { PaymentGateway } from './gateway/payment-gateway';
import { MoyasarGateway } from './moyasar/moyasar.gateway';
import { WebhookController } from './moyasar/webhook.controller';
import { MyOrdersController } from './orders/my-orders.controller';
import { OrderFilesService } from './orders/order-files.service';
import { OrderOutcomesService } from './checkout/order-outcomes.service';
import { Order } from './orders/order.entities';
import { OrdersService } from './orders/orders.service';
import { PaymentTiesService } from './payment-ties.service';
import { paymentRecords } from './payments.personal-records';
import { PaymentsController } from './checkout/payments.controller';
import { PricingService } from './checkout/pricing.service';
import { ReconciliationService } from './checkout/reconciliation.service';
import { GatewaySearchService } from './recovery/gateway-search.service';
import { MissingRecordsService } from './recovery/missing-records.service';
import { RefundRecordsService } from './refunds/refund-records.service';
import { RefundsService } from './refunds/refunds.service';
import { SandboxController } from './sandbox/sandbox.controller';
import { SandboxGateway } from './sandbox/sandbox.gateway';
import { SettlementService } from './checkout/settlement.service';
import { StatementsController } from './books/statements.controller';
import { StatementsService } from './books/statements.service';
import { AdminBooksController } from './books/admin-books.controller';
import { AdminCouponsController } from './coupons/admin-coupons.controller';
import { AdminOrdersController } from './orders/admin-orders.controller';
import { AdminRecoveryController } from './recovery/admin-recovery.controller';
import { TeacherCouponsController } from './coupons/teacher-coupons.controller';

const exported = [
  OrdersService,
  OrderOutcomesService,
  CheckoutService,
  CourseGrantsService,
  RefundsService,
  EarningsService,
];

const gateway = {
  provide: PaymentGateway,
  inject: [Config, SandboxGateway],
  useFactory: ({ moyasar, site }: Config, sandbox: SandboxGateway): PaymentGateway =>
    moyasar ? new MoyasarGateway(moyasar, site.urls.storefront) : sandbox,
};

@Module({
  imports: [
    NotificationsModule,
    CoursesModule,
    AccessModule,
    IntakesModule,
    PayoutsModule,
    InvoicesModule,
    ZatcaModule,
    LedgerModule,
    UsersModule,
    SettingsModule,
    AuditModule,
  ],
  controllers: [
    PaymentsController,
    MyOrdersController,
    SandboxController,
    WebhookController,
    AdminBooksController,
    StatementsController,
    AdminCouponsController,
    AdminOrdersController,
    AdminRecoveryController,
    TeacherCouponsController,
    TeacherEarningsController,
    SalesExportController,
  ],
  providers: [
    ...exported,
    OrderFilesService,
    PricingService,
    SettlementService,
    AdmissionsService,
    CourseSalesService,
    CouponsService,
    StatementsService,
    BooksCheckService,
    MissingRecordsService,
    PaymentTiesService,
    RefundRecordsService,
    ReconciliationService,
    GatewaySearchService,
    AccountAlarmService,
    SandboxGateway,
    gateway,
  ],
  exports: exported,
})
export class PaymentsModule {
  constructor(
    personalData: PersonalDataService,
    orders: OrdersService,
    settings: SettingChangesService,
    database: DatabaseService,
  ) {
    settings.checks.register('isCurrencyLocked', () => database.tx.exists(Order));
    personalData.register(...paymentRecords(orders));
  }
}
