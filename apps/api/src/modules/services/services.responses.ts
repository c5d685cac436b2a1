import {
  REQUEST_PRIORITIES,
  REQUEST_STATUSES,
  toDecimal,
  type RequestPriority,
  type RequestStatus,
} from '@mirqat/domain';
import { ChoiceOutput, NullableOutput, Output } from '../../platform';
import { ContactResponse, presentContact } from '../users';
import type { ServiceRequest, ServiceType } from './services.entities';

export class ServiceTypeResponse {
  @Output() id!: number;
  @Output() slug!: string;
  @Output() name!: string;
  @Output() nameAr!: string;
  @Output() description!: string;
  @Output() descriptionAr!: string;
  @Output() basePrice!: number;
  /** The usual time to deliver. */
  @Output() minDays!: number;
  @Output() maxDays!: number;
}

export class ServiceRequestResponse {
  @Output() id!: number;
  @Output() serviceTypeId!: number;
  @Output() serviceType!: ServiceTypeResponse;
  @Output() title!: string;
  @Output() description!: string;
  @Output() budget!: number;
  /** A day in the site's zone, such as `2027-01-15`. */
  @Output() deadline!: string;
  @ChoiceOutput(REQUEST_STATUSES) status!: RequestStatus;
  @NullableOutput(String) adminResponse!: string | null;
  @Output() createdAt!: Date;
}

export class ManagedRequestResponse extends ServiceRequestResponse {
  @ChoiceOutput(REQUEST_PRIORITIES) priority!: RequestPriority;
  @Output() user!: ContactResponse;
}

export function presentServiceType(type: ServiceType): ServiceTypeResponse {
  const { id, slug, name, nameAr, description, descriptionAr, minDays, maxDays } = type;
  return { id, slug, name, nameAr, description, descriptionAr, basePrice: toDecimal(type.basePrice), minDays, maxDays };
}

export function presentServiceRequest(request: ServiceRequest): ServiceRequestResponse {
  const { id, serviceTypeId, title, description, deadline, status, adminResponse, createdAt } = request;
  return {
    id,
    serviceTypeId,
    serviceType: presentServiceType(request.serviceType),
    title,
    description,
    budget: toDecimal(request.budget),
    deadline,
    status,
    adminResponse,
    createdAt,
  };
}

export function presentManagedRequest(request: ServiceRequest): ManagedRequestResponse {
  return { ...presentServiceRequest(request), priority: request.priority, user: presentContact(request.user) };
}
