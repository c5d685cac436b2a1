import { isolate, type Departure } from '@mirqat/domain';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { sql, type AliasedExpression } from 'kysely';
import { DatabaseService, defineErrors } from '../../platform';
import { DeparturesService, type Tie, type TieSource } from '../users';
import { CONCERNS, hasStatus, PENDING_REFUNDS } from './orders/order-conditions';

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

/** An order that is in several of these is reported by the first. */
const STATES = ['PAYMENT_UNDECIDED', 'REFUND_UNDER_WAY', 'REFUND_REQUEST_OPEN'] as const;

interface Unsettled {
  id: number;
  transactionId: string;
  state: (typeof STATES)[number];
}

const inState = (state: Unsettled['state']): AliasedExpression<Unsettled['state'], 'state'> =>
  sql.lit(state).as('state');

/** Orders whose money has not come to rest tie both their buyer and their lines' teachers. */
@Injectable()
export class PaymentTiesService implements TieSource, OnModuleInit {
  readonly stage = 'payments';

  constructor(
    private readonly database: DatabaseService,
    private readonly departures: DeparturesService,
  ) {}

  onModuleInit(): void {
    this.departures.register(this);
  }

  async tiesOf(userId: number, departure: Departure): Promise<Tie[]> {
    const bought = departure === 'deletion' ? await this.unsettled('buyer', userId) : [];
    const sold = await this.unsettled('teacher', userId);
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
  private unsettled(party: 'buyer' | 'teacher', userId: number): Promise<Unsettled[]> {
    const { kysely } = this.database;
    const orders = kysely.selectFrom('orders').select('id');
    const states = orders
      .select(inState('PAYMENT_UNDECIDED'))
      .where(hasStatus('pending'))
      .unionAll(PENDING_REFUNDS.select('orderId as id').select(inState('REFUND_UNDER_WAY')))
      .unionAll(orders.select(inState('REFUND_REQUEST_OPEN')).where(CONCERNS['refund-requested']));
    // A flagged order was never a sale, so it ties only its buyer.
    const flagged = orders.select(inState('REFUND_UNDER_WAY')).where(CONCERNS.flagged);
    const sold = kysely.selectFrom('orderLines').select('orderId').where('teacherId', '=', userId);
    return kysely
      .selectFrom((party === 'buyer' ? states.unionAll(flagged) : states).as('unsettled'))
      .innerJoin('orders', 'orders.id', 'unsettled.id')
      .distinctOn('orders.id')
      .select(['orders.id', 'transactionId', 'state'])
      .where((eb) => (party === 'buyer' ? eb('buyerId', '=', userId) : eb('orders.id', 'in', sold)))
      .orderBy('orders.id')
      .orderBy((eb) => sql`array_position(${STATES}::text[], ${eb.ref('state')})`)
      .execute();
  }
}
