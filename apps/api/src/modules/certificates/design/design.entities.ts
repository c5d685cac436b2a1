import { ACCREDITATION_SOURCES, type AccreditationSource, type Signatory } from '@mirqat/domain';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import { CheckOneOf, IdColumn, References } from '../../../platform';
import { Course } from '../../courses';

export interface Accreditation {
  number: string;
  accreditorAr: string;
  accreditor: string | null;
}

/** What the academy puts on every new certificate. It has one row, from the first time that it is saved. */
@Entity('certificate_designs')
export class CertificateDesign {
  @PrimaryColumn('int') id!: number;
  @Column('jsonb') signatories!: Signatory[];
  @Column('jsonb', { nullable: true }) accreditation!: Accreditation | null;
}

/** It is kept here and not among the files, so that it has no address and does not leave with its uploader's account. */
@Entity('signatures')
export class Signature {
  @IdColumn() id!: number;
  @Column('bytea') png!: Buffer;
  /** A design has held it. Certificates may then carry it, so it stays for good. */
  @Column('boolean', { default: false }) isKept!: boolean;
  @Column('timestamptz') createdAt!: Date;
}

/** What one course's new certificates say. A course with no row has no hours, and the academy's accreditation. */
@Entity('course_certificates')
@CheckOneOf('accreditation_source', ACCREDITATION_SOURCES)
export class CourseCertificate {
  @PrimaryColumn('int') courseId!: number;
  @References(() => Course, 'course_id', 'CASCADE') course!: Course;
  @Column('int', { nullable: true }) hours!: number | null;
  @Column('text', { default: 'academy' }) accreditationSource!: AccreditationSource;
  /** Only where the source is `own`. */
  @Column('jsonb', { nullable: true }) accreditation!: Accreditation | null;
}
