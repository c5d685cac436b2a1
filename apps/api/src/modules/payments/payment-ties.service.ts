import { isolate, type Departure } from '@mirqat/domain';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { DatabaseService, defineErrors, EventsService } from '../../platform';
import { DeparturesService, UsersService, type Tie, type TieSource } from '../users';
import { OrderArriving } from './payments.events';

const errors = defineErrors({
  PAYMENT_UNDECIDED: {
    status: 409,
    ar: 'لهذا الحساب عملية دفع لم تظهر نتيجتها (رقم {{number}}). يلزم أولاً أن تكتمل أو تُلغى أو تنتهي مهلتها.',
    en: 'This account has a payment with no result yet (number {{number}}). It must first finish, be cancelled or run out of time.',
  },
  REFUND_REQUEST_OPEN: {
    status: 409,
    ar: 'لهذا الحساب طلب استرداد لم يُبتّ فيه (العملية {{number}}). يلزم أن تقبله الإدارة أو ترفضه أولاً.',
    en: 'This account has an open refund request (order {{number}}). The academy must first grant or decline it.',
  },
  REFUND_UNDER_WAY: {
    status: 409,
    ar: 'لهذا الحساب مبلغ لم يعد إلى بطاقته بعد (العملية {{number}}). يلزم أن يكتمل استرداده أولاً.',
    en: 'This account has money that is not back on its card yet (order {{number}}). The refund must first finish.',
  },
  SALE_UNSETTLED: {
    status: 409,
    ar: 'في مبيعات هذا الحساب دفع أو استرداد لم يُحسم (العملية {{number}}). يلزم انتظار نتيجته أولاً.',
    en: 'One of this account’s sales has an undecided payment or refund (order {{number}}). Its result must come first.',
  },
});

interface Unsettled {
  id: number;
  transactionId: string;
  state: 'PAYMENT_UNDECIDED' | 'REFUND_REQUEST_OPEN' | 'REFUND_UNDER_WAY';
}

/** Orders whose money has not come to rest tie both their buyer and their teacher. */
@Injectable()
export class PaymentTiesService implements TieSource, OnModuleInit {
  readonly stage = 'payments';

  constructor(
    private readonly database: DatabaseService,
    private readonly departures: DeparturesService,
    private readonly users: UsersService,
    private readonly events: EventsService,
  ) {}

  onModuleInit(): void {
    this.departures.register(this);
    // An order in a restored backup, for one, can outlive its buyer.
    this.events.on(OrderArriving, async (arriving) => {
      if ((await this.users.get(arriving.order.buyerId)).deletedAt) arriving.isDeliverable = false;
    });
  }

  async tiesOf(userId: number, departure: Departure): Promise<Tie[]> {
    const bought = departure === 'deletion' ? await this.unsettled('buyer_id', userId) : [];
    const sold = await this.unsettled('teacher_id', userId);
    const tie = ({ id, transactionId }: Unsettled, code: keyof typeof errors, own: Tie['own']): Tie => ({
      refusal: errors[code]({ number: isolate(transactionId) }),
      adminPath: `/admin/orders/${id}`,
      own,
    });
    return [
      ...bought.map((order) => tie(order, order.state, { app: 'storefront', path: '/orders' })),
      ...sold.map((order) => tie(order, 'SALE_UNSETTLED', null)),
    ];
  }

  /** One statement, so that an order cannot slip from one state to another unseen. Each branch has an index. */
  private unsettled(party: 'buyer_id' | 'teacher_id', userId: number): Promise<Unsettled[]> {
    return this.database.rows(
      `SELECT DISTINCT ON (id) id, transaction_id AS "transactionId", state FROM orders JOIN (
         SELECT id, 'PAYMENT_UNDECIDED' AS state, 1 AS rank FROM orders WHERE status = 'pending'
         UNION ALL SELECT order_id, 'REFUND_UNDER_WAY', 2 FROM refunds WHERE status = 'pending'
         UNION ALL SELECT id, 'REFUND_UNDER_WAY', 2 FROM orders
           WHERE flag IS NOT NULL AND paid_at IS NULL AND ${party === 'buyer_id'}
         UNION ALL SELECT id, 'REFUND_REQUEST_OPEN', 3 FROM orders
           WHERE refund_requested_at IS NOT NULL AND refund_rejection IS NULL AND refunded_amount = 0
       ) unsettled USING (id)
       WHERE ${party} = $1 ORDER BY id, rank`,
      [userId],
    );
  }
}
