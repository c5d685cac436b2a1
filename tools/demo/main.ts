import { existsSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import { loadCourses } from './content';
import { coverHtml } from './cover';
import { encodeClip, encodeCover } from './encode';
import { FIGURE_SIZE, FIGURES } from './figures';
import { encodeTones, WORKSHEET } from './intonation';
import { HEIGHT, WIDTH } from './motif';
import { slidesHtml, STYLE } from './slides';

/** Undefined leaves Playwright to use its own download. */
function findChromium(): string | undefined {
  return (process.env['PATH'] ?? '')
    .split(delimiter)
    .map((folder) => join(folder, 'chromium'))
    .find(existsSync);
}

async function capture(page: Page, html: string, path: string): Promise<string> {
  await page.setContent(`<!doctype html>${html}`);
  await page.evaluate('document.fonts.ready');
  await page.screenshot({ path });
  return path;
}

const [contentPath, outDir, ...slugs] = process.argv.slice(3);
if (!contentPath || !outDir) {
  throw new Error('Usage: node tools/scripts/run-ts.mjs tools/demo/main.ts CONTENT_INDEX OUT_DIR [SLUG...]');
}

const courses = await loadCourses(contentPath);
const unknown = slugs.filter((slug) => !courses.some((course) => course.slug === slug));
if (unknown.length) throw new Error(`No such course: ${unknown.join(', ')}`);
for (const folder of ['covers', 'clips', 'figures', 'intonation']) mkdirSync(join(outDir, folder), { recursive: true });

// Subpixel text would leave coloured fringes in the video, and hinting spaces Arabic letters unevenly.
const browser = await chromium.launch({
  executablePath: findChromium(),
  args: ['--disable-lcd-text', '--font-render-hinting=none'],
});
const scratch = mkdtempSync(join(tmpdir(), 'mirqat-demo-'));
try {
  const page = await browser.newPage({ viewport: { width: WIDTH, height: HEIGHT } });
  for (const [position, course] of courses.entries()) {
    if (slugs.length && !slugs.includes(course.slug)) continue;
    const cover = await capture(page, coverHtml(course, position), join(scratch, 'cover.png'));
    encodeCover(cover, join(outDir, 'covers', `${course.slug}.jpg`));

    const slides: string[] = [];
    for (const html of slidesHtml(course))
      slides.push(await capture(page, html, join(scratch, `${slides.length}.png`)));
    encodeClip(slides, join(outDir, 'clips', `${course.slug}.mp4`));
    process.stdout.write(`${course.slug}\n`);
  }
  await page.setViewportSize(FIGURE_SIZE);
  for (const { name, svg } of FIGURES)
    await capture(
      page,
      `${STYLE}<body style="margin: 0; overflow: hidden">${svg}`,
      join(outDir, 'figures', `${name}.png`),
    );
  await page.setContent(`<!doctype html>${WORKSHEET}`);
  await page.evaluate('document.fonts.ready');
  await page.pdf({ path: join(outDir, 'intonation/demo-worksheet.pdf'), format: 'A5' });
  encodeTones(join(outDir, 'intonation/demo-tones.m4a'));
} finally {
  await browser.close();
  rmSync(scratch, { recursive: true });
}
