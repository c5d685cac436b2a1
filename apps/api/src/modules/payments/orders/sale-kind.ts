import type { Actor } from '../../../platform';
import type { OrderLine, OrderSubject } from './order.entities';

/** Something that a buyer asks for. */
export interface Item {
  subjectType: OrderSubject;
  subjectId: number;
  /** Whom it is for, if not the buyer. */
  learnerId?: number;
  /** Which offer the buyer was shown, for a kind whose offers replace each other. */
  shownId?: number;
  /** The rest are a course's: see `PurchaseCourseRequest`. */
  intakeId?: number;
  expectedTerm?: string;
  expectedStart?: string;
  renewsFrom?: string;
}

/** An item at the price that the server gives it, before any coupon. */
export type Offer = Pick<
  OrderLine,
  'subjectType' | 'subjectId' | 'courseId' | 'learnerId' | 'title' | 'titleAr' | 'amount' | 'teacherId'
> &
  Partial<Pick<OrderLine, 'intakeId' | 'accessTerm' | 'isRenewal'>>;

/** How one kind of thing is sold. Each method runs in the transaction that stores or changes the order. */
export interface SaleKind {
  /** Throws if this buyer cannot buy it now. */
  price(buyer: Actor, item: Item): Promise<Offer>;
  /** As `price`, for an order that is about to be stored. It locks whatever must stand still until then. */
  reserve(buyer: Actor, item: Item): Promise<Offer>;
  /** Asked once the money is taken, which may be minutes later. It locks what `deliver` will rely on. */
  isDeliverable(line: OrderLine): Promise<boolean>;
  /** It must never refuse. */
  deliver(line: OrderLine): Promise<void>;
  /** Called after each refund of the line. Its status is `refunded` once nothing of it is left. */
  takeBack(line: OrderLine): Promise<void>;
}
