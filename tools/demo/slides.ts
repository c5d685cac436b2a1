import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Course } from './content';
import { at, canvas, medallion, staircase, star } from './motif';
import { AMBER, INK, paletteOf, SAND } from './palettes';

const require = createRequire(import.meta.url);

/** Inlined, because a page made from a string may not read local files. */
function fontFace(subset: string, weight: number): string {
  const file = `@fontsource/ibm-plex-sans-arabic/files/ibm-plex-sans-arabic-${subset}-${weight}-normal.woff2`;
  const data = readFileSync(require.resolve(file), 'base64');
  return `@font-face { font-family: plex-${subset}; font-weight: ${weight}; src: url(data:font/woff2;base64,${data}) }`;
}

export const STYLE = `<style>
  ${['arabic', 'latin'].flatMap((subset) => [400, 600].map((weight) => fontFace(subset, weight))).join('')}
  body { font-family: plex-latin, plex-arabic }
  main, aside { position: fixed; direction: rtl }
  main { inset: 96px 72px 110px 390px; display: grid; align-content: center; gap: 22px }
  aside { top: 44px; right: 72px; padding: 4px 18px 6px; border-radius: 12px; font-size: 20px; font-weight: 600;
    background: ${AMBER}; color: ${INK} }
  h1, h2, p { margin: 0; font-weight: 600; line-height: 1.5; text-wrap: balance }
  h1 { font-size: 52px; color: ${SAND} }
  h2 { font-size: 38px }
  p { display: flex; gap: 14px; font-size: 26px; font-weight: 400; color: ${INK} }
  p svg { flex: none; margin-top: 8px }
</style>`;

function escapeHtml(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
}

/** The title, then the objectives appearing one by one: a slide that changes little costs few bytes. */
export function slidesHtml(course: Course): string[] {
  const palette = paletteOf(course.category);
  const slide = (onLight: boolean, text: string): string => {
    const art = canvas(`
      <rect width="100%" height="100%" fill="${onLight ? SAND : palette.deep}"/>
      ${staircase(120, 36, palette.soft, 0.22)}
      ${at(200, 226, `<g transform="scale(.72)">${medallion(course.slug, palette, onLight)}</g>`)}`);
    return `${STYLE}${art}<aside>مقطع تجريبي</aside><main lang="ar">${text}</main>`;
  };
  const bullet = `<svg width="24" height="24">${at(12, 12, star(12, `fill="${AMBER}"`))}</svg>`;
  const objectives = (last: number): string =>
    course.objectives
      .map((text, index) => `<p style="opacity:${index <= last ? 1 : 0}">${bullet}${escapeHtml(text)}</p>`)
      .join('');

  return [
    slide(false, `<h1>${escapeHtml(course.titleAr)}</h1>`),
    ...course.objectives.map((_, last) =>
      slide(true, `<h2 style="color:${palette.deep}">ماذا ستتعلم؟</h2>${objectives(last)}`),
    ),
  ];
}
