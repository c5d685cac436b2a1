import { brandShades, isolate, type Language } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { Config, PdfService, pngSvg, qrSvg, RateLimitsService, say, type RateLimit } from '../../../platform';
import { PrintedPicturesService } from '../../media';
import { SettingsService, SiteCalendarService } from '../../settings';
import { certificatePath } from '../certificate.entity';
import { DesignsService, type Design } from '../design/designs.service';
import { CERTIFICATE_TEMPLATE } from './certificate-template';
import { inLanguage, sheetText as text, wordingOf, type Printed } from './certificate-wording';

/** For each certificate: anyone with its code may ask, and typesetting a page is costly. */
const DOWNLOADS: RateLimit = { name: 'certificate-downloads', attempts: 30, perSeconds: 60 };

/** The academy's name, logo and colour are today's. Everything else on a sheet is as it was issued. */
@Injectable()
export class CertificatePdfService {
  constructor(
    private readonly renderer: PdfService,
    private readonly designs: DesignsService,
    private readonly pictures: PrintedPicturesService,
    private readonly settings: SettingsService,
    private readonly calendar: SiteCalendarService,
    private readonly limits: RateLimitsService,
    private readonly config: Config,
  ) {}

  async of(certificate: Printed & { code: string }, language: Language = 'ar'): Promise<Buffer> {
    await this.limits.spend(DOWNLOADS, certificate.code);
    return this.renderer.render(CERTIFICATE_TEMPLATE, await this.sheetOf(certificate, language));
  }

  async specimenPdf(design: Design, language: Language): Promise<Buffer> {
    return this.renderer.render(CERTIFICATE_TEMPLATE, await this.specimenOf(design, language));
  }

  async specimenSvg(design: Design, language: Language): Promise<string> {
    return this.renderer.draw(CERTIFICATE_TEMPLATE, await this.specimenOf(design, language));
  }

  private async specimenOf(design: Design, language: Language): Promise<object> {
    const placeholders = {
      holderName: say(language, text.anyHolder),
      titleAr: say(language, text.anyCourse),
      teacherName: say(language, text.anyTeacher),
      hours: 0,
    };
    return this.sheetOf({ ...design, ...placeholders, issuedOn: await this.calendar.today() }, language);
  }

  private async sheetOf(printed: Printed, language: Language): Promise<object> {
    const { code, signatories = [] } = printed;
    const { siteNameAr, siteName, brandColor, logoUrl, timezone } = await this.settings.get();
    const site = inLanguage(language, siteNameAr, siteName);
    const url = code ? new URL(certificatePath(code), this.config.site.urls.storefront).href : null;
    const signatures = await this.designs.signaturesOf(signatories);
    const drawn = (png: Buffer | null | undefined): string | null => (png ? pngSvg(png) : null);
    return {
      ...wordingOf(printed, language, timezone),
      language,
      site,
      logo: logoUrl && drawn(await this.pictures.logoAt(logoUrl)),
      shades: brandShades(brandColor),
      heading: say(language, text.heading),
      otherHeading: say(language === 'ar' ? 'en' : 'ar', text.heading),
      awarded: say(language, text.awarded, { site: isolate(site) }),
      completed: say(language, text.completed),
      signatories: signatories.map(({ nameAr, name, titleAr, title, signatureId }) => ({
        name: inLanguage(language, nameAr, name),
        title: inLanguage(language, titleAr, title),
        signature: drawn(signatures.get(signatureId)),
      })),
      watermark: url ? null : say(language, text.specimen),
      scan: say(language, url ? text.scan : text.noCode),
      qr: url && (await qrSvg(url)),
      url,
    };
  }
}
