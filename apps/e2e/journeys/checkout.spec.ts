import { expect } from '@playwright/test';
import { call, createCourse, signUp } from '../support/api';
import { checkScreen, expectPaid, field, follow, heading, payWith, press } from '../support/steps';
import { PHONE, test } from '../support/test';

const [MADA, VISA] = ['4201320111111010', '4111111111111111'];

async function atCheckout({ site, openBrowser }, fields = {}) {
  const scene = await createCourse({ site, openBrowser }, fields);
  const page = await openBrowser(site.storefront, { viewport: PHONE });
  await signUp(page);
  await page.goto(`/course/${scene.course.id}/payment`);
  return { ...scene, page };
}

test('a mada card’s check at the bank can be failed, given up and resumed, and the coupon stays', async ({
  site,
  openBrowser,
}) => {
  const { page, course, teacher } = await atCheckout({ site, openBrowser });
  const code = `HALF${course.id}`;
  await call(teacher, 'POST', '/api/teacher/coupons', { code, percentOff: 50 });
  await field(page, 'رمز الخصم').fill('MISTYPED');
  // This site has no mail server.
  await expect(field(page, 'البريد الإلكتروني')).toBeVisible();
  await expect(page.getByText('نرسل إليه الإيصال')).toBeHidden();
  await payWith(page, MADA);
  await expect(page.getByRole('alert').filter({ hasText: 'امسحه' })).toContainText('رمز الخصم غير صحيح');

  await field(page, 'رمز الخصم').fill(code);
  await payWith(page, MADA);
  await press(page, 'رفض العملية');
  await expect(page.getByRole('alert')).toContainText('لم ينجح التحقق لدى البنك');
  await expect(page.getByRole('alert')).toBeInViewport();
  await expect(page.getByRole('button', { name: /^ادفع 60/ })).toBeVisible();

  await payWith(page, MADA);
  await expect(heading(page)).toHaveText('التحقق من عملية الدفع');
  await checkScreen(page, 'payment-challenge');
  const givenUp = page.url();
  await page.goto(`/course-payment/${course.id}`);
  await press(page, 'ادفع ببطاقة أخرى');
  await expect(page.getByRole('alert')).toContainText('ألغيت هذه المحاولة');

  await payWith(page, MADA);
  await expect(heading(page)).toHaveText('التحقق من عملية الدفع');
  await page.goto(`/course-payment/${course.id}`);
  await follow(page, 'أكمل التحقق');
  await press(page, 'تأكيد الدفع');

  await expectPaid(page);
  expect(await call(page, 'GET', '/api/user/orders')).toMatchObject(
    ['paid', 'failed', 'failed'].map((status) => ({ status, amount: 60 })),
  );

  await page.goto(givenUp);
  await press(page, 'تأكيد الدفع');
  await expect(heading(page)).toHaveText('هذه الدفعة تعود إلى بطاقتك');
});

test('a price that changed while the page was open is shown, and not charged', async ({ site, openBrowser }) => {
  const { page, course, teacher } = await atCheckout({ site, openBrowser });
  await expect(page.getByRole('button', { name: /^ادفع 120/ })).toBeVisible();
  await call(teacher, 'PUT', `/api/teacher/courses/${course.id}`, { price: 150 });
  await payWith(page, VISA);

  await expect(page.getByRole('alert')).toContainText('تغيّر السعر');
  await expect(page.getByRole('button', { name: /^ادفع 150/ })).toBeVisible();
  expect(await call(page, 'GET', '/api/user/orders')).toEqual([]);
});

test('a mistyped card and a dropped connection are explained, and nothing typed is lost', async ({
  site,
  openBrowser,
}) => {
  const { page } = await atCheckout({ site, openBrowser });
  await payWith(page, '4111111111111112');
  await expect(field(page, 'رقم البطاقة')).toHaveAccessibleDescription('رقم البطاقة غير صحيح؛ راجع أرقامه');
  await expect(field(page, 'رقم البطاقة')).toBeFocused();

  await page.context().setOffline(true);
  await payWith(page, VISA);
  await expect(page.getByRole('alert')).toContainText(
    'حدث خطأ أثناء معالجة الدفع. يرجى المحاولة مرة أخرى. تعذّر الاتصال بالخادم',
  );
  await page.context().setOffline(false);
  // It stays for only two seconds, so every frame is looked at.
  const confirmed = page.waitForFunction(
    () =>
      document.querySelector('main:focus h1')?.textContent === 'تم الدفع بنجاح' &&
      document.querySelector('h1').getBoundingClientRect().top > 0,
  );
  await page.getByRole('button', { name: /^ادفع/ }).dblclick();

  await confirmed;
  await expectPaid(page);
  expect(await call(page, 'GET', '/api/user/orders')).toHaveLength(1);
});

test('a free course takes one tap and no card', async ({ site, openBrowser }) => {
  const { page } = await atCheckout({ site, openBrowser }, { price: 0 });
  await press(page, 'سجّل مجاناً');

  await expect(page.getByText('نص المقدمة')).toBeVisible();
});

test('correcting a digit of the card leaves the caret where it was', async ({ site, openBrowser }) => {
  const { page } = await atCheckout({ site, openBrowser });
  const number = field(page, 'رقم البطاقة');
  await number.fill(VISA);
  await number.evaluate((input) => input.setSelectionRange(2, 2));
  await page.keyboard.press('Backspace');
  await page.keyboard.type('٢');
  await expect(number).toHaveValue('4211 1111 1111 1111');
});
