import {
  APPLICATION_STATUSES,
  applicationFields,
  choiceRule,
  keepCvField,
  reasonField,
  storageQuotaField,
  USER_SORTS,
  type ApplicationStatus,
  type ExperienceBand,
  type Specialization,
  type UserSort,
} from '@mirqat/domain';
import { EditRequest, Input, listLabels, SearchQuery } from '../../../platform';

export class ApplyToTeachRequest {
  @Input(applicationFields.specialization) specialization!: Specialization;
  @Input(applicationFields.experience) experience!: ExperienceBand;
  @Input(applicationFields.bio) bio!: string;
  @Input(applicationFields.qualifications, 'optional') qualifications?: string;
  /** An application with no file keeps the CV of the one before it, unless this is false. */
  @Input(keepCvField, 'optional') keepCv?: boolean;
}

export class RejectApplicationRequest {
  @Input(reasonField, 'optional') reason?: string;
}

export class ApplicationListQuery extends SearchQuery {
  @Input({ label: listLabels.status, rule: choiceRule(APPLICATION_STATUSES) }, 'optional') status?: ApplicationStatus;
  @Input({ label: listLabels.sort, rule: choiceRule(USER_SORTS) }, 'optional') sort?: UserSort;
}

export class StorageQuotaRequest extends EditRequest {
  @Input(storageQuotaField) gigabytes!: number;
}
