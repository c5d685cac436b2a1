import { NullableOutput, Output, revisionOf, type Row } from '../../platform';
import { CourseTitleResponse } from '../courses';
import { AccreditationResponse } from './design/design.responses';

class FormerNameResponse {
  @Output() name!: string;
  @Output() correctedAt!: Date;
}

export class CertificateResponse {
  @Output() code!: string;
  @Output() holderName!: string;
  @NullableOutput(String) latinName!: string | null;
  @Output() isNameConfirmed!: boolean;
  /** When its holder confirmed a name that was unrelated to the one it was issued to. */
  @NullableOutput(Date) nameReplacedAt!: Date | null;
  /** What it said before each correction by its holder, oldest first. */
  @Output([FormerNameResponse]) formerNames!: FormerNameResponse[];
  @Output() courseId!: number;
  @Output() course!: CourseTitleResponse;
  @NullableOutput(String) teacherName!: string | null;
  @NullableOutput(Number) hours!: number | null;
  @NullableOutput(AccreditationResponse) accreditation!: AccreditationResponse | null;
  @NullableOutput(String) intakeStartsOn!: string | null;
  @NullableOutput(String) intakeEndsOn!: string | null;
  @Output() issuedAt!: Date;
  /** The day that it shows, such as `2027-01-15`. */
  @Output() issuedOn!: string;
  /** In Arabic. Add `?language=en` for the English one. */
  @Output() pdfUrl!: string;
  @Output() revision!: string;
}

export function presentCertificate(certificate: Row<'certificates'>): CertificateResponse {
  const { code, holderName, latinName, nameConfirmedAt, courseId, title, titleAr } = certificate;
  return {
    code,
    holderName,
    latinName,
    isNameConfirmed: nameConfirmedAt !== null,
    nameReplacedAt: certificate.replacedName === null ? null : nameConfirmedAt,
    formerNames: certificate.formerNames.map(({ name, correctedAt }) => ({ name, correctedAt: new Date(correctedAt) })),
    courseId,
    course: { id: courseId, title, titleAr },
    teacherName: certificate.teacherName,
    hours: certificate.hours,
    accreditation: certificate.accreditation,
    intakeStartsOn: certificate.intakeStartsOn,
    intakeEndsOn: certificate.intakeEndsOn,
    issuedAt: certificate.issuedAt,
    issuedOn: certificate.issuedOn,
    pdfUrl: `/api/certificates/${code}/pdf`,
    revision: revisionOf([holderName, latinName]),
  };
}
