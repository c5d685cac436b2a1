import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { PASSWORD, WORKSPACE } from './launch';
import { DESKTOP, PHONE } from './test';

export const demoAsset = (path) => join(WORKSPACE, 'apps/api/assets/demo', path);

export const press = (scope, name) => scope.getByRole('button', { name, exact: true }).click();
export const follow = (scope, name) => scope.getByRole('link', { name, exact: true }).first().click();
export const heading = (page) => page.getByRole('heading', { level: 1 });

/** An input or an editor by its label, which may go on to say that it is optional. */
export const field = (scope, label) =>
  scope
    .getByLabel(new RegExp(`^${label}\\s*(\\(.*\\))?$`))
    .and(scope.locator('input, textarea, select, [role=textbox]'));

export async function fill(scope, values) {
  for (const [label, value] of Object.entries(values)) await field(scope, label).fill(value);
}

/** Switches an editor to its source, where what is filled in is read as Markdown. */
export async function showMarkdown(page, label) {
  await field(page, label).focus();
  await press(page.locator('[data-size]:focus-within'), 'أدوات أخرى');
  await page.getByRole('menuitem', { name: 'اعرض نص Markdown' }).click();
}

export async function signIn(page, username) {
  await fill(page, { 'اسم المستخدم أو البريد الإلكتروني': username, 'كلمة المرور': PASSWORD });
  await press(page, 'دخول');
  await expect(page.getByRole('button', { name: 'قائمة الحساب' })).toBeVisible();
}

/** From the sign-in page. Gives the new account's e-mail address. */
export async function register(page, firstName) {
  const username = `u${randomBytes(4).toString('hex')}`;
  const email = `${username}@example.com`;
  await page.getByRole('tab', { name: 'إنشاء حساب' }).click();
  await fill(page, {
    'الاسم الأول': firstName,
    'الاسم الأخير': 'المثال',
    'اسم المستخدم': username,
    'البريد الإلكتروني': email,
    'كلمة المرور': PASSWORD,
    'تأكيد كلمة المرور': PASSWORD,
  });
  await checkScreen(page, 'register');
  await press(page, 'أنشئ حسابي');
  // The page that it returns to may open a dialog.
  await expect(page.getByRole('button', { name: 'قائمة الحساب', includeHidden: true })).toBeVisible();
  return email;
}

export async function chooseFile(scope, button, file) {
  const page = scope.page?.() ?? scope;
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(scope, button)]);
  await chooser.setFiles(file);
}

export async function payWith(page, cardNumber) {
  await fill(page, {
    'اسم حامل البطاقة': 'Sara Example',
    'رقم البطاقة': cardNumber,
    'تاريخ الانتهاء': '١٢٩٩',
    'رمز الأمان': '123',
    'رقم الجوال': '٠٥٠١٢٣٤٥٦٧',
  });
  await page.getByRole('button', { name: /^ادفع/ }).click();
}

/** The notice names the transaction, and the course's page follows by itself. */
export async function expectPaid(page) {
  await expect(page.getByRole('alert').filter({ hasText: 'تم الدفع بنجاح' })).toContainText('رقم العملية');
  await expect(page).toHaveURL(/\/course\/\d+$/);
}

export const videoTime = (page) => page.locator('video').evaluate((video) => video.currentTime);

/** Plays from a moment until the picture has really moved, then pauses. */
export async function watchFrom(page, seconds) {
  const video = page.locator('video');
  await expect.poll(() => video.evaluate((element) => element.readyState)).toBeGreaterThan(0);
  await video.evaluate((element, start) => Object.assign(element, { currentTime: start }).play(), seconds);
  await expect.poll(() => videoTime(page), { intervals: [100] }).toBeGreaterThan(seconds + 0.5);
  await video.evaluate((element) => element.pause());
}

/** At both widths: loaded, one h1, nothing to scroll sideways, no broken text. SCREENSHOTS names a folder to save to. */
export async function checkScreen(page, name) {
  const original = page.viewportSize();
  await expect(page.locator('.MuiSkeleton-root')).toHaveCount(0);
  await expect(page.locator('h1')).toHaveCount(1);
  await expect(page.locator('body')).not.toContainText(/undefined|NaN|\[object |Invalid Date|\{\{/, {
    useInnerText: true,
  });
  for (const viewport of [DESKTOP, PHONE]) {
    await page.setViewportSize(viewport);
    await expect
      .poll(() => page.evaluate(() => document.documentElement.scrollWidth - innerWidth), {
        message: `${name} fits ${viewport.width}`,
      })
      .toBeLessThanOrEqual(0);
    if (process.env.SCREENSHOTS) {
      await page.waitForTimeout(400);
      await page.screenshot({
        path: join(process.env.SCREENSHOTS, `${name}-${viewport.width}.png`),
        fullPage: true,
        animations: 'disabled',
      });
    }
  }
  await page.setViewportSize(original);
}

/** An element's letters and signs as they stand on the screen, once it is kept to one line. */
export const charactersFromTheLeft = (locator) =>
  locator.evaluate((element) => {
    element.style.whiteSpace = 'nowrap';
    const [walker, range, placed] = [document.createTreeWalker(element, NodeFilter.SHOW_TEXT), new Range(), []];
    while (walker.nextNode())
      for (const { 0: character, index } of walker.currentNode.data.matchAll(/[^\s\p{Cf}]/gu)) {
        range.setStart(walker.currentNode, index);
        range.setEnd(walker.currentNode, index + 1);
        const { left, right } = range.getBoundingClientRect();
        placed.push({ character, middle: (left + right) / 2 });
      }
    return placed
      .sort((one, other) => one.middle - other.middle)
      .map(({ character }) => character)
      .join('');
  });
