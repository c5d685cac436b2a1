import type { Departure } from '@mirqat/domain';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { expressionBuilder } from 'kysely';
import { ClockService, DatabaseService, type ApiError, type Tables } from '../../../platform';
import { BalancesService, type HoldSource } from '../../payouts';
import { DeparturesService, type Tie, type TieSource } from '../../users';
import { serviceErrors } from '../services.errors';
import { OPEN_STATUSES } from './request-rules';

const IS_OPEN = expressionBuilder<Tables, 'serviceRequests'>()('serviceRequests.status', 'in', OPEN_STATUSES);

/** What paid work keeps waiting: its student, its assignee, and the assignee's share. */
@Injectable()
export class WorkTiesService implements TieSource, HoldSource, OnModuleInit {
  readonly stage = 'work';

  constructor(
    private readonly database: DatabaseService,
    private readonly departures: DeparturesService,
    private readonly balances: BalancesService,
    private readonly clock: ClockService,
  ) {}

  onModuleInit(): void {
    this.departures.register(this);
    this.balances.holds.register('work', this);
  }

  async tiesOf(userId: number, departure: Departure): Promise<Tie[]> {
    return [...(departure === 'deletion' ? await this.asStudent(userId) : []), ...(await this.asAssignee(userId))];
  }

  /** A share is not paid out while its work can still be reopened, or has been, since that may end in a refund. */
  async heldLinesOf(teacherId: number): Promise<number[]> {
    const held = await this.database.kysely
      .selectFrom('serviceRequests')
      .innerJoin('orderLines', 'orderLines.id', 'paidLineId')
      .select('orderLines.id')
      .where('assigneeId', '=', teacherId)
      .where('orderLines.teacherId', '=', teacherId)
      .where(IS_OPEN.or('revisableUntil', '>', this.clock.now()))
      .execute();
    return held.map(({ id }) => id);
  }

  /** Cancelled work that is still paid in full is waiting for its refund, which the gateway may have refused. */
  private async asStudent(userId: number): Promise<Tie[]> {
    const requests = await this.database.kysely
      .selectFrom('serviceRequests')
      .innerJoin('orderLines', 'orderLines.id', 'paidLineId')
      .select(['serviceRequests.id', IS_OPEN.as('isOpen')])
      .where('userId', '=', userId)
      .where('quoteStatus', '=', 'paid')
      .where((eb) =>
        IS_OPEN.or(eb('serviceRequests.status', '=', 'cancelled').and('orderLines.refundedAmount', '=', 0)),
      )
      .orderBy('serviceRequests.id')
      .execute();
    return requests.map(({ id, isOpen }) =>
      tie(id, isOpen ? serviceErrors.PAID_REQUEST_OPEN : serviceErrors.REFUND_OWED, {
        app: 'storefront',
        path: `/services/requests/${id}`,
      }),
    );
  }

  private async asAssignee(userId: number): Promise<Tie[]> {
    const requests = await this.database.kysely
      .selectFrom('serviceRequests')
      .innerJoin('orderLines', (join) =>
        join
          .onRef('orderLines.learnerId', '=', 'userId')
          .on('orderLines.subjectType', '=', 'quote')
          .onRef('orderLines.subjectId', '=', 'serviceRequests.id')
          .on('orderLines.status', 'in', ['pending', 'paid']),
      )
      .select((eb) => ['serviceRequests.id', eb('orderLines.teacherId', 'is not', null).as('isCompletedOnce')])
      .where('assigneeId', '=', userId)
      .where(IS_OPEN.or('revisableUntil', '>', this.clock.now()))
      .orderBy('serviceRequests.id')
      .execute();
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
