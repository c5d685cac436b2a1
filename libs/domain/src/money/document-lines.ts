import { documentText } from './billing';
import { dayIn } from '../fields/day-rule';
import type { Phrase } from '../i18n/phrase';

type Named = Record<'number' | 'transactionId' | 'sellerName', string>;
type MaybeNamed = Record<
  'originalNumber' | 'reason' | 'sellerAddress' | 'vatNumber' | 'commercialRegistration',
  string | null
>;
type Amounts = Record<'price' | 'discount' | 'net' | 'vat' | 'total', number>;

export interface DocumentLine {
  label: Phrase;
  value: string;
  isTotal: boolean;
}

/** Always Gregorian, whatever calendar the reader prefers. */
export function documentMoment(moment: Date, timeZone: string): string {
  return `${dayIn(timeZone, moment)} ${new Intl.DateTimeFormat('en-GB', { timeZone, timeStyle: 'short' }).format(moment)}`;
}

/** What a document says, in three groups, so that its page and its PDF cannot differ. */
export function documentLines(
  document: Named & MaybeNamed & Amounts,
  { title, issuedAt, money }: { title: string; issuedAt: string; money: (amount: number) => string },
): DocumentLine[][] {
  const hasVat = document.vatNumber !== null;
  const total = hasVat ? documentText.totalWithVat : documentText.total;
  const groups: [Phrase, string | null | false][][] = [
    [
      [documentText.number, document.number],
      [documentText.issuedAt, issuedAt],
      [documentText.transaction, document.transactionId],
      [documentText.originalNumber, document.originalNumber],
      [documentText.reason, document.reason],
    ],
    [
      [documentText.seller, document.sellerName],
      [documentText.address, document.sellerAddress],
      [documentText.vatNumber, document.vatNumber],
      [documentText.commercialRegistration, document.commercialRegistration],
    ],
    [
      [documentText.item, title],
      [documentText.quantity, '1'],
      [hasVat ? documentText.priceWithVat : documentText.price, money(document.price)],
      [documentText.discount, document.discount > 0 && money(document.discount)],
      [documentText.net, hasVat && money(document.net)],
      [documentText.vat, hasVat && money(document.vat)],
      [total, money(document.total)],
      [documentText.due, hasVat && document.originalNumber === null && money(0)],
    ],
  ];
  return groups.map((lines) =>
    lines.flatMap(([label, value]) => (value ? [{ label, value, isTotal: label === total }] : [])),
  );
}
