import { courseFields, holderNameField } from '@mirqat/domain';
import { Body, Controller, Get, Param, Put, Query, Res } from '@nestjs/common';
import type { Response } from 'express';
import {
  Access,
  Caller,
  EditRequest,
  EditsService,
  Input,
  NullableOutput,
  Output,
  PageQuery,
  Returns,
  ReturnsFile,
  ReturnsPage,
  revisionOf,
  type Actor,
  type Page,
} from '../../platform';
import { CourseTitleResponse } from '../courses';
import { CertificatePdfService } from './certificate-pdf.service';
import type { Certificate } from './certificate.entity';
import { CertificatesService } from './certificates.service';

class CertificateListQuery extends PageQuery {
  @Input(courseFields.id, 'optional') courseId?: number;
}

class CorrectCertificateNameRequest extends EditRequest {
  @Input(holderNameField) holderName!: string;
}

class FormerNameResponse {
  @Output() name!: string;
  @Output() correctedAt!: Date;
}

class CertificateResponse {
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

function present(certificate: Certificate): CertificateResponse {
  const { code, holderName, courseId, title, titleAr, teacherName, issuedAt, issuedOn } = certificate;
  const formerNames = certificate.formerNames.map(({ name, correctedAt }) => ({
    name,
    correctedAt: new Date(correctedAt),
  }));
  const [course, pdfUrl] = [{ id: courseId, title, titleAr }, `/api/certificates/${code}/pdf`];
  const revision = revisionOf([holderName]);
  return { code, holderName, formerNames, courseId, course, teacherName, issuedAt, issuedOn, pdfUrl, revision };
}

@Controller()
export class CertificatesController {
  constructor(
    private readonly certificates: CertificatesService,
    private readonly pdf: CertificatePdfService,
    private readonly edits: EditsService,
  ) {}

  @Get('user/certificates')
  @Access('signed-in')
  @ReturnsPage(CertificateResponse)
  async listMyCertificates(
    @Caller() caller: Actor,
    @Query() query: CertificateListQuery,
  ): Promise<Page<CertificateResponse>> {
    return (await this.certificates.listHeldBy(caller.id, query)).map(present);
  }

  @Put('user/certificates/:code')
  @Access('signed-in')
  @Returns(CertificateResponse)
  correctCertificateName(
    @Caller() holder: Actor,
    @Param('code') code: string,
    @Body() body: CorrectCertificateNameRequest,
  ): Promise<CertificateResponse> {
    return this.edits.save(body, {
      // By holder, because a code has many spellings.
      record: `certificates:${holder.id}`,
      read: async () => present(await this.certificates.getHeld(holder, code)),
      write: ({ holderName }) => this.certificates.correctName(holder, code, holderName),
    });
  }

  /** 410 once it is revoked. */
  @Get('certificates/:code')
  @Access('anyone')
  @Returns(CertificateResponse)
  async getCertificate(@Param('code') code: string): Promise<CertificateResponse> {
    return present(await this.certificates.getValid(code));
  }

  @Get('certificates/:code/pdf')
  @Access('anyone')
  @ReturnsFile()
  async getCertificatePdf(@Param('code') code: string, @Res() response: Response): Promise<void> {
    const certificate = await this.certificates.getValid(code);
    const pdf = await this.pdf.of(certificate);
    response.attachment(`certificate-${certificate.code}.pdf`).set('Cache-Control', 'no-store').send(pdf);
  }
}
