import { EXPORTED_COURSE } from '../courses';
import { exportedMoney, type PersonalRecords } from '../users';
import type { OrdersService } from './orders/orders.service';

const OF_THEIR_ORDERS = 'order_id IN (SELECT id FROM orders WHERE buyer_id = $1)';

/** What buying and selling keep about a person. The books outlive the account. */
export const personalRecords = (orders: OrdersService): PersonalRecords[] => [
  {
    key: 'orders.buyer_id',
    exported: `transaction_id, subject_type, title_ar, title, ${exportedMoney('amount', 'discount', 'refunded_amount')},
      currency, vat_percent, coupon_code, status, contact_email, contact_phone, gateway, gateway_payment_id,
      card_last_four, decline_reason, flag, refundable_until, created_at, paid_at`,
    erase: (buyerId) => orders.forgetBuyer(buyerId),
  },
  {
    key: 'orders.buyer_id',
    name: 'refund_requests',
    where: 'buyer_id = $1 AND refund_requested_at IS NOT NULL',
    exported: 'transaction_id, title_ar, refund_requested_at, refund_reason, refund_rejection',
    erase: 'keep',
  },
  {
    key: 'refunds.order_id',
    where: OF_THEIR_ORDERS,
    exported: `(SELECT transaction_id FROM orders WHERE orders.id = order_id), ${exportedMoney('amount')}, reason, status,
      sent_at, created_at`,
    erase: 'keep',
  },
  {
    key: 'documents.order_id',
    name: 'invoices',
    where: OF_THEIR_ORDERS,
    exported: `kind, number, transaction_id, original_number, reason, seller_name, seller_address, vat_number,
      commercial_registration, title_ar, title, ${exportedMoney('discount', 'total', 'vat')}, vat_percent, currency, issued_at, timezone`,
    erase: 'keep',
  },
  {
    key: 'missing_records.email',
    where: 'email = (SELECT email FROM users WHERE id = $1 AND email_verified_at IS NOT NULL)',
    exported: `kind, reference, title, email, ${exportedMoney('amount', 'refunded')}, currency, card_last_four, occurred_at`,
    erase: 'keep',
  },
  {
    key: 'coupons.teacher_id',
    exported: `code, percent_off, ${exportedMoney('amount_off')}, ${EXPORTED_COURSE}, max_uses, last_day::text, expires_at, is_active, created_at`,
    erase: 'keep',
  },
  {
    key: 'orders.teacher_id',
    name: 'sales',
    where: 'teacher_id = $1 AND paid_at IS NOT NULL',
    exported: `title_ar, ${exportedMoney('amount', 'refunded_amount')}, currency, teacher_percent, paid_at`,
    erase: 'keep',
  },
];
