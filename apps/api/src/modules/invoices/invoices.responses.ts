import { CURRENCIES, DOCUMENT_KINDS, toDecimal, zatcaQrText, type Currency, type DocumentKind } from '@mirqat/domain';
import { ChoiceOutput, NullableOutput, Output, qrSvg } from '../../platform';
import type { BillingDocument, DocumentWithLines, LineContent } from './invoices.entities';
import { titlesOfLines } from './line-titles';

export class DocumentResponse {
  @ChoiceOutput(DOCUMENT_KINDS) kind!: DocumentKind;
  @Output() number!: string;
  @Output() transactionId!: string;
  @NullableOutput(String) originalNumber!: string | null;
  @NullableOutput(String) reason!: string | null;
  @Output() sellerName!: string;
  @NullableOutput(String) sellerAddress!: string | null;
  @NullableOutput(String) vatNumber!: string | null;
  @NullableOutput(String) commercialRegistration!: string | null;
  @Output() title!: string;
  @Output() titleAr!: string;
  @Output() price!: number;
  @Output() discount!: number;
  @Output() net!: number;
  @Output() vat!: number;
  @Output() vatPercent!: number;
  @Output() total!: number;
  @ChoiceOutput(CURRENCIES) currency!: Currency;
  /** The Base64 text of the ZATCA code, and its picture as a `data:` address. Both are null without VAT. */
  @NullableOutput(String) qr!: string | null;
  @NullableOutput(String) qrImage!: string | null;
  @Output() issuedAt!: Date;
  /** The zone in which it states `issuedAt`. */
  @Output() timezone!: string;
}

export class InvoiceResponse extends DocumentResponse {
  @Output([DocumentResponse]) creditNotes!: DocumentResponse[];
}

type Amounts = Pick<DocumentResponse, 'price' | 'discount' | 'net' | 'vat' | 'total'>;

/** Of a document, or of one of its lines. */
export function presentAmounts({ discount, total, vat }: Pick<LineContent, 'discount' | 'total' | 'vat'>): Amounts {
  return {
    price: toDecimal(total + discount),
    discount: toDecimal(discount),
    net: toDecimal(total - vat),
    vat: toDecimal(vat),
    total: toDecimal(total),
  };
}

function qrTextOf(document: BillingDocument): string | null {
  const { vatNumber } = document;
  return vatNumber === null ? null : zatcaQrText({ ...document, vatNumber });
}

export async function presentDocument(document: DocumentWithLines): Promise<DocumentResponse> {
  const { kind, number, transactionId, originalNumber, reason, sellerName, sellerAddress, vatNumber } = document;
  const { lines, currency, issuedAt } = document;
  const qr = qrTextOf(document);
  return {
    kind,
    number,
    transactionId,
    originalNumber,
    reason,
    sellerName,
    sellerAddress,
    vatNumber,
    commercialRegistration: document.commercialRegistration,
    ...titlesOfLines(lines),
    ...presentAmounts(document),
    // The site has one rate, so all the lines have the same.
    vatPercent: lines[0]?.vatPercent ?? 0,
    currency,
    qr,
    qrImage: qr && `data:image/svg+xml,${encodeURIComponent(await qrSvg(qr))}`,
    issuedAt,
    timezone: document.timezone,
  };
}
