import { documentText } from './billing';
import { dayIn } from '../fields/day-rule';
import type { Phrase } from '../i18n/phrase';

type Named = Record<'number' | 'transactionId' | 'sellerName', string>;
type MaybeNamed = Record<
  'originalNumber' | 'reason' | 'sellerAddress' | 'vatNumber' | 'commercialRegistration',
  string | null
>;
type Amounts = Record<'price' | 'discount' | 'net' | 'vat' | 'total', number>;

/** One thing that a document charges for or credits. */
type Line = Amounts & { title: string };

/** Labels and their values. One with no value is left out. */
type Group = [Phrase, string | null | false][];

export interface DocumentFact {
  label: Phrase;
  value: string;
  isTotal: boolean;
}

/** Always Gregorian, whatever calendar the reader prefers. */
export function documentMoment(moment: Date, timeZone: string): string {
  return `${dayIn(timeZone, moment)} ${new Intl.DateTimeFormat('en-GB', { timeZone, timeStyle: 'short' }).format(moment)}`;
}

/**
 * What a document says, in groups, so that its page and its PDF word it alike. Each line has a group, and several are
 * followed by their totals.
 */
export function documentFacts(
  document: Named & MaybeNamed & Amounts,
  { lines, issuedAt, money }: { lines: Line[]; issuedAt: string; money: (amount: number) => string },
): DocumentFact[][] {
  const hasVat = document.vatNumber !== null;
  const total = hasVat ? documentText.totalWithVat : documentText.total;
  const itemOf = ({ title }: Line): Group => [
    [documentText.item, title],
    [documentText.quantity, '1'],
  ];
  const amountsOf = (amounts: Amounts): Group => [
    [hasVat ? documentText.priceWithVat : documentText.price, money(amounts.price)],
    [documentText.discount, amounts.discount > 0 && money(amounts.discount)],
    [documentText.net, hasVat && money(amounts.net)],
    [documentText.vat, hasVat && money(amounts.vat)],
    [total, money(amounts.total)],
  ];
  const totals: Group = [
    ...amountsOf(document),
    [documentText.due, hasVat && document.originalNumber === null && money(0)],
  ];
  const groups: Group[] = [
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
    ...(lines.length === 1
      ? [[...lines.flatMap(itemOf), ...totals]]
      : [...lines.map((line) => [...itemOf(line), ...amountsOf(line)]), totals]),
  ];
  return groups.map((group, index) =>
    group.flatMap(([label, value]) =>
      value ? [{ label, value, isTotal: label === total && index === groups.length - 1 }] : [],
    ),
  );
}
