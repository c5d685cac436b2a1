import { indexesOf } from '@mirqat/domain';
import { RichText, useLocale } from '@mirqat/ui-rtl';
import { Checkbox, FormControlLabel, Radio, RadioGroup, Stack, Typography } from '@mui/material';
import { useId, type ReactNode } from 'react';
import { choicesOf } from '../question-card';
import type { QuestionInputProps } from './input-props';
import { text } from './text';

const CHOICE_STYLES = {
  m: 0,
  pr: 2,
  py: 0.25,
  border: 1,
  borderRadius: 1,
  borderColor: 'divider',
  '&:hover': { borderColor: 'brand.outline' },
  '&:has(:checked)': { borderColor: 'primary.main', bgcolor: 'brand.tint' },
  '.MuiFormControlLabel-label': { minWidth: 0, py: 0.5 },
  // A locked option is still there to be read.
  '.MuiFormControlLabel-label.Mui-disabled': { color: 'text.secondary' },
};

export function OneChoice({ question, answer, onChange, isLocked, labelledBy }: QuestionInputProps): ReactNode {
  const { t } = useLocale();
  return (
    <RadioGroup
      aria-labelledby={labelledBy}
      value={String(answer ?? '')}
      onChange={(_event, value) => onChange(Number(value))}
      sx={{ gap: 1, flexWrap: 'nowrap' }}
    >
      {choicesOf(question, t).map(({ value, label }) => (
        <FormControlLabel
          key={value}
          value={String(value)}
          disabled={isLocked}
          control={<Radio />}
          label={
            <RichText format={question.format} isInline>
              {label}
            </RichText>
          }
          sx={CHOICE_STYLES}
        />
      ))}
    </RadioGroup>
  );
}

export function SeveralChoices({ question, answer, onChange, isLocked, labelledBy }: QuestionInputProps): ReactNode {
  const { t } = useLocale();
  const hintId = useId();
  const ticked = indexesOf(answer);

  function tick(option: number, isOn: boolean): void {
    const next = [...question.options.keys()].filter((index) => (index === option ? isOn : ticked.includes(index)));
    onChange(next.length > 0 ? next : null);
  }

  return (
    <Stack role="group" aria-labelledby={labelledBy} aria-describedby={hintId} sx={{ gap: 1 }}>
      <Typography id={hintId} variant="body2" color="textSecondary">
        {t(text.tickAll)}
      </Typography>
      {question.options.map((label, index) => (
        <FormControlLabel
          key={index}
          disabled={isLocked}
          control={<Checkbox checked={ticked.includes(index)} onChange={(_event, isOn) => tick(index, isOn)} />}
          label={
            <RichText format={question.format} isInline>
              {label}
            </RichText>
          }
          sx={CHOICE_STYLES}
        />
      ))}
    </Stack>
  );
}
