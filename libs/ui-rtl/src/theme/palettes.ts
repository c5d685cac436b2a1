import { brandShades, DEFAULT_BRAND_COLOR } from '@mirqat/domain';
import type { PaletteOptions } from '@mui/material/styles';

interface BrandColors {
  /** The deep teal behind heroes and sidebars, with the text that goes on it. */
  surface: string;
  onSurface: string;
  onSurfaceMuted: string;
  onSurfaceLine: string;
  /** A wash of teal behind icons and selected things. */
  tint: string;
  /** The border of a field, strong enough to find. */
  outline: string;
}

type Tones = Record<'neutral' | 'success' | 'warning' | 'error', string>;
type Inks = Record<'red' | 'green' | 'blue' | 'orange' | 'purple', string>;

declare module '@mui/material/styles' {
  interface Palette {
    brand: BrandColors;
    /** The pale ground behind a status. */
    wash: Tones;
    /** The colours that a writer may give to words, which also colour code. */
    ink: Inks;
  }
  interface PaletteOptions {
    brand?: BrandColors;
    wash?: Tones;
    ink?: Inks;
  }
}

const onBrand = { onSurface: '#FAF7F0', onSurfaceMuted: '#BFDAD6', onSurfaceLine: 'rgba(250, 247, 240, 0.14)' };
/** The one thing to press next. */
const amber = { main: '#F2A93B', dark: '#E0941F', light: '#F7C577', contrastText: '#14201F' };

export const LIGHT = {
  primary: { main: '#0B5D5A', dark: '#084744', light: '#3C8581', contrastText: '#FFFFFF' },
  secondary: amber,
  success: { main: '#1B6B3A' },
  warning: { main: '#8A5200' },
  error: { main: '#B3261E' },
  info: { main: '#0B5D5A' },
  background: { default: '#FAF7F0', paper: '#FFFFFF' },
  text: { primary: '#14201F', secondary: '#53615E' },
  divider: '#E7E1D3',
  brand: { ...onBrand, surface: '#0A4745', tint: '#E4F0EE', outline: '#87928E' },
  wash: { neutral: '#F0EDE4', success: '#E3F3E8', warning: '#FCF0DA', error: '#FBE9E7' },
  ink: { red: '#C4161C', green: '#0F7426', blue: '#1558D0', orange: '#A34D00', purple: '#8330C2' },
} satisfies PaletteOptions;

export const DARK = {
  primary: { main: '#62C9C0', dark: '#84D8D0', light: '#9FE2DC', contrastText: '#06201F' },
  secondary: amber,
  success: { main: '#7DD69B' },
  warning: { main: '#F3C271' },
  error: { main: '#FFA39A' },
  info: { main: '#62C9C0' },
  background: { default: '#0D1716', paper: '#152322' },
  text: { primary: '#ECF2F0', secondary: '#A6B6B2' },
  divider: '#293B39',
  brand: { ...onBrand, surface: '#0A3634', tint: '#183533', outline: '#6C807C' },
  wash: { neutral: '#22302E', success: '#163222', warning: '#382B12', error: '#3D1D1A' },
  ink: { red: '#FF8F8F', green: '#6FDB84', blue: '#85B8FF', orange: '#FFB454', purple: '#D5A3FF' },
} satisfies PaletteOptions;

/** The palette around the site's main colour. The default colour keeps the shades that were chosen for it. */
export function paletteFor(mode: 'light' | 'dark', brandColor: string): PaletteOptions {
  const base = mode === 'light' ? LIGHT : DARK;
  if (brandColor === DEFAULT_BRAND_COLOR) return { ...base, mode };
  const { main, pressed, soft, ...grounds } = brandShades(brandColor, mode);
  return {
    ...base,
    mode,
    primary: { ...base.primary, main, dark: pressed, light: soft },
    info: { main },
    brand: { ...base.brand, ...grounds },
  };
}
