import { ForwardMigration } from '../platform/database/forward-migration';

/** Buyers ask for a refund on their orders page. A sentence that an owner has rewritten does not match, and stays. */
export class RefundPolicySteps1798280000000 extends ForwardMigration {
  readonly sql = `
    UPDATE content_items SET
      content_ar = replace(content_ar, 'تواصل مع [الدعم](/support)، واذكر رقم العملية وسبب الطلب.',
        'افتح [مشترياتي](/orders)، واضغط «اطلب الاسترداد» واذكر السبب. وإن لم تجده فتواصل مع [الدعم](/support).'),
      content = replace(content, 'Contact [support](/support) with the transaction number and your reason.',
        'Ask in [My purchases](/orders), and give your reason. If it is not offered there, contact [support](/support).')
    WHERE slug = 'refund';
  `;
}
