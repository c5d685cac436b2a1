import {
  APPLICATION_STATUSES,
  EXPERIENCE_BANDS,
  SPECIALIZATIONS,
  type ApplicationStatus,
  type ExperienceBand,
  type Specialization,
} from '@mirqat/domain';
import { ChoiceOutput, NullableOutput, Output } from '../../../platform';
import { ContactResponse, presentContact } from '../../users';
import type { TeacherApplication } from './teacher-application.entity';

export class ApplicationResponse {
  @Output() id!: number;
  @Output() userId!: number;
  @Output() user!: ContactResponse;
  @ChoiceOutput(SPECIALIZATIONS, { nullable: true }) specialization!: Specialization | null;
  @ChoiceOutput(EXPERIENCE_BANDS, { nullable: true }) experience!: ExperienceBand | null;
  @NullableOutput(String) bio!: string | null;
  @NullableOutput(String) qualifications!: string | null;
  /** The name of the attached CV, if there is one. */
  @NullableOutput(String) cvName!: string | null;
  @ChoiceOutput(APPLICATION_STATUSES) status!: ApplicationStatus;
  @Output() isApproved!: boolean;
  @NullableOutput(String) rejectionReason!: string | null;
  @Output() createdAt!: Date;
}

/** Each teacher or applicant counts once, by their latest application. */
export class ApplicationCountsResponse {
  @Output() total!: number;
  @Output() pending!: number;
  @Output() approved!: number;
  @Output() rejected!: number;
  /** A whole percentage of the total; 0 when there is nobody. */
  @Output() approvalRate!: number;
}

export function presentApplication(application: TeacherApplication): ApplicationResponse {
  const { id, userId, status, rejectionReason, createdAt } = application;
  const { specialization, experience, bio, qualifications } = application.profile ?? application;
  return {
    id,
    userId,
    user: presentContact(application.user),
    specialization,
    experience,
    bio,
    qualifications,
    cvName: application.cvFile?.originalName ?? null,
    status,
    isApproved: status === 'approved',
    rejectionReason,
    createdAt,
  };
}
