import { PARTS } from '@mirqat/ui-rtl/prose';
import { Decoration } from '@milkdown/kit/prose/view';
import { textAttribute } from '../document/schema';
import { blockDecorations, REDRAW } from './block-decorations';

/** Colours code as the reader's page does. The highlighter is fetched when a text first has code in some language. */
export const codeColours = blockDecorations(
  (block, at) => {
    const language = textAttribute(block, 'language').toLowerCase();
    const highlighter = PARTS.code.read();
    if (language && highlighter === 'loading') void PARTS.code.load();
    if (!language || typeof highlighter === 'string') return [];
    return highlighter
      .tokensOf(block.textContent, language)
      .map(({ from, to, className }) => Decoration.inline(at + 1 + from, at + 1 + to, { class: className }));
  },
  (view) => ({ destroy: PARTS.code.subscribe(() => view.dispatch(view.state.tr.setMeta(REDRAW, true))) }),
);
