import {
  REQUEST_PRIORITIES,
  REQUEST_STATUSES,
  type MinorUnits,
  type RequestPriority,
  type RequestStatus,
} from '@mirqat/domain';
import { Column, Entity, Index, Unique } from 'typeorm';
import { CheckOneOf, IdColumn, References } from '../../platform';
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
}

@Entity('service_requests')
@Index(['userId', 'id'])
@Index(['status', 'id'])
@CheckOneOf('status', REQUEST_STATUSES)
@CheckOneOf('priority', REQUEST_PRIORITIES)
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
  @Column('timestamptz') createdAt!: Date;
}
