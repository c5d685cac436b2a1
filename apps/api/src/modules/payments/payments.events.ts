import type { Order } from './orders/order.entity';

/** Asked once the money is taken. A handler that can no longer deliver says so, and the money goes back. */
export class OrderArriving {
  isDeliverable = true;

  constructor(readonly order: Order) {}
}

/** Handlers deliver what was bought. They must never refuse. */
export class OrderPaid {
  constructor(readonly order: Order) {}
}

/** Some or all of a sale went back. Its status is `refunded` when that was all of it. */
export class OrderRefunded {
  constructor(readonly order: Order) {}
}
