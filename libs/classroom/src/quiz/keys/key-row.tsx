import { useLocale } from '@mirqat/ui-rtl';
import { Box, Stack, Typography } from '@mui/material';
import { Check, Circle, CircleDot, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { text } from './text';

export function KeyList({ label, children }: { label?: string; children: ReactNode }): ReactNode {
  return (
    <div>
      {label && (
        <Typography variant="body2" color="textSecondary" sx={{ mb: 0.5 }}>
          {label}
        </Typography>
      )}
      <Stack component="ul" aria-label={label} spacing={1} sx={{ m: 0, p: 0, listStyle: 'none' }}>
        {children}
      </Stack>
    </div>
  );
}

interface Props {
  /** Null where it is neither, or the key is not known. */
  isRight: boolean | null;
  isGiven: boolean;
  note?: string | false;
  children: ReactNode;
}

export function KeyRow({ isRight, isGiven, note, children }: Props): ReactNode {
  const { t } = useLocale();
  const tone = isRight === null ? null : isRight ? 'success' : 'error';
  const Icon = isRight === null ? (isGiven ? CircleDot : Circle) : isRight ? Check : X;
  return (
    <Stack
      component="li"
      direction="row"
      spacing={1.5}
      sx={{
        alignItems: 'center',
        px: 1.5,
        py: 1,
        border: 1,
        borderRadius: 1,
        borderColor: isGiven ? `${tone ?? 'primary'}.main` : 'divider',
        bgcolor: tone && `wash.${tone}`,
        '& > svg': { flexShrink: 0, color: tone ? `${tone}.main` : 'brand.outline' },
      }}
    >
      <Icon size={18} {...(tone && { role: 'img', 'aria-label': t(isRight ? text.correct : text.wrong) })} />
      <Box sx={{ flex: 1, minWidth: 0 }}>{children}</Box>
      {note && (
        <Typography variant="body2" color="textSecondary">
          {note}
        </Typography>
      )}
    </Stack>
  );
}
