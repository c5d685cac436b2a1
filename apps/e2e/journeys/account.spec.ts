import { expect } from '@playwright/test';
import { call, createCourse, signInAs, signUp } from '../support/api';
import { PASSWORD } from '../support/launch';
import { checkScreen, field, fill, follow, heading, press } from '../support/steps';
import { PHONE, test } from '../support/test';

/** Reads a link from the console's outbox, as the owner of a site with no mail server would. */
async function mailedLink({ site, openBrowser }, email, subject) {
  const admin = await openBrowser(site.admin);
  await signInAs(admin, 'admin');
  const row = admin.getByRole('row').filter({ hasText: email }).filter({ hasText: subject });
  await expect(async () => {
    await admin.goto('/admin/mail');
    await expect(row).toBeVisible({ timeout: 3000 });
  }).toPass({ timeout: 30_000 });
  await press(row, 'اقرأ');
  await checkScreen(admin, 'console-mail');
  return admin.getByRole('dialog').getByRole('link').getAttribute('href');
}

test('a forgotten password is reset by a mailed link, which works once', async ({ site, openBrowser }) => {
  const { email, username } = await signUp(await openBrowser(site.storefront));
  const page = await openBrowser(site.storefront, { viewport: PHONE });
  await page.goto('/auth');
  await follow(page, 'نسيت كلمة المرور؟');
  await fill(page, { 'البريد الإلكتروني': email });
  await checkScreen(page, 'forgot-password');
  await press(page, 'أرسل الرابط');
  await expect(heading(page)).toHaveText('تفقّد بريدك');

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
  const reminder = page.getByText('أكّد بريدك من الرابط');
  await page.goto('/courses');
  await expect(reminder).toBeVisible();

  await page.goto(await mailedLink({ site, openBrowser }, email, 'أكّد بريدك'));
  await press(page, 'أكّد بريدي');
  await follow(page, 'تابع إلى الموقع');
  await expect(page.getByRole('button', { name: 'قائمة الحساب' })).toBeVisible();
  await expect(reminder).toBeHidden();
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

  await field(page, 'التقويم').selectOption('islamic-umalqura');
  await field(page, 'الأرقام').selectOption('arab');
  await press(page, 'احفظ التفضيلات');
  await expect(page.getByRole('row').last()).toContainText(/١[٤٥][٠-٩]{2} هـ/);
  await checkScreen(page, 'settings');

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
