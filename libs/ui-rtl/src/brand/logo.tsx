import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { TextLink } from '../layout/links';
import { useLocale } from '../locale/locale';
import { starPath } from './motif';

/** The mark and the site's name, linking home. `caption` names the app. */
export function Logo({ to = '/', caption }: { to?: string; caption?: string }): ReactNode {
  const { siteName } = useLocale();
  return (
    <TextLink
      to={to}
      underline="none"
      sx={{ display: 'inline-flex', alignItems: 'center', gap: 1.25, minHeight: 44, color: 'inherit' }}
    >
      <Box
        component="svg"
        viewBox="0 0 40 40"
        aria-hidden
        sx={{
          width: 40,
          height: 40,
          flexShrink: 0,
          borderRadius: '10px',
          bgcolor: 'brand.surface',
          outline: 1,
          outlineColor: 'brand.onSurfaceLine',
        }}
      >
        <Box component="path" d="M32 32H8V17h8v5h8v5h8z" fill="currentColor" sx={{ color: 'brand.onSurface' }} />
        <Box component="path" d={starPath(12, 10, 4.6)} fill="currentColor" sx={{ color: 'secondary.main' }} />
      </Box>
      <span>
        <Typography component="span" sx={{ display: 'block', fontSize: '1.375rem', fontWeight: 700, lineHeight: 1.3 }}>
          {siteName}
        </Typography>
        {caption && (
          <Typography component="span" variant="body2" sx={{ display: 'block', lineHeight: 1.3, opacity: 0.85 }}>
            {caption}
          </Typography>
        )}
      </span>
    </TextLink>
  );
}
