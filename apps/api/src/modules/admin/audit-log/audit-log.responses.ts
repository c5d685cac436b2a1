import { NullableOutput, Output } from '../../../platform';
import { PersonResponse } from '../../users';

class AuditDetailResponse {
  @Output() name!: string;
  /** An amount of money is in minor units, as it was recorded. */
  @Output() value!: string;
}

export class AuditLogEntryResponse {
  @Output() id!: number;
  @Output() action!: string;
  @Output() label!: string;
  @Output() labelAr!: string;
  /** Null when the system acted. */
  @NullableOutput(PersonResponse) actor!: PersonResponse | null;
  @Output() subjectType!: string;
  /** 0 for something of which the site has only one, such as its settings. */
  @Output() subjectId!: number;
  /** What the record is called now, if it still exists. */
  @NullableOutput(String) subjectName!: string | null;
  @Output([AuditDetailResponse]) details!: AuditDetailResponse[];
  @Output() createdAt!: Date;
}

export class AuditSubjectResponse {
  @Output() subjectType!: string;
  @Output() label!: string;
  @Output() labelAr!: string;
}
