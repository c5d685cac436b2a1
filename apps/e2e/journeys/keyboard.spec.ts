import { expect } from '@playwright/test';
import { signUp } from '../support/api';
import { activate, tabTo, typeInto } from '../support/keyboard';
import { expectPaid, field, heading, videoTime } from '../support/steps';
import { test } from '../support/test';

const COURSE = 'أساسيات Python 3';

test('a student finds a course, pays, watches, finishes a lesson and sits a quiz by keyboard alone', async ({
  site,
  openBrowser,
}) => {
  const page = await openBrowser(site.storefront, { reducedMotion: 'reduce' });
  const { keyboard } = page;
  const named = (role, name) => page.getByRole(role, { name, exact: true }).first();
  await signUp(page);

  await test.step('the first stop skips the header, and a new page takes the focus', async () => {
    await page.goto('/courses');
    await expect(named('button', 'قائمة الحساب')).toBeVisible();
    await keyboard.press('Tab');
    await expect(named('link', 'انتقل إلى مضمون الصفحة')).toBeInViewport();
    await keyboard.press('Enter');
    await expect(page.getByRole('main')).toBeFocused();
    await typeInto(page.getByRole('searchbox'), 'اساسيات python');
    await expect(page).toHaveURL(/q=.*python/);
    await expect(page.getByRole('article').nth(5)).toBeHidden();
    await activate(named('link', COURSE));
    await expect(heading(page)).toHaveText(COURSE);
    await expect(page.getByRole('main')).toBeFocused();
  });

  await test.step('a dialog gives the focus back', async () => {
    await activate(named('button', 'معاينة مجانية'));
    await expect(page.getByRole('dialog').locator('video')).toBeVisible();
    await keyboard.press('Escape');
    await expect(named('button', 'معاينة مجانية')).toBeFocused();
  });

  await test.step('they pay', async () => {
    await activate(named('link', 'اشترِ الآن'));
    await typeInto(field(page, 'اسم حامل البطاقة'), 'Sara Example');
    await typeInto(field(page, 'رقم البطاقة'), '4111111111111111');
    await typeInto(field(page, 'تاريخ الانتهاء'), '1299');
    await typeInto(field(page, 'رمز الأمان'), '123');
    await typeInto(field(page, 'رقم الجوال'), '0501234567');
    await activate(page.getByRole('button', { name: /^ادفع/ }));
    await expectPaid(page);
  });

  await test.step('they watch, and finish the lesson', async () => {
    await activate(named('link', 'ادخل إلى المحتوى'));
    await tabTo(page.locator('media-controller'));
    await keyboard.press('Space');
    await expect.poll(() => videoTime(page)).toBeGreaterThan(0);
    await keyboard.press('Space');
    await activate(named('button', 'أنهيت الدرس'));
    await expect(page.getByRole('list', { name: 'الدروس' }).getByRole('img')).toHaveCount(1);
    await activate(named('button', 'الدرس التالي'));
    await expect(page.getByRole('list', { name: 'الدروس' }).getByRole('button').nth(1)).toHaveAttribute(
      'aria-current',
      'true',
    );
  });

  await test.step('they sit the quiz', async () => {
    await tabTo(named('tab', 'الدروس'));
    await keyboard.press('ArrowLeft');
    await keyboard.press('Enter');
    await activate(named('button', 'ابدأ الاختبار'));
    await activate(named('button', 'ابدأ الآن'));
    await expect(page.getByRole('timer')).toBeVisible();
    const questions = await page.getByRole('region', { name: /^السؤال/ }).all();
    for (const question of questions) {
      const input = question.locator('input, textarea').first();
      await tabTo(input);
      await ((await input.getAttribute('type')) === 'radio' ? keyboard.press('ArrowDown') : keyboard.type('elif'));
    }
    await expect(page.getByText(`${questions.length} من ${questions.length}`)).toBeVisible();
    await activate(named('button', 'سلّم'));
    await activate(named('button', 'سلّم الاختبار'));
    await expect(page.getByRole('region', { name: 'النتيجة' })).toContainText('٪');
  });
});
