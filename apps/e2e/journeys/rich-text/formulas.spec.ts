import { expect } from '@playwright/test';
import { call, signInAs } from '../../support/api';
import { checkScreen } from '../../support/steps';
import { test } from '../../support/test';

const TEXT = String.raw`إذا كان $س < ١٢٥$ وكان $x < 125$ فالسعر 5$ أو 10$.

$$
${Array(20).fill('ص').join(' + ')} = \sqrt{٤}
$$`;

/** A formula's symbols as they stand on the screen from the left, and those of them that are drawn mirrored. */
const asDrawn = (formula) =>
  formula.evaluate((math) => {
    const isMirrored = (element) =>
      element !== null &&
      new DOMMatrix(getComputedStyle(element).transform).a < 0 !== isMirrored(element.parentElement);
    const symbols = [...math.querySelectorAll('mi, mn, mo, mtext')].sort(
      (a, b) => a.getBoundingClientRect().left - b.getBoundingClientRect().left,
    );
    const textsOf = (elements) => elements.map(({ textContent }) => textContent);
    return { fromTheLeft: textsOf(symbols), mirrored: textsOf(symbols.filter(isMirrored)) };
  });

test('Arabic and Latin formulas run their own ways, and load only where they are used', async ({
  site,
  openBrowser,
}) => {
  const admin = await openBrowser(site.admin);
  await signInAs(admin, 'admin');
  const slug = `maths-${crypto.randomUUID().slice(0, 8)}`;
  const content = { type: 'page', status: 'published', slug, titleAr: 'معادلات', contentAr: TEXT };
  await call(admin, 'POST', '/api/admin/content', content);

  const page = await openBrowser(site.storefront);
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  await page.goto('/terms');
  await expect(page.getByRole('link', { name: 'تسجيل الدخول' })).toBeVisible();
  expect(fetched.join()).not.toMatch(/typeset|noto-sans-math|highlight/);

  expect(await (await page.goto(`/pages/${slug}`)).text()).toContain('<msqrt>');
  await expect(page.getByRole('link', { name: 'تسجيل الدخول' })).toBeVisible();
  const formulas = page.locator('math');
  await expect(formulas).toHaveCount(3);
  expect(await asDrawn(formulas.nth(0))).toEqual({ fromTheLeft: ['١٢٥', '<', 'س'], mirrored: ['<'] });
  expect(await asDrawn(formulas.nth(1))).toEqual({ fromTheLeft: ['x', '<', '125'], mirrored: [] });
  expect((await formulas.nth(0).boundingBox()).x).toBeGreaterThan((await formulas.nth(1).boundingBox()).x);
  const loadedFonts = () => [...document.fonts].flatMap(({ family, status }) => (status === 'loaded' ? [family] : []));
  await expect.poll(() => page.evaluate(loadedFonts)).toContain('Noto Sans Math');
  await checkScreen(page, 'formulas');

  await page.setViewportSize({ width: 360, height: 700 });
  const long = page.locator('[data-display][tabindex="0"]');
  await expect(long.locator('mtext').first()).toBeInViewport();
  await long.press('ArrowLeft');
  await expect.poll(() => long.evaluate(({ scrollLeft }) => scrollLeft)).toBeLessThan(0);
});
