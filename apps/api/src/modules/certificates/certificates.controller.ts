import { Body, Controller, Get, Param, Put, Query, Res } from '@nestjs/common';
import type { Response } from 'express';
import { Access, Caller, EditsService, Returns, ReturnsFile, ReturnsPage, type Actor, type Page } from '../../platform';
import { CertificatePdfService } from './certificate-pdf.service';
import { CertificateListQuery, CorrectCertificateNameRequest } from './certificates.requests';
import { CertificateResponse, presentCertificate } from './certificates.responses';
import { CertificatesService } from './certificates.service';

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
    return (await this.certificates.listHeldBy(caller.id, query)).map(presentCertificate);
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
      // The lock is named after the holder, because one code can be typed in many ways.
      record: `certificates:${holder.id}`,
      read: async () => presentCertificate(await this.certificates.getHeld(holder, code)),
      write: ({ holderName }) => this.certificates.correctName(holder, code, holderName),
    });
  }

  /** Answers 410 once the certificate is revoked. */
  @Get('certificates/:code')
  @Access('anyone')
  @Returns(CertificateResponse)
  async getCertificate(@Param('code') code: string): Promise<CertificateResponse> {
    return presentCertificate(await this.certificates.getValid(code));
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
