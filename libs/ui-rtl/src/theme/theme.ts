import type { Appearance } from '@mirqat/domain';
import { createTheme, type PaletteOptions, type Theme } from '@mui/material/styles';
import { components, RADIUS } from './components';
import { paletteFor } from './palettes';

function build(direction: 'rtl' | 'ltr', appearance: Appearance, brandColor: string): Theme {
  const schemeFor = (device: 'light' | 'dark'): { palette: PaletteOptions } => ({
    palette: paletteFor(appearance === 'system' ? device : appearance, brandColor),
  });
  return createTheme({
    direction,
    // CSS alone follows the device, so no script runs before the first paint. A choice fills both schemes with one palette.
    cssVariables: { colorSchemeSelector: 'media' },
    colorSchemes: { light: schemeFor('light'), dark: schemeFor('dark') },
    shape: { borderRadius: RADIUS },
    // A font other than Roboto also drops MUI's letter spacing, which would break Arabic joins.
    typography: {
      fontFamily: '"IBM Plex Sans Arabic", "Naskh stand-in", "Noto stand-in", "DejaVu stand-in", system-ui, sans-serif',
      h1: { fontSize: 'clamp(1.625rem, 1.35rem + 1.1vw, 2.125rem)', fontWeight: 700, lineHeight: 1.45 },
      h2: { fontSize: '1.3125rem', fontWeight: 700, lineHeight: 1.5 },
      h3: { fontSize: '1.0625rem', fontWeight: 700, lineHeight: 1.6 },
      subtitle1: { fontSize: '1rem', fontWeight: 500, lineHeight: 1.6 },
      body1: { fontSize: '1rem', lineHeight: 1.75 },
      body2: { fontSize: '0.875rem', lineHeight: 1.7 },
      button: { fontSize: '0.9375rem', fontWeight: 500, textTransform: 'none' },
    },
    components,
  });
}

const themes: Partial<Record<string, Theme>> = {};

export function themeFor(direction: 'rtl' | 'ltr', appearance: Appearance, brandColor: string): Theme {
  return (themes[`${direction} ${appearance} ${brandColor}`] ??= build(direction, appearance, brandColor));
}
