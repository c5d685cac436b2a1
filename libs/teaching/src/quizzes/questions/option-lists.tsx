import { MAX_OPTIONS } from '@mirqat/domain';
import { RichTextEditor } from '@mirqat/editor';
import { useLocale } from '@mirqat/ui-rtl';
import { Box, Checkbox, IconButton, Radio, Stack, Typography } from '@mui/material';
import { ArrowDown, ArrowUp } from 'lucide-react';
import { Fragment, useId, useRef, type ReactNode } from 'react';
import type { Control } from 'react-hook-form';
import { AddRowButton, RemoveRowButton, RowsFrame, useKeyRows } from './key-rows';
import type { OptionRow, PairRow, QuestionValues } from './question-values';
import { markingHints, text } from './text';

const FEWEST_ROWS = 2;

interface Props {
  control: Control<QuestionValues>;
}

interface LineProps {
  label: string;
  value: string;
  onChange: (value: string) => void;
  onUploadingChange: (isUploading: boolean) => void;
}

function Line(props: LineProps): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  function focusNext(): void {
    const boxes = [...(box.current?.closest('[role=group]')?.querySelectorAll<HTMLElement>('[role=textbox]') ?? [])];
    boxes[boxes.findIndex((other) => box.current?.contains(other)) + 1]?.focus();
  }
  return (
    <Box ref={box} sx={{ flex: '1 1 160px', minWidth: 0 }}>
      <RichTextEditor size="line" placeholder={props.label} onEnter={focusNext} {...props} />
    </Box>
  );
}

export function ChoiceOptions({ control, takesSeveral }: Props & { takesSeveral: boolean }): ReactNode {
  const { t } = useLocale();
  const radios = useId();
  const { rows, setRows, change, remove, nextKey, onUploadIn, frame } = useKeyRows(control, 'options');
  const chosen = rows.find(({ isRight }) => isRight);
  return (
    <RowsFrame
      frame={frame}
      label={t(takesSeveral ? text.severalOptions : text.options)}
      hint={takesSeveral ? t(markingHints.multiple_select) : undefined}
    >
      {rows.map((row, index) => {
        const [number, label] = [index + 1, t(text.option, { number: index + 1 })];
        return (
          <Stack key={row.key} direction="row" sx={{ alignItems: 'start', gap: 0.5 }}>
            {takesSeveral ? (
              <Checkbox
                color="success"
                checked={row.isRight}
                slotProps={{ input: { 'aria-label': t(text.isAmongCorrect, { number }) } }}
                onChange={(_event, isRight) => change(row.key, { isRight })}
              />
            ) : (
              <Radio
                name={radios}
                color="success"
                checked={row === chosen}
                slotProps={{ input: { 'aria-label': t(text.isCorrect, { number }) } }}
                onChange={() => setRows(rows.map((one) => ({ ...one, isRight: one === row })))}
              />
            )}
            <Line
              label={label}
              value={row.text}
              onChange={(typed) => change(row.key, { text: typed })}
              onUploadingChange={onUploadIn(row.key)}
            />
            {rows.length > FEWEST_ROWS && <RemoveRowButton row={label} onClick={() => remove(row.key)} />}
          </Stack>
        );
      })}
      {rows.length < MAX_OPTIONS && (
        <AddRowButton onClick={() => setRows([...rows, { key: nextKey, text: '', isRight: false }])}>
          {t(text.addOption)}
        </AddRowButton>
      )}
    </RowsFrame>
  );
}

const MOVES = [
  { step: -1, icon: ArrowUp, label: text.moveUp },
  { step: 1, icon: ArrowDown, label: text.moveDown },
];

