import { ForwardMigration } from '../platform/database/forward-migration';

/** The refund policy states the window that is set. A sentence that an owner has rewritten does not match, and stays. */
export class RefundPolicyWindow1798600300001 extends ForwardMigration {
  readonly sql = `
    UPDATE content_items SET
      content_ar = replace(content_ar, 'استرداد ثمنها خلال سبعة أيام من الشراء', 'استرداد ثمنها {refund-window}'),
      content = replace(content, 'your money back within seven days', 'your money back {refund-window}')
    WHERE slug = 'refund';
  `;
}
