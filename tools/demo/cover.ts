import type { LucideIcon } from 'lucide-react';
import type { Course } from './content';
import { at, canvas, medallion, staircase, star } from './motif';
import { AMBER, paletteOf, SAND } from './palettes';
import { drawIcon, pictogramsOf } from './pictograms';

const TREAD = 216;
const RISE = 62;

function tile(icon: LucideIcon, fill: string, color: string): string {
  const shape = 'x="-48" width="96" height="96" rx="22"';
  const shadow = `<rect ${shape} y="-41" opacity=".14"/>`;
  return `${shadow}<rect ${shape} y="-48" fill="${fill}"/>${drawIcon(icon, 52, color, 1.75)}`;
}

function lattice(color: string): string {
  const cell = at(60, 60, star(60, `fill="none" stroke="${color}" stroke-width="2"`));
  return `<pattern id="cell" y="22" width="120" height="120" patternUnits="userSpaceOnUse">${cell}</pattern>
    <rect width="100%" height="100%" fill="url(#cell)"/>`;
}

function ripples(color: string): string {
  const rings = [240, 300, 360, 420, 480].map((radius) =>
    star(radius, `fill="none" stroke="${color}" stroke-width="2"`),
  );
  return at(480, 262, rings.join(''));
}

/** `position` picks the ground and the pattern, so that neighbours in a category differ. */
export function coverHtml(course: Course, position: number): string {
  const palette = paletteOf(course.category);
  const [, first, second] = pictogramsOf(course.slug);
  const ground = [palette.deep, palette.pale, palette.main][position % 3] ?? palette.deep;
  const onLight = ground === palette.pale;
  const line = onLight ? palette.main : palette.soft;
  const pattern = position % 2 ? ripples(line) : lattice(line);

  // The pattern fades out before the top corners, where a card puts its badges.
  return canvas(`
    <rect width="100%" height="100%" fill="${ground}"/>
    <radialGradient id="fade" cy=".62" r=".62"><stop offset=".35" stop-color="#fff"/><stop offset="1"/></radialGradient>
    <mask id="calm"><rect width="100%" height="100%" fill="url(#fade)"/></mask>
    <g mask="url(#calm)" opacity=".42">${pattern}</g>
    ${staircase(TREAD, RISE, ground, 1)}
    ${staircase(TREAD, RISE, line, onLight ? 0.26 : 0.2)}
    ${at(480, 262, medallion(course.slug, palette, onLight))}
    ${at(140, 226, tile(first, AMBER, palette.deep))}
    ${at(776, 412, tile(second, onLight ? SAND : palette.pale, palette.deep))}
    ${at(800, 232, star(17, `fill="${AMBER}"`))}
    ${at(846, 282, star(9, `fill="${line}"`))}`);
}
