import type { TEXT_COLOURS } from '../syntax';

export type TextColour = (typeof TEXT_COLOURS)[number];

/** For pages that have none of our styles. Each can be read on white. */
export const COLOUR_CODES: Record<TextColour, string> = {
  red: '#c62828',
  green: '#2e7d32',
  blue: '#1565c0',
  orange: '#b45f06',
  purple: '#7b1fa2',
};

const NAMES: [RegExp, TextColour][] = [
  [/purple|violet|magenta|fuchsia|indigo|orchid|plum/, 'purple'],
  [/red$|maroon|crimson|firebrick|tomato|pink|salmon/, 'red'],
  [/green|lime|olive|teal/, 'green'],
  [/blue|navy|cyan|aqua|turquoise/, 'blue'],
  [/orange|gold|yellow|brown|chocolate|coral|sienna/, 'orange'],
];

/** Where each colour ends on the wheel, in degrees. */
const HUES: [number, TextColour][] = [
  [15, 'red'],
  [68, 'orange'],
  [180, 'green'],
  [255, 'blue'],
  [325, 'purple'],
  [360, 'red'],
];

/** Sites set their ordinary text in greys with a tint, whose channels differ by less than this. */
const LEAST_CHROMA = 48;

function channelsOf(css: string): number[] | null {
  const hex = /^#?([\da-f]{3}|[\da-f]{6})(?:[\da-f]{2})?$/.exec(css)?.[1];
  if (hex)
    return (hex.length === 3 ? hex.replace(/./g, '$&$&') : hex)
      .split(/(?<=^(?:..)+)/)
      .map((pair) => parseInt(pair, 16));
  return css.startsWith('rgb') ? (css.match(/[\d.]+/g)?.map(Number) ?? null) : null;
}

function hueOf(css: string): number | null {
  if (css.startsWith('hsl')) {
    const [hue = 0, saturation = 0, lightness = 0] = css.match(/[\d.]+/g)?.map(Number) ?? [];
    return 2.55 * saturation * (1 - Math.abs(lightness / 50 - 1)) < LEAST_CHROMA ? null : hue % 360;
  }
  const [red = 0, green = 0, blue = 0] = channelsOf(css) ?? [];
  if (Math.max(red, green, blue) - Math.min(red, green, blue) < LEAST_CHROMA) return null;
  return ((Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180) / Math.PI + 360) % 360;
}

/** The nearest of our colours to one in CSS. Null for black, white and grey. */
export function nearestColour(typed: string): TextColour | null {
  const css = typed.trim().toLowerCase();
  const hue = hueOf(css);
  if (hue !== null) return HUES.find(([end]) => hue <= end)?.[1] ?? null;
  return /^[a-z]+$/.test(css) ? (NAMES.find(([name]) => name.test(css))?.[1] ?? null) : null;
}
