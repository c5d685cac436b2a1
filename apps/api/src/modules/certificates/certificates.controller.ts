import { Body, Controller, Get, Param, Post, Put, Query, Req, Res } from '@nestjs/common';
import type { Request, Response } from 'express';
import { Access, Caller, EditsService, Returns, ReturnsFile, ReturnsPage, type Actor, type Page } from '../../platform';
import { networkOf } from '../auth';
import { CertificatePdfService } from './printing/certificate-pdf.service';
import {
  CertificateLanguageQuery,
  CertificateListQuery,
  ConfirmCertificateNameRequest,
  CorrectCertificateNameRequest,
} from './certificates.requests';
import { CertificateResponse, presentCertificate } from './certificates.responses';
import { CertificatesService } from './certificates.service';
import { HolderNamesService } from './holder-names.service';

@Controller()
export class CertificatesController {
  constructor(
    private readonly certificates: CertificatesService,
    private readonly names: HolderNamesService,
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

  @Post('user/certificates/:code/confirm')
  @Access('signed-in')
  @Returns(CertificateResponse)
  async confirmCertificateName(
    @Caller() holder: Actor,
    @Param('code') code: string,
    @Body() body: ConfirmCertificateNameRequest,
  ): Promise<CertificateResponse> {
    return presentCertificate(await this.names.confirm(holder, code, body));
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
      write: (names) => this.names.correct(holder, code, names),
    });
  }

  /** Answers 410 once the certificate is revoked. */
  @Get('certificates/:code')
  @Access('anyone')
  @Returns(CertificateResponse)
  async getCertificate(@Param('code') code: string, @Req() request: Request): Promise<CertificateResponse> {
    return presentCertificate(await this.certificates.verify(code, networkOf(request)));
  }

  @Get('certificates/:code/pdf')
  @Access('anyone')
  @ReturnsFile()
  async getCertificatePdf(
    @Param('code') code: string,
    @Query() { language = 'ar' }: CertificateLanguageQuery,
    @Req() request: Request,
    @Res() response: Response,
  ): Promise<void> {
    const certificate = await this.certificates.verify(code, networkOf(request));
    const pdf = await this.pdf.of(certificate, language);
    const name = `certificate-${certificate.code}${language === 'ar' ? '' : `.${language}`}.pdf`;
    response.attachment(name).set('Cache-Control', 'no-store').send(pdf);
  }
}
