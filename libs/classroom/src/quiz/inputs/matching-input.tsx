import { indexesOf, UNMATCHED } from '@mirqat/domain';
import { RichText, useLocale } from '@mirqat/ui-rtl';
import { Box, IconButton, Stack, styled, Typography } from '@mui/material';
import { X } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import type { QuestionInputProps } from './input-props';
import { text } from './text';

const Letter = styled('label')(({ theme: { vars } }) => ({
  position: 'relative',
  display: 'grid',
  placeItems: 'center',
  width: 44,
  height: 44,
  border: `1px solid ${vars.palette.brand.outline}`,
  borderRadius: '50%',
  fontWeight: 500,
  input: { position: 'absolute', inset: 0, width: '100%', height: '100%', margin: 0, opacity: 0, cursor: 'pointer' },
  '&:has(:checked)': { background: vars.palette.primary.main, color: vars.palette.primary.contrastText },
  '&:has(:focus-visible)': { outline: `2px solid ${vars.palette.primary.main}`, outlineOffset: 2 },
  '&:has(:disabled:not(:checked))': { color: vars.palette.text.disabled },
}));

/** A menu cannot hold a formula or a picture, so the options are listed once and each prompt takes a letter. */
export function MatchingInput({ question, answer, onChange, isLocked, labelledBy }: QuestionInputProps): ReactNode {
  const { t } = useLocale();
  const id = useId();
  const { format, options, prompts } = question;
  const letters = t(text.letters).split(' ');
  const matches = prompts.map((_prompt, place) => indexesOf(answer)[place] ?? UNMATCHED);

  function match(place: number, option: number): void {
    const next = matches.map((old, index) => (index === place ? option : old));
    onChange(next.some((one) => one !== UNMATCHED) ? next : null);
  }

  return (
    <Stack role="group" aria-labelledby={labelledBy} spacing={1}>
      <Typography variant="body2" color="textSecondary">
        {t(text.match)}
      </Typography>
      <Stack
        component="ul"
        aria-label={t(text.options)}
        spacing={0.5}
        sx={{ m: 0, px: 2, py: 1.5, listStyle: 'none', borderRadius: 1, bgcolor: 'wash.neutral' }}
      >
        {options.map((option, index) => (
          <Stack key={index} id={`${id}-option-${index}`} component="li" direction="row" sx={{ alignItems: 'center' }}>
            <Box sx={{ flex: '0 0 32px', fontWeight: 700, color: 'primary.main' }}>{letters[index]}</Box>
            <Box sx={{ minWidth: 0 }}>
              <RichText format={format} isInline>
                {option}
              </RichText>
            </Box>
          </Stack>
        ))}
      </Stack>
      {prompts.map((prompt, place) => {
        const promptId = `${id}-prompt-${place}`;
        const matched = options[matches[place] ?? UNMATCHED];
        return (
          <Stack key={place} spacing={1} sx={{ p: 1.5, border: 1, borderRadius: 1, borderColor: 'divider' }}>
            <Box id={promptId} sx={{ fontWeight: 500 }}>
              <RichText format={format} isInline>
                {prompt}
              </RichText>
            </Box>
            <Stack role="radiogroup" aria-labelledby={promptId} direction="row" sx={{ flexWrap: 'wrap', gap: 1 }}>
              {options.map((_option, index) => (
                <Letter key={index}>
                  <input
                    type="radio"
                    name={promptId}
                    aria-labelledby={`${id}-option-${index}`}
                    checked={matches[place] === index}
                    disabled={isLocked}
                    onChange={() => match(place, index)}
                  />
                  <span aria-hidden>{letters[index]}</span>
                </Letter>
              ))}
            </Stack>
            {matched !== undefined && (
              <Stack direction="row" sx={{ alignItems: 'center', pl: 1.5, borderRadius: 1, bgcolor: 'brand.tint' }}>
                <Box sx={{ flex: 1, minWidth: 0, py: 0.5 }}>
                  <RichText format={format} isInline>
                    {matched}
                  </RichText>
                </Box>
                <IconButton
                  aria-label={t(text.unmatch)}
                  aria-describedby={promptId}
                  disabled={isLocked}
                  onClick={() => {
                    match(place, UNMATCHED);
                    document.getElementsByName(promptId)[0]?.focus();
                  }}
                >
                  <X size={18} />
                </IconButton>
              </Stack>
            )}
          </Stack>
        );
      })}
    </Stack>
  );
}
