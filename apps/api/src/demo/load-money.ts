import { PayoutBatchesService, PayoutsService } from '../modules/payouts';
import { CouponsService, OrdersService, RefundsService } from '../modules/payments';
import { ClockService, type Actor } from '../platform';
import type { Cast } from './load-people';
import type { Stage } from './stage';

const DEMO_IBAN = 'SA0380000000608010167519';

/** Coupons, one refund, a request that waits for the admin, and a teacher who has been paid once. */
export async function loadMoney(stage: Stage, { admin, teachers, student }: Cast): Promise<void> {
  const teacher = teachers.get('teacher');
  if (!teacher) return;
  const [coupons, refunds, payouts] = [
    stage.app.get(CouponsService),
    stage.app.get(RefundsService),
    stage.app.get(PayoutsService),
  ];
  await stage.daysAgo(10, async () => {
    await coupons.create(admin, { code: 'DEMO20', percentOff: 20 });
    await coupons.create(teacher, { code: 'DEMO-TEACHER', amountOff: 3000, maxUses: 50 });
  });

  await stage.daysAgo(40, async () => {
    await payouts.setBankAccount(teacher, { iban: DEMO_IBAN, holderName: 'حساب تجريبي' });
    const { id } = await payouts.request(teacher, undefined);
    await payouts.move(admin, id, 'approved', null);
    await stage.app.get(PayoutBatchesService).export(admin);
    await payouts.move(admin, id, 'paid', 'DEMO-0001');
  });

  const { items } = await stage.app.get(OrdersService).list({ status: 'paid', limit: 10 });
  const [waiting, refunded] = items.filter(({ amount, buyerId }) => amount > 0 && buyerId !== student.id);
  if (refunded) await refunds.refund(admin, refunded.id, { reason: 'اشتُريت الدورة بالخطأ' });
  if (waiting?.paidAt) {
    const buyer: Actor = { id: waiting.buyerId, role: 'student', hasAdminPowers: false };
    await stage.app
      .get(ClockService)
      .runAt(waiting.paidAt, () => refunds.request(buyer, waiting.id, 'مستوى الدورة أعلى مما توقعت.'));
  }
}
