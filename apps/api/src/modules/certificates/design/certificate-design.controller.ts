import { UPLOAD_LIMIT_MB } from '@mirqat/domain';
import { Body, Controller, Get, Post, Put, Query, Res } from '@nestjs/common';
import type { Response } from 'express';
import {
  Access,
  Caller,
  EditsService,
  ReceivesUpload,
  Returns,
  ReturnsCreated,
  ReturnsFile,
  Upload,
  type Actor,
  type ReceivedFile,
} from '../../../platform';
import { CertificateLanguageQuery } from '../certificates.requests';
import { CertificatePdfService } from '../printing/certificate-pdf.service';
import { CertificateDesignRequest, CertificatePreviewRequest } from './design.requests';
import {
  CertificateDesignResponse,
  CertificatePreviewResponse,
  presentDesign,
  SignatureResponse,
} from './design.responses';
import { DesignsService } from './designs.service';

@Controller('admin/certificate-design')
export class CertificateDesignController {
  constructor(
    private readonly designs: DesignsService,
    private readonly pdf: CertificatePdfService,
    private readonly edits: EditsService,
  ) {}

  @Get()
  @Access('admin')
  @Returns(CertificateDesignResponse)
  async getCertificateDesign(): Promise<CertificateDesignResponse> {
    return presentDesign(await this.designs.get());
  }

  @Put()
  @Access('admin')
  @Returns(CertificateDesignResponse)
  updateCertificateDesign(
    @Caller() admin: Actor,
    @Body() body: CertificateDesignRequest,
  ): Promise<CertificateDesignResponse> {
    return this.edits.save(body, {
      record: 'certificate-design',
      read: () => this.getCertificateDesign(),
      write: (edit) => this.designs.update(admin, edit),
    });
  }

  /** No route gives the picture back: it is seen only on a certificate or a specimen. */
  @Post('signature-pictures')
  @Access('admin')
  @ReceivesUpload({ fields: ['file'], maxMegabytes: UPLOAD_LIMIT_MB.image })
  @ReturnsCreated(SignatureResponse)
  async uploadSignature(@Upload() file: ReceivedFile | null): Promise<SignatureResponse> {
    return { id: await this.designs.addSignature(file) };
  }

  /** Draws the design that is sent, and saves nothing. */
  @Post('preview')
  @Access('admin')
  @Returns(CertificatePreviewResponse)
  async previewCertificate(@Body() body: CertificatePreviewRequest): Promise<CertificatePreviewResponse> {
    const { language = 'ar', signatories = [], accreditationNumber: number, accreditorAr = '…', accreditor } = body;
    const accreditation = number ? { number, accreditorAr, accreditor: accreditor ?? null } : null;
    return { svg: await this.pdf.specimenSvg({ signatories, accreditation }, language) };
  }

  /** Of the saved design. */
  @Get('specimen')
  @Access('admin')
  @ReturnsFile()
  async getCertificateSpecimen(
    @Query() { language = 'ar' }: CertificateLanguageQuery,
    @Res() response: Response,
  ): Promise<void> {
    const pdf = await this.pdf.specimenPdf(await this.designs.get(), language);
    response.attachment(`specimen-${language}.pdf`).set('Cache-Control', 'no-store').send(pdf);
  }
}
