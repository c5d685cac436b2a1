import { NullableOutput, Output, revisionOf, type Row } from '../../platform';
import { CourseTitleResponse } from '../courses';

class FormerNameResponse {
  @Output() name!: string;
  @Output() correctedAt!: Date;
}

export class CertificateResponse {
  @Output() code!: string;
  @Output() holderName!: string;
  /** What it said before each correction by its holder, oldest first. */
  @Output([FormerNameResponse]) formerNames!: FormerNameResponse[];
  @Output() courseId!: number;
  @Output() course!: CourseTitleResponse;
  @NullableOutput(String) teacherName!: string | null;
  @Output() issuedAt!: Date;
  /** The day that it shows, such as `2027-01-15`. */
  @Output() issuedOn!: string;
  @Output() pdfUrl!: string;
  @Output() revision!: string;
}

export function presentCertificate(certificate: Row<'certificates'>): CertificateResponse {
  const { code, holderName, courseId, title, titleAr, teacherName, issuedAt, issuedOn } = certificate;
  const formerNames = certificate.formerNames.map(({ name, correctedAt }) => ({
    name,
    correctedAt: new Date(correctedAt),
  }));
  const [course, pdfUrl] = [{ id: courseId, title, titleAr }, `/api/certificates/${code}/pdf`];
  const revision = revisionOf([holderName]);
  return { code, holderName, formerNames, courseId, course, teacherName, issuedAt, issuedOn, pdfUrl, revision };
}
