import { stripInvisible } from '@mirqat/domain';
import { escapeUTF8 } from 'entities';
import { childOf, descendantsOf, switchOf, valueOf, type Element } from './elements';

/** The structures that pandoc reads, with the parts that each must have. It drops any other without a word. */
const STRUCTURES = new Map(
  Object.entries({
    ...{ acc: 'e', bar: 'e', box: 'e', borderBox: 'e', d: 'e', eqArr: 'e', groupChr: 'e', phant: 'e', m: 'mr' },
    ...{ f: 'num den', func: 'fName e', limLow: 'e lim', limUpp: 'e lim', nary: 'sub sup e', rad: 'deg e' },
    ...{ sPre: 'sub sup e', sSub: 'e sub', sSubSup: 'e sub sup', sSup: 'e sup' },
  }),
);
const PART = /^(mr|e|num|den|deg|sub|sup|lim|fName)$/;
const WRAPPER = /^(ins|moveTo|sdt|sdtContent|smartTag|hyperlink|oMath)$/;
const UNSEEN = /^(del|moveFrom|argPr|sdtPr|sdtEndPr|rPr|(move(From|To)|comment)Range(Start|End)|perm(Start|End))$/;
const ARABIC = /\p{Script=Arabic}/u;

export const runsIn = (element: Element): Element[] =>
  element.children.flatMap((child) => (UNSEEN.test(child.name) ? [] : child.name === 'r' ? child : runsIn(child)));

export const textIn = (element: Element | undefined): string =>
  element
    ? descendantsOf(element, 't')
        .map(({ text }) => text)
        .join('')
    : '';

/** Bold is left out, since it is a whole paper's habit or the mark of a key. */
function runXml(run: Element): string {
  const text = stripInvisible(textIn(run)).replace(/[\u0600-\u06ff\ufb50-\ufefc]+/g, (letters) =>
    letters.normalize('NFKC'),
  );
  const properties = childOf(run, 'rPr');
  const script = childOf(properties, 'scr');
  // Teachers switch to ordinary text only to make Word join Arabic letters, which our formulas do anyway.
  const isWords = switchOf(properties, 'nor') === true && !ARABIC.test(text) && /\p{L}/u.test(text);
  const kept = isWords ? '<m:nor/>' : script ? settingXml(script) : '';
  return `<m:r><m:rPr>${kept}</m:rPr><m:t xml:space="preserve">${escapeUTF8(text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' '))}</m:t></m:r>`;
}

function settingXml({ name, attributes: { val }, children }: Element): string {
  if (!/^[a-z]+$/i.test(name)) return '';
  const value = val === undefined ? '' : ` m:val="${escapeUTF8(val.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ''))}"`;
  return `<m:${name}${value}>${children.map(settingXml).join('')}</m:${name}>`;
}

/** Word sets formulas from the left, so teachers write an Arabic power as an index that stands before its letter. */
function isArabicPower(element: Element): boolean {
  const base = childOf(element, 'e');
  const hasIndex = textIn(childOf(element, 'sub')).trim() !== '' || childOf(base, 'sSub') !== undefined;
  return element.name === 'sPre' && !hasIndex && ARABIC.test(textIn(base));
}

/** Pandoc would draw a bar in a fraction that has none, and so turn "5 choose 2" into five halves. */
function stackXml(fraction: Element): string {
  const parts = ['num', 'den'].flatMap((name) => childOf(fraction, name) ?? []);
  return `<m:m>${parts.map((part) => `<m:mr><m:e>${ommlOf(part) ?? ''}</m:e></m:mr>`).join('')}</m:m>`;
}

/** An equation's content written afresh, so that pandoc meets nothing else of the file. Null if it would lose a part. */
export function ommlOf(element: Element): string | null {
  const parts = element.children.map((child): string | null => {
    const { name } = child;
    if (UNSEEN.test(name)) return '';
    if (name === 'r')
      return child.children.some((one) => /^(sym|drawing|pict|object)$/.test(one.name)) ? null : runXml(child);
    if (name.endsWith('Pr')) return settingXml(child);
    if (WRAPPER.test(name)) return ommlOf(child);
    const isWhole =
      STRUCTURES.get(name)
        ?.split(' ')
        .every((part) => childOf(child, part)) ?? PART.test(name);
    const content = isWhole ? ommlOf(child) : null;
    if (name === 'f' && content !== null && valueOf(childOf(child, 'fPr'), 'type') === 'noBar') return stackXml(child);
    const written = isArabicPower(child) ? 'sSup' : name;
    return content === null ? null : `<m:${written}>${content}</m:${written}>`;
  });
  return parts.includes(null) ? null : parts.join('');
}
