import { INK, paletteOf } from './palettes';

export const FIGURE_SIZE = { width: 360, height: 240 };

const { soft, pale } = paletteOf('programming');

const label = (x: number, y: number, text: string): string =>
  `<text x="${x}" y="${y}" fill="${INK}" stroke="none" font-size="22" text-anchor="middle" direction="rtl">${text}</text>`;

const DRAWINGS = {
  'right-triangle': `<path d="M300 200V20L60 200Z" fill="${pale}"/><path d="M300 182H282V200" fill="none"/>
    ${label(320, 118, '٦')}${label(180, 228, '٨')}${label(160, 100, 'س')}`,
  'triangle-angles': `<path d="M50 215H310L204 31Z" fill="${pale}"/>
    ${label(98, 204, '٥٠°')}${label(268, 204, '٦٠°')}${label(200, 76, 'س')}`,
  'circle-in-square': `<path d="M85 12H275V202H85Z" fill="${soft}"/><circle cx="180" cy="107" r="95" fill="white"/>
    ${label(180, 230, '١٠ م')}`,
};

/** The aptitude course's geometry figures as SVG, by name. */
export const FIGURES = Object.entries(DRAWINGS).map(([name, drawing]) => ({
  name,
  svg: `<svg width="${FIGURE_SIZE.width}" height="${FIGURE_SIZE.height}" stroke="${INK}" stroke-width="2" stroke-linejoin="round">${drawing}</svg>`,
}));
