import { serviceFields, type MinorUnits, type RequestPriority, type RequestStatus } from '@mirqat/domain';
import { Input, SearchQuery } from '../../platform';

export class OrderServiceRequest {
  @Input(serviceFields.serviceTypeId) serviceTypeId!: number;
  @Input(serviceFields.title) title!: string;
  @Input(serviceFields.description) description!: string;
  @Input(serviceFields.budget) budget!: MinorUnits;
  @Input(serviceFields.deadline) deadline!: string;
}

export class AnswerServiceRequest {
  @Input(serviceFields.status, 'optional') status?: RequestStatus;
  @Input(serviceFields.priority, 'optional') priority?: RequestPriority;
  @Input(serviceFields.adminResponse, 'clearable') adminResponse?: string | null;
}

export class RequestListQuery extends SearchQuery {
  @Input(serviceFields.status, 'optional') status?: RequestStatus;
  @Input(serviceFields.priority, 'optional') priority?: RequestPriority;
}
