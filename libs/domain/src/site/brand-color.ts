export const DEFAULT_BRAND_COLOR = '#0B5D5A';

const [BLACK, WHITE] = ['#000000', '#FFFFFF'];
/** The lightest ground of the dark theme that the brand does not colour. */
const DARK_PAPER = '#152322';
const STEP = 0.02;

const channelsOf = (color: string): number[] => [1, 3, 5].map((at) => parseInt(color.slice(at, at + 2), 16));

function mix(color: string, other: string, share: number): string {
  const target = channelsOf(other);
  const mixed = channelsOf(color).map((value, index) => Math.round(value + ((target[index] ?? 0) - value) * share));
  return `#${mixed.map((value) => value.toString(16).padStart(2, '0')).join('')}`.toUpperCase();
}

function luminance(color: string): number {
  const [red = 0, green = 0, blue = 0] = channelsOf(color).map((value) =>
    value <= 10 ? value / 255 / 12.92 : ((value / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** As WCAG defines it, from 1 to 21. */
function contrast(first: string, second: string): number {
  const levels = [luminance(first) + 0.05, luminance(second) + 0.05];
  return Math.max(...levels) / Math.min(...levels);
}

/** The colour, moved towards black or white only as far as it must go to stand out from every ground. */
function standingOut(color: string, towards: string, grounds: string[], ratio: number): string {
  for (let share = 0; share < 1; share += STEP) {
    const shade = mix(color, towards, share);
    if (grounds.every((ground) => contrast(shade, ground) >= ratio)) return shade;
  }
  return towards;
}

export interface BrandShades {
  /** Links and buttons, and the same under the pointer. */
  main: string;
  pressed: string;
  soft: string;
  /** A deep ground for light text, and the quieter text on it. */
  surface: string;
  onSurfaceMuted: string;
  /** A wash behind ordinary text. */
  tint: string;
}

/** Any `#RRGGBB` as shades that keep text at WCAG AA contrast, so that an admin cannot choose an unreadable site. */
export function brandShades(color: string, scheme: 'light' | 'dark' = 'light'): BrandShades {
  const deep = (ratio: number): string => standingOut(color, BLACK, [WHITE], ratio);
  const onSurfaceMuted = mix(color, WHITE, 0.8);
  if (scheme === 'light') {
    const tint = mix(deep(4.5), WHITE, 0.9);
    const main = standingOut(color, BLACK, [tint], 4.7);
    return {
      main,
      pressed: mix(main, BLACK, 0.2),
      soft: mix(main, WHITE, 0.2),
      surface: deep(10),
      onSurfaceMuted,
      tint,
    };
  }
  const tint = deep(13);
  const main = standingOut(color, WHITE, [tint, DARK_PAPER], 6);
  return { main, pressed: mix(main, WHITE, 0.2), soft: mix(main, WHITE, 0.4), surface: tint, onSurfaceMuted, tint };
}
