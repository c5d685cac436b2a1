import { useLocale, MIRRORED } from '@mirqat/ui-rtl';
import { Button, Stack, ToggleButton, ToggleButtonGroup } from '@mui/material';
import { Delete, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { ToolButton } from '../tools/tool-button';
import { keepFocus, ToolGroup } from '../tools/tool-group';
import { changeNotation, erase, gridAround, resizeGrid } from './edits';
import type { Notation } from './notation';
import { Palette } from './palette';
import { Slots } from './slots';
import { text } from './text';
import type { DraftHistory } from './use-draft';

const RESIZES = [
  [text.addRow, 'row', 1],
  [text.removeRow, 'row', -1],
  [text.addColumn, 'column', 1],
  [text.removeColumn, 'column', -1],
] as const;

/** A formula made without TeX: its slots, and the keys that add to them. */
export function SlotEditor({ history, preview }: { history: DraftHistory; preview: ReactNode }): ReactNode {
  const { t } = useLocale();
  const { draft, focusCount, edit, undo, moveCaret } = history;
  const grid = gridAround(draft);
  return (
    <>
      <Stack direction="row" sx={{ alignItems: 'center' }}>
        <ToggleButtonGroup
          exclusive
          size="small"
          color="primary"
          value={draft.notation}
          aria-label={t(text.notation)}
          sx={{ flex: 1, button: { px: 2 } }}
          onChange={(_event, chosen: Notation | null) => chosen && edit(changeNotation(draft, chosen))}
        >
          <ToggleButton value="arabic">{t(text.arabic)}</ToggleButton>
          <ToggleButton value="latin">{t(text.latin)}</ToggleButton>
        </ToggleButtonGroup>
        <ToolGroup label={t(text.formula)}>
          <ToolButton label={t(text.undo)} icon={<Undo2 className={MIRRORED} />} onPress={undo} />
          <ToolButton label={t(text.erase)} icon={<Delete className={MIRRORED} />} onPress={() => edit(erase(draft))} />
        </ToolGroup>
      </Stack>
      <Slots {...{ draft, focusCount }} onEdit={edit} onUndo={undo} onCaret={moveCaret} />
      {grid && (
        <Stack direction="row" sx={{ flexWrap: 'wrap' }}>
          {RESIZES.filter(([, axis]) => axis === 'row' || grid.name !== 'cases').map(([label, axis, by]) => (
            <Button
              key={t(label)}
              size="small"
              onMouseDown={keepFocus}
              onClick={() => edit(resizeGrid(draft, axis, by))}
            >
              {t(label)}
            </Button>
          ))}
        </Stack>
      )}
      {preview}
      <Palette notation={draft.notation} onPress={(press) => edit(press(draft))} />
    </>
  );
}
