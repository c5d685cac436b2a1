import { drawIcon, pictogramsOf } from './pictograms';
import { AMBER, SAND, type Palette } from './palettes';

export const WIDTH = 960;
export const HEIGHT = 540;

export function at(x: number, y: number, markup: string): string {
  return `<g transform="translate(${x} ${y})">${markup}</g>`;
}

/** The outline of two overlapped squares, centred on the origin. */
export function star(radius: number, attributes: string): string {
  const notch = (radius * Math.SQRT1_2) / Math.cos(Math.PI / 8);
  const points = Array.from({ length: 16 }, (_, index) => {
    const distance = index % 2 ? notch : radius;
    const angle = (index * Math.PI) / 8;
    return `${(distance * Math.cos(angle)).toFixed(2)},${(distance * Math.sin(angle)).toFixed(2)}`;
  });
  return `<polygon points="${points.join(' ')}" stroke-linejoin="round" ${attributes}/>`;
}

/** Four steps that rise to the left, the way Arabic is read. Each is translucent, so overlaps shade it. */
export function staircase(tread: number, rise: number, color: string, opacity: number): string {
  return [1, 2, 3, 4]
    .map((step) => {
      const size = `width="${tread * (5 - step) + 20}" height="${rise * step + 20}"`;
      return `<rect x="-20" y="${HEIGHT - rise * step}" ${size} rx="14" fill="${color}" opacity="${opacity}"/>`;
    })
    .join('');
}

/** The course's pictogram on a star, centred on the origin. */
export function medallion(slug: string, palette: Palette, onLight: boolean): string {
  const [icon] = pictogramsOf(slug);
  const face = onLight ? palette.deep : SAND;
  return [
    at(0, 12, star(182, `fill="#000" stroke="#000" stroke-width="16" opacity=".14"`)),
    star(182, `fill="${face}" stroke="${face}" stroke-width="16"`),
    star(167, `fill="none" stroke="${AMBER}" stroke-width="3"`),
    `<circle r="113" fill="${onLight ? palette.main : palette.pale}" opacity="${onLight ? 0.45 : 1}"/>`,
    drawIcon(icon, 146, onLight ? SAND : palette.deep, 1.5),
  ].join('');
}

export function canvas(markup: string): string {
  return `<svg width="${WIDTH}" height="${HEIGHT}" style="position:fixed;inset:0">${markup}</svg>`;
}
