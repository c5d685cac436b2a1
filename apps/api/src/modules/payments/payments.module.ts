import { Module } from '@nestjs/common';
import { Config } from '../../platform';
import { AuditModule } from '../audit';
import { CoursesModule } from '../courses';
import { EnrollmentsModule } from '../enrollments';
import { LedgerModule } from '../ledger';
import { NotificationsModule } from '../notifications';
import { SettingsModule } from '../settings';
import { PersonalData, UsersModule } from '../users';
import { BooksCheck } from './books-check.service';
import { Checkout } from './checkout.service';
import { Coupons } from './coupons/coupons.service';
import { CourseGrants } from './course-grants.service';
import { CourseSales } from './course-sales.service';
import { DocumentPdfs } from './documents/document-pdfs.service';
import { Documents } from './documents/documents.service';
import { EarningsService } from './earnings.service';
import { AccountAlarm } from './gateway/account-alarm.service';
import { PaymentGateway } from './gateway/payment-gateway';
import { MoyasarGateway } from './moyasar/moyasar.gateway';
import { WebhookController } from './moyasar/webhook.controller';
import { MyOrdersController } from './my-orders.controller';
import { OrderFiles } from './order-files.service';
import { OrderOutcomes } from './order-outcomes.service';
import { OrdersService } from './orders.service';
import { PaymentTies } from './payment-ties.service';
import { personalRecords } from './personal-records';
import { PaymentsController } from './payments.controller';
import { Reconciliation } from './reconciliation.service';
import { GatewaySearch } from './recovery/gateway-search.service';
import { MissingRecords } from './recovery/missing-records.service';
import { RefundRecords } from './refunds/refund-records.service';
import { Refunds } from './refunds/refunds.service';
import { SandboxController } from './sandbox/sandbox.controller';
import { SandboxGateway } from './sandbox/sandbox.gateway';
import { Settlement } from './settlement.service';
import { Statements } from './statements.service';

const services = [
  OrdersService,
  OrderFiles,
  OrderOutcomes,
  Checkout,
  Settlement,
  CourseSales,
  CourseGrants,
  Refunds,
  Coupons,
  Documents,
  DocumentPdfs,
  EarningsService,
  Statements,
  BooksCheck,
  MissingRecords,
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
    EnrollmentsModule,
    LedgerModule,
    UsersModule,
    SettingsModule,
    AuditModule,
  ],
  controllers: [PaymentsController, MyOrdersController, SandboxController, WebhookController],
  providers: [
    ...services,
    PaymentTies,
    RefundRecords,
    Reconciliation,
    GatewaySearch,
    AccountAlarm,
    SandboxGateway,
    gateway,
  ],
  exports: services,
})
export class PaymentsModule {
  constructor(personalData: PersonalData, orders: OrdersService) {
    personalData.register(...personalRecords(orders));
  }
}
