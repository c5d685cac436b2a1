import type { Root } from 'mdast';
import type { InlineMath } from 'mdast-util-math';
import type { Options, State as Writer } from 'mdast-util-to-markdown';
import { math } from 'micromark-extension-math';
import type { Code, Construct, State, TokenizeContext } from 'micromark-util-types';
// These two declare the lists of extensions that a plugin adds to.
import type {} from 'remark-parse';
import type {} from 'remark-stringify';
import type { Processor } from 'unified';
import { visit } from 'unist-util-visit';

const [DOLLAR, BACKSLASH, BACKTICK] = [36, 92, 96];
const DIGITS = '0123456789٠١٢٣٤٥٦٧٨٩۰۱۲۳۴۵۶۷۸۹';

// The tokenizer gives line ends the codes below -2, and tabs -2 and -1.
const endsLine = (code: Code): boolean => code === null || code < -2;
const isSpace = (code: Code): boolean => code === null || code < 0 || /\s/.test(String.fromCharCode(code));
const isDigit = (code: Code): boolean => code !== null && code > 0 && DIGITS.includes(String.fromCharCode(code));

/** A dollar after a digit is money, and one after a literal dollar belongs to the same run. */
function mayOpen(this: TokenizeContext, before: Code): boolean {
  if (before !== DOLLAR) return !isDigit(before);
  return ['characterEscape', 'mathText'].includes(this.events.at(-1)?.[1].type ?? '');
}

/** `$…$` or `$$…$$` within one line. The first dollar that is not escaped must close it, so prices stay text. */
const inlineFormula: Construct = {
  name: 'inlineFormula',
  previous: mayOpen,
  tokenize(effects, ok, nok) {
    let dollars = 0;
    let last: Code = null;

    const opening: State = (code) => {
      if (code === DOLLAR && dollars < 2) {
        dollars++;
        effects.consume(code);
        return opening;
      }
      if (code === DOLLAR || isSpace(code)) return nok(code);
      effects.exit('mathTextSequence');
      effects.enter('mathTextData');
      return inside(code);
    };
    const inside: State = (code) => {
      // A formula never reaches into a piece of code.
      if (endsLine(code) || code === BACKTICK) return nok(code);
      const isEscaped = last === BACKSLASH;
      if (code !== DOLLAR || isEscaped) {
        last = isEscaped && code === BACKSLASH ? DOLLAR : code;
        effects.consume(code);
        return inside;
      }
      if (isSpace(last)) return nok(code);
      effects.exit('mathTextData');
      effects.enter('mathTextSequence');
      return closing(code);
    };
    const closing: State = (code) => {
      if (dollars > 0) {
        if (code !== DOLLAR) return nok(code);
        dollars--;
        effects.consume(code);
        return closing;
      }
      if (isDigit(code)) return nok(code);
      effects.exit('mathTextSequence');
      effects.exit('mathText');
      return ok(code);
    };

    return (code) => {
      if (!mayOpen.call(this, this.previous)) return nok(code);
      effects.enter('mathText');
      effects.enter('mathTextSequence');
      return opening(code);
    };
  },
};

const dollarsAlone: Construct = {
  partial: true,
  tokenize(effects, ok, nok) {
    const rest: State = (code) => {
      if (endsLine(code)) {
        effects.exit('mathFlowFence');
        return ok(code);
      }
      if (code !== DOLLAR && !isSpace(code)) return nok(code);
      effects.consume(code);
      return rest;
    };
    return (code) => {
      effects.enter('mathFlowFence');
      return rest(code);
    };
  },
};

/** The library's block, but only where `$$` has its line to itself: it would hide any words that follow. */
const displayFormulas = [math().flow?.[DOLLAR] ?? []].flat().map((block): Construct => ({
  ...block,
  name: 'displayFormula',
  tokenize(effects, ok, nok) {
    return effects.check(dollarsAlone, block.tokenize.call(this, effects, ok, nok), nok);
  },
}));

/** A bar would end a table's cell, so it is escaped there, as it is in code. */
function restoreBars(tree: Root): void {
  visit(tree, 'tableCell', (cell) => {
    visit(cell, 'inlineMath', (formula) => {
      formula.value = formula.value.replace(/\\./g, (pair) => (pair === '\\|' ? '|' : pair));
      formula.data = { ...formula.data, hChildren: [{ type: 'text', value: formula.value }] };
    });
  });
}

const IN_A_LINE: Partial<Record<string, string>> = { $: '\\$', '`': '‘', '\\`': '\\grave ', '\\': '\\ {}' };
const IN_A_CELL: Partial<Record<string, string>> = { ...IN_A_LINE, '|': '\\|', '\\|': '\\Vert ' };

function writeInline({ value }: InlineMath, _parent: unknown, { stack }: Writer): string {
  const spellings = stack.includes('tableCell') ? IN_A_CELL : IN_A_LINE;
  const tex = value
    .replace(/[\r\n]+/g, ' ')
    .trim()
    .replace(/\\.?|[$`|]/g, (sign) => spellings[sign] ?? sign)
    .trimEnd();
  return tex && `$${tex}$`;
}

const writing: Options = {
  handlers: { inlineMath: Object.assign(writeInline, { peek: () => '$' }) },
  // A digit that touches a formula is written as a character reference, or the dollar would read as money.
  unsafe: Array.from(DIGITS).flatMap((character) => [
    { character, after: '\\$', inConstruct: 'phrasing' },
    { character, before: '\\$', inConstruct: 'phrasing' },
  ]),
};

/** Follows `remarkMath`, and narrows its rule, under which «5$ أو 10$» would be a formula. */
export function remarkStrictDollars(this: Processor): void {
  const data = this.data();
  (data.micromarkExtensions ??= []).push({
    disable: { null: ['mathText', 'mathFlow'] },
    text: { [DOLLAR]: inlineFormula },
    flow: { [DOLLAR]: displayFormulas },
  });
  (data.fromMarkdownExtensions ??= []).push({ transforms: [restoreBars] });
  (data.toMarkdownExtensions ??= []).push(writing);
}