export function OrderedItems({ control }: Props): ReactNode {
  const { t } = useLocale();
  const { rows, setRows, change, remove, nextKey, onUploadIn, frame } = useKeyRows(control, 'options');
  function move(row: OptionRow, place: number): void {
    if (place in rows) setRows(rows.filter((other) => other !== row).toSpliced(place, 0, row));
  }
  return (
    <RowsFrame frame={frame} label={t(text.items)} hint={t(markingHints.ordering)}>
      {rows.map((row, index) => {
        const label = t(text.item, { number: index + 1 });
        return (
          <Stack key={row.key} direction="row" sx={{ alignItems: 'start', justifyContent: 'end', flexWrap: 'wrap' }}>
            <Line
              label={label}
              value={row.text}
              onChange={(typed) => change(row.key, { text: typed })}
              onUploadingChange={onUploadIn(row.key)}
            />
            <Stack direction="row">
              {MOVES.map(({ step, icon: Icon, label: action }) => (
                // A button that reaches the end stays enabled, or the keyboard's focus would be dropped.
                <IconButton
                  key={step}
                  aria-label={t(action, { number: index + 1 })}
                  aria-disabled={!(index + step in rows)}
                  onClick={() => move(row, index + step)}
                  sx={{ '&[aria-disabled=true]': { opacity: 0.3, cursor: 'default' } }}
                >
                  <Icon size={18} />
                </IconButton>
              ))}
              {rows.length > FEWEST_ROWS && <RemoveRowButton row={label} onClick={() => remove(row.key)} />}
            </Stack>
          </Stack>
        );
      })}
      {rows.length < MAX_OPTIONS && (
        <AddRowButton onClick={() => setRows([...rows, { key: nextKey, text: '', isRight: false }])}>
          {t(text.addItem)}
        </AddRowButton>
      )}
    </RowsFrame>
  );
}

export function MatchingPairs({ control }: Props): ReactNode {
  const { t } = useLocale();
  const { rows, setRows, change, remove, nextKey, onUploadIn, frame } = useKeyRows(control, 'pairs');
  // The pairs come first, and the extra options after them.
  const pairCount = rows.filter(({ prompt }) => prompt !== null).length;
  const add = (place: number, prompt: PairRow['prompt']): void =>
    setRows(rows.toSpliced(place, 0, { key: nextKey, prompt, option: '' }));
  return (
    <RowsFrame frame={frame} label={t(text.pairs)} hint={t(markingHints.matching)}>
      {rows.map(({ key, prompt, option }, index) => {
        const number = prompt === null ? index + 1 - pairCount : index + 1;
        const label = t(prompt === null ? text.decoy : text.prompt, { number });
        return (
          <Fragment key={key}>
            {index === pairCount && (
              <Typography variant="body2" sx={{ mt: 1, fontWeight: 500 }}>
                {t(text.decoys)}
              </Typography>
            )}
            <Stack direction="row" sx={{ alignItems: 'start', gap: 0.5, mb: { xs: 1.5, sm: 0 } }}>
              <Stack direction="row" sx={{ flex: 1, minWidth: 0, flexWrap: 'wrap', columnGap: 1, rowGap: 0.5 }}>
                {prompt !== null && (
                  <Line
                    label={label}
                    value={prompt}
                    onChange={(typed) => change(key, { prompt: typed })}
                    onUploadingChange={onUploadIn(key, 'prompt')}
                  />
                )}
                <Line
                  label={prompt === null ? label : t(text.match, { number })}
                  value={option}
                  onChange={(typed) => change(key, { option: typed })}
                  onUploadingChange={onUploadIn(key)}
                />
              </Stack>
              {(prompt === null || pairCount > FEWEST_ROWS) && (
                <RemoveRowButton row={label} onClick={() => remove(key)} />
              )}
            </Stack>
          </Fragment>
        );
      })}
      {rows.length < MAX_OPTIONS && (
        <Stack direction="row" sx={{ flexWrap: 'wrap', columnGap: 1 }}>
          <AddRowButton onClick={() => add(pairCount, '')}>{t(text.addPair)}</AddRowButton>
          <AddRowButton onClick={() => add(rows.length, null)}>{t(text.addDecoy)}</AddRowButton>
        </Stack>
      )}
    </RowsFrame>
  );
}
