import { readFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import { generate } from 'otplib';
import { call, createCourse, signInAs, signUp } from '../support/api';
import { PASSWORD } from '../support/launch';
import { mailedLink } from '../support/mail';
import { checkScreen, chooseFile, demoAsset, field, fill, follow, heading, press, signIn } from '../support/steps';
import { PHONE, test } from '../support/test';

test('a forgotten password is reset by a mailed link, which works once', async ({ site, openBrowser }) => {
  const { email, username } = await signUp(await openBrowser(site.storefront));
  const page = await openBrowser(site.storefront, { viewport: PHONE });
  await page.goto('/auth');
  await follow(page, 'نسيت كلمة المرور؟');
  await fill(page, { 'البريد الإلكتروني': email });
  await checkScreen(page, 'forgot-password');
  await press(page, 'اطلب الرابط');
  // This site has no mail server, and says so.
  await expect(heading(page)).toHaveText('اطلب رابطك من الدعم');

  const link = await mailedLink({ site, openBrowser }, email, 'إعادة تعيين');
  const passwords = { 'كلمة المرور الجديدة': 'كلمة سر جديدة', 'تأكيد كلمة المرور': 'كلمة سر جديدة' };
  await page.goto(link);
  await fill(page, passwords);
  await press(page, 'احفظ كلمة المرور');
  await fill(page, { 'اسم المستخدم أو البريد الإلكتروني': username, 'كلمة المرور': 'كلمة سر جديدة' });
  await press(page, 'دخول');
  await expect(page.getByRole('button', { name: 'قائمة الحساب' })).toBeVisible();

  await page.goto(link);
  await fill(page, passwords);
  await press(page, 'احفظ كلمة المرور');
  await expect(page.getByRole('alert')).toContainText('سبق استعماله');
  await checkScreen(page, 'reset-password');
});

test('the reminder to verify goes once the mailed link is confirmed', async ({ site, openBrowser }) => {
  const page = await openBrowser(site.storefront, { viewport: PHONE });
  const { email } = await signUp(page);
  const reminder = page.getByText('بريدك غير مؤكد بعد');
  await page.goto('/courses');
  await expect(reminder).toBeVisible();
  await press(page, 'اطلب رابط التأكيد');
  await expect(page.getByText('الموقع لا يرسل البريد حالياً')).toBeVisible();

  await page.goto(await mailedLink({ site, openBrowser }, email, 'أكّد بريدك'));
  await press(page, 'أكّد بريدي');
  await follow(page, 'تابع إلى الموقع');
  await expect(page.getByRole('button', { name: 'قائمة الحساب' })).toBeVisible();
  await expect(reminder).toBeHidden();

  await page.goto('/verify-email?token=broken');
  await press(page, 'أكّد بريدي');
  await expect(page.getByText('هذا الرابط منتهي الصلاحية')).toBeVisible();
  await expect(heading(page)).toHaveText('تأكيد البريد الإلكتروني');
});

test('settings change the name, the calendar and the password, and end another device', async ({
  site,
  openBrowser,
}) => {
  const [page, other] = [await openBrowser(site.storefront, { viewport: PHONE }), await openBrowser(site.storefront)];
  const { username } = await signUp(page);
  await signInAs(other, username);
  await page.goto('/settings');
  await fill(page, { 'الاسم الأول': 'لمى' });
  await press(page, 'احفظ البيانات');
  await expect(page.getByText('لمى المثال')).toBeVisible();

  await page.getByRole('combobox', { name: 'التقويم' }).selectOption('islamic-umalqura');
  await page.getByRole('combobox', { name: 'الأرقام' }).selectOption('arab');
  await expect(page.getByRole('row').last()).toContainText(/١[٤٥][٠-٩]{2}\sهـ/);
  await checkScreen(page, 'settings');
  const [{ id }] = await call(page, 'GET', '/api/courses?price=medium&sort=popular');
  const firstPaint = await (await page.request.get(`/course/${id}`)).text();
  expect(firstPaint).toMatch(/[٠-٩]\sر\.س/);
  expect(firstPaint).toMatch(/[٠-٩]\sسن/);
  expect(firstPaint).not.toMatch(/\d\s(ر\.س|سن)/);

  await press(page, 'سجّل خروجه');
  await expect(page.getByRole('button', { name: 'سجّل خروجه' })).toBeHidden();
  expect((await other.request.get('/api/auth/user')).status()).toBe(401);

  await fill(page, {
    'كلمة المرور الحالية': 'a guess',
    'كلمة المرور الجديدة': 'a new password',
    'تأكيد كلمة المرور': 'a new password',
  });
  await press(page, 'غيّر كلمة المرور');
  await expect(field(page, 'كلمة المرور الحالية')).toHaveAccessibleDescription('كلمة المرور الحالية غير صحيحة');
  await fill(page, { 'كلمة المرور الحالية': PASSWORD });
  await press(page, 'غيّر كلمة المرور');
  await expect(field(page, 'كلمة المرور الجديدة')).toHaveValue('');
  await call(other, 'POST', '/api/auth/login', { username, password: 'a new password' });
});

test('the bell counts what is unread, and a notice leads to its page', async ({ site, openBrowser }) => {
  const { course, teacher } = await createCourse({ site, openBrowser });
  await teacher.goto('/');
  await teacher.getByRole('link', { name: /^الإشعارات، غير المقروءة/ }).click();
  const notice = teacher.getByRole('listitem').filter({ hasText: course.titleAr });
  await expect(teacher.getByRole('link', { name: 'الإشعارات', exact: true })).toBeVisible();
  await expect(notice).toContainText('جديد');
  await checkScreen(teacher, 'inbox');

  await follow(notice, 'نُشرت دورتك');
  await expect(heading(teacher)).toHaveText(course.titleAr);
});

test('an avatar, a switch and dark mode follow the account to another device', async ({ site, openBrowser }) => {
  const page = await openBrowser(site.storefront, { viewport: PHONE });
  const { username } = await signUp(page);
  await page.goto('/profile?tab=settings');
  await chooseFile(page, 'اختر صورة', demoAsset('covers/python-3-basics.jpg'));
  await expect(page.getByRole('button', { name: 'قائمة الحساب' }).locator('img')).toBeVisible();
  await Promise.all([
    page.waitForResponse('**/preferences'),
    page.getByRole('switch', { name: /الدورات الجديدة/ }).click(),
  ]);
  const appearance = page.getByRole('combobox', { name: 'المظهر' });
  await page.route('**/preferences', (route) => route.abort(), { times: 1 });
  await appearance.selectOption('dark');
  await expect(page.getByRole('alert')).toContainText('لم يُحفظ اختيارك');
  await expect(appearance).toHaveValue('system');
  await appearance.selectOption('dark');
  await expect
    .poll(async () => (await call(page, 'GET', '/api/auth/user')).preferences)
    .toMatchObject({ newCourses: true, appearance: 'dark' });
  await checkScreen(page, 'profile-settings-dark');

  const other = await openBrowser(site.storefront);
  await other.goto('/auth?next=/settings');
  await signIn(other, username);
  await expect(other.locator('body')).toHaveCSS('background-color', 'rgb(13, 23, 22)');
  await expect(other.getByRole('switch', { name: /الدورات الجديدة/ })).toBeChecked();
});

test('a second factor is paired and then asked for; the data is downloaded and the account deleted', async ({
  site,
  openBrowser,
}) => {
  const page = await openBrowser(site.storefront, { viewport: PHONE });
  const { username, email } = await signUp(page);
  const dialog = page.getByRole('dialog');
  await page.goto('/courses');
  await press(page, 'قائمة الحساب');
  await page.getByRole('menuitem', { name: 'الإعدادات' }).click();
  await press(page, 'فعّل التحقق بخطوتين');
  await fill(dialog, { 'كلمة المرور الحالية': PASSWORD });
  await press(dialog, 'متابعة');
  const secret = (await dialog.locator('code').textContent()).replaceAll(' ', '');
  await checkScreen(page, 'second-factor');
  await fill(dialog, { 'رمز التحقق': await generate({ secret }) });
  await press(dialog, 'تأكيد');
  await expect(dialog.getByRole('listitem')).toHaveCount(10);
  const [first, second] = await dialog.getByRole('listitem').allTextContents();
  await page.evaluate(() => history.back());
  await expect(dialog.getByRole('alert')).toContainText('لن تظهر هذه الرموز');
  await checkScreen(page, 'recovery-codes');
  await press(dialog, 'حفظتها');

  await page.goto('/api/logout');
  await page.goto('/settings');
  await fill(page, { 'اسم المستخدم أو البريد الإلكتروني': username, 'كلمة المرور': PASSWORD });
  await press(page, 'دخول');
  await expect(field(page, 'رمز التحقق')).toBeFocused();
  await fill(page, { 'رمز التحقق': first });
  await press(page, 'دخول');
  await expect(page.getByText('رموز الاسترداد المتبقية: 9')).toBeVisible();

  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'نزّل بياناتي')]);
  expect(JSON.parse(await readFile(await download.path(), 'utf8')).users).toMatchObject([{ email }]);
  await press(page, 'احذف حسابي');
  await fill(dialog, { 'كلمة المرور الحالية': PASSWORD, 'رمز التحقق': second });
  await press(dialog, 'احذفه نهائياً');
  await expect(heading(page)).toContainText('جرّب الدورة');
  expect((await page.request.post('/api/auth/login', { data: { username, password: PASSWORD } })).status()).toBe(401);
});

