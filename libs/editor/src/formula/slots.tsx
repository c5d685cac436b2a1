import type { Phrase } from '@mirqat/domain';
import { useLocale } from '@mirqat/ui-rtl';
import { Box } from '@mui/material';
import { useLayoutEffect, useRef, type ClipboardEvent, type KeyboardEvent, type ReactNode } from 'react';
import { climb, erase, insertRow, step, typeText, type Draft } from './edits';
import { withArrowsOf } from './notation';
import { readTex } from './read-tex';
import { SlotSheet } from './slot-styles';
import { shapeNames, slotNames, text } from './text';
import { isBox, isGrid, type Row, type Shape, type ShapeName, type TextBox } from './tree';

const SLOT_NAMES: Partial<Record<ShapeName, Phrase[]>> = {
  fraction: [slotNames.numerator, slotNames.denominator],
  nthRoot: [slotNames.degree, slotNames.radicand],
  sum: [slotNames.from, slotNames.to],
  integral: [slotNames.from, slotNames.to],
  choose: [slotNames.upper, slotNames.lower],
};

const stroke = (path: string): ReactNode => (
  <span className="stroke" aria-hidden>
    <svg viewBox="0 0 14 40" preserveAspectRatio="none">
      <path d={path} vectorEffect="non-scaling-stroke" />
    </svg>
  </span>
);

const ROOT = stroke('M0 25 3 22 7 39 14 0');

/** What is drawn before a shape's slots, or between its first and its second. */
const MARKS: Partial<Record<ShapeName, ReactNode>> = {
  root: ROOT,
  nthRoot: ROOT,
  cases: stroke('M13 0Q7 0 7 4V16Q7 20 1 20 7 20 7 24V36Q7 40 13 40'),
  sum: (
    <span className="sign" dir="ltr">
      ∑
    </span>
  ),
  integral: (
    <span className="sign" dir="ltr">
      ∫
    </span>
  ),
  limit: <span>lim</span>,
  arabicLimit: <span>نها</span>,
};

interface Props {
  draft: Draft;
  onEdit: (draft: Draft) => void;
  onUndo: () => void;
  /** The browser has moved the caret by itself, as for a tap or Tab. */
  onCaret: (caret: Draft['caret']) => void;
  /** Whenever this changes, the focus goes to the draft's caret. */
  focusCount: number;
}

