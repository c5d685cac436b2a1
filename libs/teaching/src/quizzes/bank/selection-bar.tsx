import { quizWords } from '@mirqat/classroom';
import { useLocale, words } from '@mirqat/ui-rtl';
import { Button, Checkbox, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { bulkText as text } from './text';

/** The ids of the ticked questions, on any page, or everything that the filters match. */
export type Selection = number[] | 'all';

const ACTIONS = [
  { action: 'edit', label: words.edit },
  { action: 'move', label: text.move },
  { action: 'copy', label: text.copy },
  { action: 'delete', label: words.delete },
] as const;
export type BulkAction = (typeof ACTIONS)[number]['action'];

interface Props {
  selection: Selection;
  pageIds: number[];
  total: number;
  onTick: (ids: number[], isTicked: boolean) => void;
  onSelect: (selection: Selection) => void;
  onAct: (action: BulkAction) => void;
  /** Shown while nothing is selected. */
  children: ReactNode;
}

export function SelectionBar({ selection, pageIds, total, onTick, onSelect, onAct, children }: Props): ReactNode {
  const { t } = useLocale();
  const count = selection === 'all' ? total : selection.length;
  const isPageTicked = selection === 'all' || pageIds.every((id) => selection.includes(id));
  const questions = t(quizWords.questions, { count: count || total });
  return (
    <Stack
      direction="row"
      sx={{
        flexWrap: 'wrap',
        alignItems: 'center',
        columnGap: 1,
        py: 1,
        px: { xs: 0.5, sm: 1.5 },
        ...(count > 0 && { position: 'sticky', top: 0, zIndex: 2, bgcolor: 'brand.tint' }),
      }}
    >
      <Stack direction="row" sx={{ flex: '1 1 auto', flexWrap: 'wrap', alignItems: 'center' }}>
        <Checkbox
          checked={isPageTicked}
          slotProps={{ input: { 'aria-label': t(text.tickPage) } }}
          onChange={(_event, isOn) => (selection === 'all' ? onSelect([]) : onTick(pageIds, isOn))}
        />
        <Typography role="status" variant="subtitle1" sx={{ mr: 1 }}>
          {count > 0 ? t(text.selected, { questions }) : questions}
        </Typography>
        {count > 0 && (
          <Button size="small" onClick={() => onSelect(count < total ? 'all' : [])}>
            {count < total ? t(text.tickAll, { total }) : t(text.untick)}
          </Button>
        )}
      </Stack>
      {count === 0 && children}
      {count > 0 && (
        <Stack direction="row" sx={{ flexWrap: 'wrap', gap: 1, px: 1 }}>
          {ACTIONS.map(({ action, label }) => (
            <Button
              key={action}
              size="small"
              variant="outlined"
              color={action === 'delete' ? 'error' : 'primary'}
              onClick={() => onAct(action)}
            >
              {t(label)}
            </Button>
          ))}
        </Stack>
      )}
    </Stack>
  );
}
