import { Formula, useFormulaProblem, useLocale, useRemembered } from '@mirqat/ui-rtl';
import { Box, FormControlLabel, FormHelperText, OutlinedInput, Stack, Switch, Typography } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { ToolDialog } from '../tools/tool-dialog';
import { draftOf, firstGap } from './edits';
import { notationOf, type Notation } from './notation';
import { readTex } from './read-tex';
import { SlotEditor } from './slot-editor';
import { text } from './text';
import { boxOf, isEmptyRow } from './tree';
import { useDraft } from './use-draft';
import { writeTex } from './write-tex';

export interface FormulaValue {
  tex: string;
  isDisplay: boolean;
}

interface Props {
  /** The formula to change, or the selected words that a new one starts from. */
  opening: FormulaValue;
  isNew: boolean;
  canStandAlone: boolean;
  onSave: (formula: FormulaValue) => void;
  onRemove: () => void;
  onClose: () => void;
}

export function FormulaDialog({ opening, isNew, canStandAlone, onSave, onRemove, onClose }: Props): ReactNode {
  const { t, language } = useLocale();
  const [usual, remember] = useRemembered('notation', language === 'ar' ? ['arabic', 'latin'] : ['latin', 'arabic']);
  const notationFor = (tex: string): Notation => (tex ? notationOf(tex) : usual === 'arabic' ? 'arabic' : 'latin');
  const [openingRow] = useState(() => readTex(opening.tex));
  const history = useDraft(() => draftOf(openingRow ?? [boxOf()], notationFor(opening.tex)));
  const [typedTex, setTypedTex] = useState(openingRow ? null : opening.tex);
  const [isDisplay, setIsDisplay] = useState(opening.isDisplay);
  const [wasRefused, setWasRefused] = useState(false);

  const { draft } = history;
  const slotTex = writeTex(draft.row);
  // A formula that was only looked at keeps its own spelling.
  const isUntouched = openingRow !== null && slotTex === writeTex(openingRow);
  const tex = (typedTex ?? (isUntouched ? opening.tex : slotTex)).trim();
  const typedRow = typedTex === null ? null : readTex(typedTex);
  const gap = typedTex === null && !isUntouched && !isEmptyRow(draft.row) ? firstGap(draft) : null;
  const problem = useFormulaProblem(tex, isDisplay);
  const unfinished = tex ? gap && t(text.gap) : t(text.empty);
  const error = (wasRefused ? unfinished : null) ?? problem;

  function save(): void {
    if (gap) history.edit({ ...draft, caret: gap });
    setWasRefused(true);
    if (unfinished ?? problem) return;
    if (isNew) remember(typedTex === null ? draft.notation : notationOf(tex));
    onSave({ tex, isDisplay });
  }

  function switchMode(): void {
    if (typedRow) history.edit(draftOf(typedRow, notationFor(tex)));
    setTypedTex(typedRow ? null : tex);
  }

  const preview = (
    <div>
      <Box
        role="group"
        aria-label={t(text.preview)}
        sx={{ display: 'grid', alignItems: 'center', minHeight: 72, px: 1.5, borderRadius: 1, bgcolor: 'wash.neutral' }}
      >
        {tex && !problem ? (
          <Box sx={{ minWidth: 0, fontSize: 20 }}>
            <Formula tex={tex} isDisplay />
          </Box>
        ) : (
          <Typography variant="body2" color="textSecondary" align="center">
            {t(typedTex === null ? text.hint : text.preview)}
          </Typography>
        )}
      </Box>
      <FormHelperText error role="alert">
        {error}
      </FormHelperText>
    </div>
  );

  return (
    <ToolDialog
      title={t(isNew ? text.newTitle : text.editTitle)}
      submitLabel={t(isNew ? text.insert : text.update)}
      isLarge
      hasWork={tex !== opening.tex}
      onSubmit={save}
      onRemove={isNew ? undefined : onRemove}
      onClose={onClose}
    >
      {typedTex === null ? (
        <SlotEditor {...{ history, preview }} />
      ) : (
        <>
          <OutlinedInput
            autoFocus
            multiline
            minRows={3}
            value={typedTex}
            inputProps={{ dir: 'ltr', 'aria-label': t(text.tex), spellCheck: false, autoCapitalize: 'none' }}
            onChange={({ target }) => setTypedTex(target.value)}
          />
          {!typedRow && !problem && <FormHelperText>{t(text.beyondSlots)}</FormHelperText>}
          {preview}
        </>
      )}
      <Stack direction="row" sx={{ flexWrap: 'wrap' }}>
        {canStandAlone && (
          <FormControlLabel
            label={t(text.ownLine)}
            control={<Switch checked={isDisplay} onChange={(_event, isOn) => setIsDisplay(isOn)} />}
          />
        )}
        <FormControlLabel
          label={t(text.asTex)}
          disabled={typedTex !== null && !typedRow}
          control={<Switch checked={typedTex !== null} onChange={switchMode} />}
        />
      </Stack>
    </ToolDialog>
  );
}
