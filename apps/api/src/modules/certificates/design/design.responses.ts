import { ACCREDITATION_SOURCES, type AccreditationSource, type Signatory } from '@mirqat/domain';
import { ChoiceOutput, NullableOutput, Output, revisionOf } from '../../../platform';
import type { Course } from '../../courses';
import type { CourseTerms } from './course-certificates.service';
import type { Design } from './designs.service';

export class AccreditationResponse {
  @Output() number!: string;
  @Output() accreditorAr!: string;
  @NullableOutput(String) accreditor!: string | null;
}

class SignatoryResponse implements Signatory {
  @Output() nameAr!: string;
  @NullableOutput(String) name!: string | null;
  @Output() titleAr!: string;
  @NullableOutput(String) title!: string | null;
  @NullableOutput(Number) signatureId!: number | null;
}

export class CertificateDesignResponse {
  @Output([SignatoryResponse]) signatories!: SignatoryResponse[];
  @NullableOutput(AccreditationResponse) accreditation!: AccreditationResponse | null;
  @Output() revision!: string;
}

export class SignatureResponse {
  @Output() id!: number;
}

export class CertificatePreviewResponse {
  /** A specimen, set from the same template as the PDF. */
  @Output() svg!: string;
}

export class CourseCertificateResponse {
  @NullableOutput(Number) hours!: number | null;
  /** How long the published lessons are. It is never printed. */
  @Output() lessonSeconds!: number;
  @ChoiceOutput(ACCREDITATION_SOURCES) accreditationSource!: AccreditationSource;
  /** What a certificate issued now would carry. */
  @NullableOutput(AccreditationResponse) accreditation!: AccreditationResponse | null;
  @NullableOutput(AccreditationResponse) academyAccreditation!: AccreditationResponse | null;
  @Output() revision!: string;
}

export function presentDesign({ signatories, accreditation }: Design): CertificateDesignResponse {
  return { signatories, accreditation, revision: revisionOf([signatories, accreditation]) };
}

export function presentCourseCertificate(course: Course, terms: CourseTerms): CourseCertificateResponse {
  const { hours, accreditationSource, accreditation, design } = terms;
  return {
    hours,
    lessonSeconds: course.lessonSeconds,
    accreditationSource,
    accreditation,
    academyAccreditation: design.accreditation,
    revision: revisionOf([hours, accreditationSource, accreditation]),
  };
}
