import type { Departure } from '@mirqat/domain';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { ClockService, DatabaseService, EventsService, type ApiError } from '../../../platform';
import { HoldsAsked } from '../../ledger';
import { DeparturesService, type Tie, type TieSource } from '../../users';
import { serviceErrors } from '../services.errors';

const IS_OPEN = `request.status IN ('pending', 'in_progress')`;

/** What paid work keeps waiting: its student, its assignee, and the assignee's share. */
@Injectable()
export class WorkTiesService implements TieSource, OnModuleInit {
  readonly stage = 'work';

  constructor(
    private readonly database: DatabaseService,
    private readonly departures: DeparturesService,
    private readonly events: EventsService,
    private readonly clock: ClockService,
  ) {}

  onModuleInit(): void {
    this.departures.register(this);
    this.events.on(HoldsAsked, async ({ teacherId, orderIds }) => {
      orderIds.push(...(await this.heldOrdersOf(teacherId)));
    });
  }

  async tiesOf(userId: number, departure: Departure): Promise<Tie[]> {
    return [...(departure === 'deletion' ? await this.asStudent(userId) : []), ...(await this.asAssignee(userId))];
  }

  /** A share is not paid out while its work can still be reopened, or has been, since that may end in a refund. */
  async heldOrdersOf(teacherId: number): Promise<number[]> {
    const held = await this.database.rows<{ id: number }>(
      `SELECT paid_order_id AS id FROM service_requests request JOIN orders ON orders.id = paid_order_id
       WHERE assignee_id = $1 AND orders.teacher_id = $1 AND (${IS_OPEN} OR revisable_until > $2)`,
      [teacherId, this.clock.now()],
    );
    return held.map(({ id }) => id);
  }

  /** Cancelled work that is still paid in full is waiting for its refund, which the gateway may have refused. */
  private async asStudent(userId: number): Promise<Tie[]> {
    const requests = await this.database.rows<{ id: number; isOpen: boolean }>(
      `SELECT request.id, ${IS_OPEN} AS "isOpen" FROM service_requests request JOIN orders ON orders.id = paid_order_id
       WHERE user_id = $1 AND quote_status = 'paid' AND (${IS_OPEN} OR request.status = 'cancelled' AND refunded_amount = 0)
       ORDER BY request.id`,
      [userId],
    );
    return requests.map(({ id, isOpen }) =>
      tie(id, isOpen ? serviceErrors.PAID_REQUEST_OPEN : serviceErrors.REFUND_OWED, {
        app: 'storefront',
        path: `/services/requests/${id}`,
      }),
    );
  }

  private async asAssignee(userId: number): Promise<Tie[]> {
    const requests = await this.database.rows<{ id: number; isCompletedOnce: boolean }>(
      `SELECT request.id, orders.teacher_id IS NOT NULL AS "isCompletedOnce" FROM service_requests request
       JOIN orders ON buyer_id = user_id AND subject_type = 'quote' AND subject_id = request.id AND orders.status IN ('pending', 'paid')
       WHERE assignee_id = $1 AND (${IS_OPEN} OR revisable_until > $2) ORDER BY request.id`,
      [userId, this.clock.now()],
    );
    return requests.map(({ id, isCompletedOnce }) =>
      tie(id, isCompletedOnce ? serviceErrors.WORK_NOT_FINAL : serviceErrors.PAID_WORK_ASSIGNED, {
        app: 'teacher',
        path: `/teacher/requests/${id}`,
      }),
    );
  }
}

function tie(id: number, refuse: (values: { number: string }) => ApiError, own: Tie['own']): Tie {
  return { refusal: refuse({ number: String(id) }), adminPath: `/admin/requests/${id}`, own };
}