test('what was typed survives a sign-in that lapsed and was noticed by another request', async ({
  site,
  openBrowser,
}) => {
  const page = await openBrowser(site.storefront, { viewport: PHONE });
  const { username } = await signUp(page);
  await page.goto('/settings');
  await fill(page, { 'الاسم الأخير': 'لم يُحفظ بعد' });
  await page.context().clearCookies();
  await page.getByRole('switch', { name: /الدورات الجديدة/ }).click();
  await signIn(page, username);
  await expect(field(page, 'الاسم الأخير')).toHaveValue('لم يُحفظ بعد');
});

test('an unattended console tells the API so, and leaves the screen when its sign-in lapses', async ({
  site,
  openBrowser,
}) => {
  const page = await openBrowser(site.admin);
  await signInAs(page, 'admin');
  await page.clock.install();
  await page.goto('/admin/mail');
  await expect(page.getByRole('button', { name: 'قائمة الحساب' })).toBeVisible();
  let reportedIdle;
  page.on('request', (request) => {
    if (request.url().endsWith('/api/auth/presence')) reportedIdle = Number(request.headers()['x-mirqat-idle']);
  });
  const aMinuteLater = () => page.clock.fastForward('01:00');

  await page.clock.fastForward('20:00');
  await expect.poll(() => aMinuteLater().then(() => reportedIdle)).toBeGreaterThanOrEqual(1200);
  await expect(async () => {
    await page.keyboard.press('Shift');
    await aMinuteLater();
    expect(reportedIdle).toBeLessThan(120);
  }).toPass();
  await page.context().clearCookies();
  await expect.poll(() => aMinuteLater().then(() => new URL(page.url()).pathname)).toBe('/auth');
});
