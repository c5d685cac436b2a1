export const AMBER = '#F2A93B';
export const SAND = '#FAF7F0';
export const INK = '#17211F';

/** One hue, from dark to light. */
export interface Palette {
  deep: string;
  main: string;
  soft: string;
  pale: string;
}

const PALETTES: Record<string, Palette> = {
  programming: { deep: '#0A4745', main: '#14807A', soft: '#7CC4B8', pale: '#DAEEE7' },
  design: { deep: '#4A2447', main: '#8A4A7C', soft: '#D2A0C0', pale: '#F4E3EB' },
  marketing: { deep: '#7A2E20', main: '#C2583A', soft: '#EDA888', pale: '#FBE7D8' },
  business: { deep: '#15324F', main: '#2D6492', soft: '#92B9D8', pale: '#DFEBF3' },
  languages: { deep: '#33461F', main: '#62803A', soft: '#B3C784', pale: '#ECF0D8' },
  'test-preparation': { deep: '#5A3A0C', main: '#A8701A', soft: '#E2BC76', pale: '#F9EDD3' },
  data: { deep: '#272A5C', main: '#5257A6', soft: '#A8ABE0', pale: '#E6E6F6' },
};

export function paletteOf(category: string): Palette {
  const palette = PALETTES[category];
  if (!palette) throw new Error(`Add a palette for "${category}" to tools/demo/palettes.ts`);
  return palette;
}