/** A formula as boxes to fill. Each is a real input, so that phones' keyboards and screen readers work as usual. */
export function Slots({ draft, onEdit, onUndo, onCaret, focusCount }: Props): ReactNode {
  const { t } = useLocale();
  const sheet = useRef<HTMLDivElement>(null);
  const isPlacing = useRef(false);
  const placedCount = useRef(-1);
  const { notation, caret } = draft;

  useLayoutEffect(() => {
    if (placedCount.current === focusCount) return;
    placedCount.current = focusCount;
    const input = sheet.current?.querySelector<HTMLInputElement>(`[data-box="${String(caret.boxId)}"]`);
    isPlacing.current = true;
    input?.focus();
    if (input?.selectionStart !== caret.from || input.selectionEnd !== caret.to)
      input?.setSelectionRange(caret.from, caret.to);
    isPlacing.current = false;
  }, [focusCount, caret]);

  const at = ({ id }: TextBox, input: HTMLInputElement): Draft => ({
    ...draft,
    caret: { boxId: id, from: input.selectionStart ?? 0, to: input.selectionEnd ?? 0 },
  });

  function onKeyDown(box: TextBox, event: KeyboardEvent<HTMLInputElement>): void {
    const now = at(box, event.currentTarget);
    if ((event.ctrlKey || event.metaKey) && event.code === 'KeyZ' && !event.shiftKey) {
      event.preventDefault();
      onUndo();
    }
    if (event.shiftKey || event.ctrlKey || event.metaKey || event.altKey || event.nativeEvent.isComposing) return;
    const forwards = notation === 'arabic' ? -1 : 1;
    const edits: Partial<Record<string, () => Draft>> = {
      ArrowRight: () => step(now, forwards),
      ArrowLeft: () => step(now, forwards > 0 ? -1 : 1),
      ArrowUp: () => climb(now, -1),
      ArrowDown: () => climb(now, 1),
      ...(now.caret.to === 0 && { Backspace: () => erase(now) }),
    };
    const edited = edits[event.key]?.();
    if (!edited) return;
    event.preventDefault();
    onEdit(edited);
  }

  function onPaste(box: TextBox, event: ClipboardEvent<HTMLInputElement>): void {
    const pasted = readTex(event.clipboardData.getData('text/plain').replace(/^\s*\$+|\$+\s*$/g, ''));
    if (!pasted || pasted.every(isBox)) return;
    event.preventDefault();
    onEdit(insertRow(at(box, event.currentTarget), pasted));
  }

  function drawBox(box: TextBox, label: string, isTabStop: boolean): ReactNode {
    const shown = withArrowsOf(notation, box.text);
    const report = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
      if (!isPlacing.current) onCaret(at(box, currentTarget).caret);
    };
    return (
      <span key={box.id} className="box" data-text={shown}>
        <input
          data-box={box.id}
          aria-label={label}
          value={shown}
          tabIndex={isTabStop ? 0 : -1}
          autoComplete="off"
          autoCapitalize="none"
          autoCorrect="off"
          spellCheck={false}
          onFocus={report}
          onKeyUp={report}
          onPointerUp={report}
          onBlur={report}
          onKeyDown={(event) => onKeyDown(box, event)}
          onPaste={(event) => onPaste(box, event)}
          onChange={({ currentTarget: input }) =>
            onEdit(typeText(at(box, input), withArrowsOf(notation, input.value), input.selectionEnd ?? 0))
          }
        />
      </span>
    );
  }

  function slotLabel({ name, columns }: Shape, slot: number): string {
    const [shape, own] = [t(shapeNames[name]), SLOT_NAMES[name]?.[slot]];
    if (!isGrid(name)) return own ? t(text.slotOf, { shape, slot: t(own) }) : shape;
    const cell = t(text.cell, { row: Math.floor(slot / columns) + 1, column: (slot % columns) + 1 });
    return t(text.slotOf, { shape, slot: cell });
  }

  function drawShape(shape: Shape): ReactNode {
    const { id, name, slots, columns } = shape;
    const rows = slots.map((row, slot) => drawRow(row, slotLabel(shape, slot)));
    const isBounded = name === 'sum' || name === 'integral';
    const isStacked = isBounded || name === 'limit' || name === 'arabicLimit';
    const leading = isBounded || name === 'nthRoot' ? rows.shift() : null;
    return (
      <span key={id} className={`shape ${name}`}>
        {leading}
        {MARKS[name]}
        {isStacked ? (
          rows
        ) : (
          <Box component="span" className="slots" sx={{ '--columns': columns }}>
            {rows}
          </Box>
        )}
      </span>
    );
  }

  function drawRow(row: Row, label: string): ReactNode {
    return (
      <span key={row[0]?.id} className="row">
        {row.map((item, index) => {
          if (!isBox(item)) return drawShape(item);
          const previous = row[index - 1];
          if (previous && !isBox(previous))
            return drawBox(item, t(text.after, { shape: t(shapeNames[previous.name]) }), true);
          // Tab passes over the sliver before a shape that starts a slot.
          return drawBox(item, label, row.length === 1 || item.text !== '');
        })}
      </span>
    );
  }

  return (
    <SlotSheet
      ref={sheet}
      dir={notation === 'arabic' ? 'rtl' : 'ltr'}
      onMouseDown={(event) => {
        if (event.target instanceof HTMLInputElement) return;
        event.preventDefault();
        const last = draft.row.at(-1);
        if (last && isBox(last))
          onEdit({ ...draft, caret: { boxId: last.id, from: last.text.length, to: last.text.length } });
      }}
    >
      {drawRow(draft.row, t(text.formula))}
    </SlotSheet>
  );
}
