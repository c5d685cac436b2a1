import {
  APPLICATION_STATUSES,
  applicationFields,
  choiceRule,
  reasonField,
  USER_SORTS,
  type ApplicationStatus,
  type ExperienceBand,
  type Specialization,
  type UserSort,
} from '@mirqat/domain';
import { Input, listLabels, SearchQuery } from '../../platform';

export class ApplyToTeachRequest {
  @Input(applicationFields.specialization) specialization!: Specialization;
  @Input(applicationFields.experience) experience!: ExperienceBand;
  @Input(applicationFields.bio) bio!: string;
  @Input(applicationFields.qualifications, 'optional') qualifications?: string;
}

export class RejectApplicationRequest {
  @Input(reasonField, 'optional') reason?: string;
}

export class ApplicationListQuery extends SearchQuery {
  @Input({ label: listLabels.status, rule: choiceRule(APPLICATION_STATUSES) }, 'optional') status?: ApplicationStatus;
  @Input({ label: listLabels.sort, rule: choiceRule(USER_SORTS) }, 'optional') sort?: UserSort;
}
