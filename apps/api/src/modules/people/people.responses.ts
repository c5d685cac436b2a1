import { USER_STATUSES, type UserStatus } from '@mirqat/domain';
import { ChoiceOutput, NullableOutput, Output, RemarkResponse } from '../../platform';
import { CourseTitleResponse } from '../courses';
import { EnrollmentResponse } from '../enrollments';
import { TrialStatusResponse } from '../trials';
import { UserResponse } from '../users';

export class ManagedUserResponse extends UserResponse {
  @NullableOutput(String) phone!: string | null;
  @ChoiceOutput(USER_STATUSES) status!: UserStatus;
  @Output() revision!: string;
}

export class UserFileResponse extends ManagedUserResponse {
  @Output() isEmailVerified!: boolean;
  @Output() hasSecondFactor!: boolean;
}

export class UserCountsResponse {
  @Output() total!: number;
  @Output() students!: number;
  @Output() teachers!: number;
  @Output() admins!: number;
}

export class UserEnrollmentResponse extends EnrollmentResponse {
  @Output() course!: CourseTitleResponse;
  /** Null when it was given or free. Otherwise only refunding this order ends it. */
  @NullableOutput(Number) paidOrderId!: number | null;
}

export class UserTrialResponse extends TrialStatusResponse {
  @Output() id!: number;
  @Output() course!: CourseTitleResponse;
}

export class ImportedStudentResponse {
  @Output() email!: string;
  @Output() firstName!: string;
  @Output() lastName!: string;
  @NullableOutput(String) phone!: string | null;
  /** False when the address already had an account, which is left as it is. */
  @Output() isNew!: boolean;
}

export class StudentImportResponse {
  @Output([ImportedStudentResponse]) rows!: ImportedStudentResponse[];
  /** The rows and sheets that were left out. */
  @Output([RemarkResponse]) problems!: RemarkResponse[];
  /** What leaves nobody out but should be known, such as a column that was not read. */
  @Output([RemarkResponse]) warnings!: RemarkResponse[];
}
