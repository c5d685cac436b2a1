import {
  InputRule,
  inputRules,
  textblockTypeInputRule,
  undoInputRule,
  wrappingInputRule,
} from '@milkdown/kit/prose/inputrules';
import { Plugin } from '@milkdown/kit/prose/state';
import type { EditorSize } from '../box-props';
import { schema } from '../document/schema';
import { withDigitsOf } from '../formula/notation';

const { nodes } = schema;

/** The rule of stored text. U+FFFC stands for a formula, a picture or a line break that is already there. */
const DOLLARS = /(?<![\p{Nd}\\$])\$(?!\s)([^$\ufffc]+)(?<![\s\\])\$$/u;

const formula = new InputRule(
  DOLLARS,
  ({ tr }, [, tex], from, to) => tr.replaceWith(from, to, nodes.formula.create({ tex })),
  { inCodeMark: false },
);

/** In `$5-$10`, only the digit after the second dollar shows that it was a price. */
const prices = new Plugin({
  props: {
    handleTextInput(view, _from, _to, typed) {
      const { state, dispatch } = view;
      const mayBePrice = /^\p{Nd}/u.test(typed) && state.selection.$from.nodeBefore?.type === nodes.formula;
      if (!mayBePrice || !undoInputRule(state, dispatch)) return false;
      dispatch(view.state.tr.insertText(typed));
      return true;
    },
  },
});

const BLOCKS = [
  wrappingInputRule(/^[-*] $/, nodes.bullets),
  wrappingInputRule(
    /^([0-9٠-٩]{1,3})\. $/,
    nodes.numbers,
    ([, number = '']) => ({ start: Number(withDigitsOf('latin', number)) }),
    ([, number = ''], list) => list.childCount + Number(list.attrs['start']) === Number(withDigitsOf('latin', number)),
  ),
  textblockTypeInputRule(/^```([\w+#]*) $/, nodes.codeBlock, ([, language]) => ({ language })),
];

const heading = textblockTypeInputRule(/^(#{2,3}) $/, nodes.heading, ([, signs = '']) => ({ level: signs.length }));

/** Stars never make emphasis as they are typed, because `2*3*4` is arithmetic here. */
export function typingRules(size: EditorSize): Plugin[] {
  const rules = [formula, ...(size === 'line' ? [] : BLOCKS), ...(size === 'page' ? [heading] : [])];
  return [prices, inputRules({ rules })];
}
