import { MAX_ANSWER_LENGTH, readNumeric } from '@mirqat/domain';
import { Ltr, useLocale } from '@mirqat/ui-rtl';
import { Button, OutlinedInput, Stack, Typography } from '@mui/material';
import { useId, useRef, type ReactNode } from 'react';
import type { QuestionInputProps } from './input-props';
import { text } from './text';

/** What a phone's number pad may lack. */
const KEYS = [
  { sign: '−', label: text.minus },
  { sign: '/', label: text.bar },
  { sign: '.', label: text.point },
  { sign: '×10^', label: text.power },
];

/** Enough to show a third as what it is, and too few to show a binary fraction's error. */
const SHOWN_DIGITS = 12;

export function NumericInput({ answer, onChange, isLocked, labelledBy }: QuestionInputProps): ReactNode {
  const { t } = useLocale();
  const readingId = useId();
  const box = useRef<HTMLInputElement>(null);
  const typed = String(answer ?? '');
  const value = readNumeric(typed);
  const isUnread = value === null && typed.trim() !== '';

  function insert(sign: string): void {
    const input = box.current;
    if (!input || typed.length + sign.length > MAX_ANSWER_LENGTH.numeric) return;
    input.setRangeText(sign, input.selectionStart ?? typed.length, input.selectionEnd ?? typed.length, 'end');
    input.focus();
    onChange(input.value);
  }

  return (
    <Stack spacing={1} sx={{ maxWidth: 360 }}>
      <OutlinedInput
        value={typed}
        inputRef={box}
        disabled={isLocked}
        autoComplete="off"
        inputProps={{
          'aria-labelledby': labelledBy,
          'aria-describedby': readingId,
          inputMode: 'decimal',
          maxLength: MAX_ANSWER_LENGTH.numeric,
          dir: 'ltr',
        }}
        onChange={({ target }) => onChange(target.value)}
      />
      {!isLocked && (
        <Stack direction="row" spacing={1}>
          {KEYS.map(({ sign, label }) => (
            <Button
              key={sign}
              variant="outlined"
              aria-label={t(label)}
              // A real keyboard has these keys. Keeping the focus in the box keeps a phone's keyboard open.
              tabIndex={-1}
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => insert(sign)}
              sx={{ flex: 1, minWidth: 0, px: 0, fontSize: '1.125rem' }}
            >
              <Ltr>{sign}</Ltr>
            </Button>
          ))}
        </Stack>
      )}
      <Typography id={readingId} role="status" variant="body2" color={isUnread ? 'warning' : 'textSecondary'}>
        {value === null ? (
          t(isUnread ? text.noNumber : text.numberHint)
        ) : (
          <>
            {t(text.readAs)} <Ltr>{Number(value.toPrecision(SHOWN_DIGITS))}</Ltr>
          </>
        )}
      </Typography>
    </Stack>
  );
}
