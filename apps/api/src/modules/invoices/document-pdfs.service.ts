import {
  brandShades,
  CURRENCY_SIGNS,
  documentFacts,
  documentMoment,
  documentText,
  type Language,
  type Phrase,
} from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import type { Response } from 'express';
import { PdfService, qrSvg, say } from '../../platform';
import { SettingsService } from '../settings';
import { presentAmounts, presentDocument } from './invoices.responses';
import { DocumentsService } from './documents.service';

const TEMPLATE = String.raw`
#set document(title: data.number)
#set page(paper: "a4", margin: 22mm)
#set text(size: 10pt, fill: rgb("#14201F"))
#let named(label) = [#label.ar \ #text(size: 7.5pt, lang: "en", fill: rgb("#53615E"), label.en)]
#let facts(rows) = table(
  columns: (48mm, 1fr), inset: (x: 0pt, y: 4pt), align: (right + horizon, left + horizon),
  stroke: (x, y) => if y > 0 { (top: 0.5pt + rgb("#E7E1D3")) },
  ..rows.map(row => (named(row.label), text(weight: if row.isTotal { "bold" } else { "regular" }, own(row.value)))).flatten(),
)
#grid(
  columns: (1fr, auto), align: horizon,
  [#text(size: 20pt, weight: "bold", fill: rgb(data.color), data.title.ar) \ #text(lang: "en", data.title.en)],
  if data.qr != none { drawing(data.qr, width: 32mm) },
)
#for rows in data.groups {
  block(width: 100%, breakable: false, inset: (x: 12pt, y: 4pt), radius: 6pt, stroke: 0.5pt + rgb("#87928E"), facts(rows))
}
`;

/** In Arabic, as the VAT regulations ask, with English under each label. */
@Injectable()
export class DocumentPdfsService {
  constructor(
    private readonly documents: DocumentsService,
    private readonly pdf: PdfService,
    private readonly settings: SettingsService,
  ) {}

  async reply(response: Response, orderId: number, number?: string): Promise<void> {
    const document = await this.documents.get(orderId, number);
    const shown = await presentDocument(document);
    const both = (phrase: Phrase): Record<Language, string> => {
      const values = { percent: shown.vatPercent };
      return { ar: say('ar', phrase, values), en: say('en', phrase, values) };
    };
    const { brandColor } = await this.settings.get();
    const groups = documentFacts(shown, {
      lines: document.lines.map((line) => ({ title: line.titleAr, ...presentAmounts(line) })),
      issuedAt: documentMoment(document.issuedAt, document.timezone),
      money: (amount) => `${amount.toFixed(2)} ${CURRENCY_SIGNS[document.currency]}`,
    });
    const file = await this.pdf.render(TEMPLATE, {
      number: document.number,
      color: brandShades(brandColor).surface,
      title: both(documentText[document.kind]),
      qr: shown.qr && (await qrSvg(shown.qr)),
      groups: groups.map((facts) => facts.map((fact) => ({ ...fact, label: both(fact.label) }))),
    });
    response.attachment(`${document.number}.pdf`).send(file);
  }
}
