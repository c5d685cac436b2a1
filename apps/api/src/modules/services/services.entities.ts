import {
  QUOTE_STATUSES,
  REQUEST_EVENTS,
  REQUEST_PRIORITIES,
  REQUEST_STATUSES,
  type MinorUnits,
  type QuoteStatus,
  type RequestEventKind,
  type RequestPriority,
  type RequestSide,
  type RequestStatus,
} from '@mirqat/domain';
import { Check, Column, Entity, Index, Unique } from 'typeorm';
import { CheckOneOf, IdColumn, References } from '../../platform';
import { OrderLine } from '../payments';
import { User } from '../users';

@Entity('service_types')
@Unique(['slug'])
export class ServiceType {
  @IdColumn() id!: number;
  @Column('text') slug!: string;
  @Column('text') name!: string;
  @Column('text') nameAr!: string;
  @Column('text') description!: string;
  @Column('text') descriptionAr!: string;
  @Column('int') basePrice!: MinorUnits;
  @Column('int', { default: 3 }) minDays!: number;
  @Column('int', { default: 5 }) maxDays!: number;
  @Column('boolean', { default: true }) isActive!: boolean;
}

@Entity('service_requests')
@Index(['userId', 'id'])
@Index(['status', 'id'])
@CheckOneOf('status', REQUEST_STATUSES)
@Index(['assigneeId'])
@Index('service_requests_queue_idx', { synchronize: false })
@CheckOneOf('priority', REQUEST_PRIORITIES)
@CheckOneOf('quote_status', QUOTE_STATUSES)
@Check(`"is_delivered" OR "status" <> 'completed' OR "quote_status" IS DISTINCT FROM 'paid'`)
@Check(`"status" = 'completed' OR ("revisable_until" IS NULL AND NOT "is_accepted")`)
@Check('"teacher_percent" IS NOT NULL OR "paid_line_id" IS NULL')
export class ServiceRequest {
  @IdColumn() id!: number;
  @Column('int') userId!: number;
  @References(() => User, 'user_id') user!: User;
  @Column('int') serviceTypeId!: number;
  @References(() => ServiceType, 'service_type_id') serviceType!: ServiceType;
  @Column('text') title!: string;
  @Column('text') description!: string;
  @Column('text', { select: false }) searchText!: string;
  @Column('int') budget!: MinorUnits;
  /** A day in the site's zone. */
  @Column('date') deadline!: string;
  @Column('text', { default: 'pending' }) status!: RequestStatus;
  @Column('text', { default: 'medium' }) priority!: RequestPriority;
  @Column('text', { nullable: true }) adminResponse!: string | null;
  @Column('int', { nullable: true }) assigneeId!: number | null;
  @References(() => User, 'assignee_id') assignee!: User | null;
  /** False again once a revision is asked for. */
  @Column('boolean', { default: false }) isDelivered!: boolean;
  /** From a request for a revision until the next delivery. */
  @Column('boolean', { default: false }) isRevising!: boolean;
  /** The student said that the work is done, which ends their right to a revision. */
  @Column('boolean', { default: false }) isAccepted!: boolean;
  /** Set while it is completed and not accepted: the student may reopen it until then. */
  @Column('timestamptz', { nullable: true }) revisableUntil!: Date | null;
  @Column('int', { default: 0 }) reopenings!: number;
  @Column('int', { nullable: true }) rating!: number | null;
  @Column('timestamptz') createdAt!: Date;

  // The latest quote. Its id is that of the event which made it.
  @Column('int', { nullable: true }) quoteId!: number | null;
  @Column('text', { nullable: true }) quoteStatus!: QuoteStatus | null;
  @Column('int', { nullable: true }) quoteAmount!: MinorUnits | null;
  @Column('date', { nullable: true }) quoteDay!: string | null;
  @Column('int', { nullable: true }) paidLineId!: number | null;
  @References(() => OrderLine, 'paid_line_id') paidLine!: OrderLine | null;
  /** The teachers' rate when it was sold. Its order's line takes this over once it has a teacher. */
  @Column('int', { nullable: true }) teacherPercent!: number | null;
}

/** One line of a request's timeline. Its files are uses of the purpose `service_attachment`. */
@Entity('request_events')
@Index(['requestId', 'id'])
@Index(['actorId'])
@Index(['teacherId'])
@CheckOneOf('kind', REQUEST_EVENTS)
export class RequestEvent {
  @IdColumn() id!: number;
  @Column('int') requestId!: number;
  @References(() => ServiceRequest, 'request_id', 'CASCADE') request!: ServiceRequest;
  @Column('text') kind!: RequestEventKind;
  @Column('text') side!: RequestSide;
  @Column('int', { nullable: true }) actorId!: number | null;
  @References(() => User, 'actor_id') actor!: User | null;
  /** Who was assigned or unassigned. */
  @Column('int', { nullable: true }) teacherId!: number | null;
  @References(() => User, 'teacher_id') teacher!: User | null;
  @Column('text', { nullable: true }) body!: string | null;
  @Column('int', { nullable: true }) amount!: MinorUnits | null;
  @Column('date', { nullable: true }) day!: string | null;
  @Column('timestamptz') createdAt!: Date;
}
