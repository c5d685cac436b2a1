import { useState } from 'react';
import type { Caret, Draft } from './edits';

export interface DraftHistory {
  draft: Draft;
  /** Grows with each edit, after which the focus belongs at the caret. */
  focusCount: number;
  edit: (draft: Draft) => void;
  undo: () => void;
  moveCaret: (caret: Caret) => void;
}

export function useDraft(opening: () => Draft): DraftHistory {
  const [state, setState] = useState(() => ({ draft: opening(), earlier: new Array<Draft>(), focusCount: 0 }));
  return {
    draft: state.draft,
    focusCount: state.focusCount,
    edit: (next) =>
      setState(({ draft, earlier, focusCount }) => ({
        draft: next,
        // Moving the caret is not a step to undo.
        earlier: JSON.stringify(next.row) === JSON.stringify(draft.row) ? earlier : [...earlier, draft],
        focusCount: focusCount + 1,
      })),
    undo: () =>
      setState(({ draft, earlier, focusCount }) => ({
        draft: earlier.at(-1) ?? draft,
        earlier: earlier.slice(0, -1),
        focusCount: focusCount + 1,
      })),
    moveCaret: (caret) => setState((last) => ({ ...last, draft: { ...last.draft, caret } })),
  };
}
