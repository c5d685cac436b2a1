import { indexesOf } from '@mirqat/domain';
import { RichText, useLocale } from '@mirqat/ui-rtl';
import { Box, Checkbox, FormControlLabel, IconButton, Stack, Typography } from '@mui/material';
import { ArrowDown, ArrowUp } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import type { QuestionInputProps } from './input-props';
import { text } from './text';

const MOVES = [
  { step: -1, icon: ArrowUp, label: text.up },
  { step: 1, icon: ArrowDown, label: text.down },
];

export function OrderingInput({ question, answer, onChange, isLocked, labelledBy }: QuestionInputProps): ReactNode {
  const { t, format } = useLocale();
  const id = useId();
  const [movedTo, setMovedTo] = useState<number | null>(null);
  const isAnswered = answer !== null;
  const order = isAnswered ? indexesOf(answer) : [...question.options.keys()];

  function move(option: number, place: number): void {
    if (!(place in order)) return;
    const others = order.filter((one) => one !== option);
    onChange([...others.slice(0, place), option, ...others.slice(place)]);
    setMovedTo(place);
  }

  return (
    <Stack role="group" aria-labelledby={labelledBy} sx={{ gap: 1 }}>
      <Typography variant="body2" color="textSecondary">
        {t(text.order)}
      </Typography>
      <Stack component="ol" spacing={1} sx={{ m: 0, p: 0, listStyle: 'none' }}>
        {order.map((option, place) => (
          <Stack
            key={option}
            component="li"
            direction="row"
            sx={{
              alignItems: 'center',
              pl: 1.5,
              border: 1,
              borderRadius: 1,
              ...(isAnswered ? { borderColor: 'primary.main', bgcolor: 'brand.tint' } : { borderColor: 'divider' }),
            }}
          >
            <Box sx={{ flex: '0 0 24px', fontWeight: 700, color: 'primary.main' }}>{format.number(place + 1)}</Box>
            <Box id={`${id}-${option}`} sx={{ flex: 1, minWidth: 0, py: 1 }}>
              <RichText format={question.format} isInline>
                {question.options[option] ?? ''}
              </RichText>
            </Box>
            {MOVES.map(({ step, icon: Icon, label }) => (
              // A button that reaches the end stays enabled, or the keyboard's focus would be dropped.
              <IconButton
                key={step}
                id={`${id}-${option}-${step}`}
                aria-label={t(label)}
                aria-labelledby={`${id}-${option}-${step} ${id}-${option}`}
                aria-disabled={!(place + step in order)}
                disabled={isLocked}
                onClick={() => move(option, place + step)}
                sx={{ width: 44, height: 44, '&[aria-disabled=true]': { opacity: 0.3, cursor: 'default' } }}
              >
                <Icon size={20} />
              </IconButton>
            ))}
          </Stack>
        ))}
      </Stack>
      <Stack direction="row" sx={{ alignItems: 'center', justifyContent: 'space-between', flexWrap: 'wrap' }}>
        <FormControlLabel
          label={t(text.keepOrder)}
          disabled={isLocked}
          control={<Checkbox checked={isAnswered} onChange={(_event, isOn) => onChange(isOn ? order : null)} />}
        />
        <Typography role="status" variant="body2" color="textSecondary">
          {isAnswered && movedTo !== null && t(text.moved, { place: movedTo + 1, total: order.length })}
        </Typography>
      </Stack>
    </Stack>
  );
}
