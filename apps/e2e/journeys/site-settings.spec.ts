import { stat } from 'node:fs/promises';
import { expect } from '@playwright/test';
import { generate } from 'otplib';
import { call, signInAs } from '../support/api';
import { PASSWORD } from '../support/launch';
import {
  checkScreen,
  chooseFile,
  demoAsset,
  field,
  fill,
  follow,
  heading,
  press,
  showMarkdown,
} from '../support/steps';
import { test } from '../support/test';

test('the owner rebrands the site, announces something, and closes it for a while', async ({ site, openBrowser }) => {
  const [admin, page] = [await openBrowser(site.admin), await openBrowser(site.storefront)];
  await signInAs(admin, 'admin');
  const original = await call(admin, 'GET', '/api/admin/settings');
  const dialog = admin.getByRole('dialog');
  const openTab = (name) => admin.getByRole('tab', { name, exact: true }).click();
  const saveAll = () =>
    Promise.all([
      admin.waitForResponse((response) => response.request().method() === 'PUT'),
      press(admin, 'حفظ جميع الإعدادات'),
    ]);

  try {
    await test.step('one button saves every tab, and a refusal opens the tab that it is on', async () => {
      await admin.goto('/admin/settings');
      await fill(admin, {
        'اسم الموقع بالعربية': 'أكاديمية المنارة للتدريب',
        'اللون الرئيسي': 'zz',
        'بريد التواصل': 'hi@example.com',
      });
      await press(admin, 'اختر صورة');
      await chooseFile(admin, 'رفع صورة', demoAsset('covers/git-for-teams.jpg'));
      await expect(dialog).toBeHidden();
      await openTab('الإشعارات');
      await expect(admin.getByText('خدمة الرسائل النصية (تقنيات) غير مهيأة')).toBeVisible();
      await checkScreen(admin, 'settings-notifications');
      await openTab('الأمان');
      await fill(admin, { 'مهلة الجلسة بالدقائق': '٩٠' });
      await saveAll();
      await expect(admin.getByText('اكتب اللون بست خانات')).toBeVisible();
      await fill(admin, { 'اللون الرئيسي': '7a1f3d' });
      await saveAll();
      await expect(field(admin, 'اللون الرئيسي')).toHaveValue('#7A1F3D');
      await checkScreen(admin, 'settings-general');
      await openTab('الأمان');
      await expect(field(admin, 'مهلة الجلسة بالدقائق')).toHaveValue('90');
      await checkScreen(admin, 'settings-security');
    });

    await test.step('a backup is scheduled, taken, downloaded and deleted', async () => {
      await openTab('النسخ الاحتياطي');
      await field(admin, 'تكرار النسخ الاحتياطي').selectOption('weekly');
      await fill(admin, { 'عدد النسخ المجدولة المحفوظة': '4' });
      await saveAll();
      expect(await call(admin, 'GET', '/api/admin/settings')).toMatchObject({
        backupFrequency: 'weekly',
        backupRetention: 4,
      });
      // The hour may strike, and its scheduled backup be under way.
      const manual = admin.getByRole('row').filter({ hasText: 'يدوية' });
      await expect(async () => {
        if ((await manual.count()) === 0) await press(admin, 'إنشاء نسخة الآن');
        await expect(manual).toBeVisible();
      }).toPass();
      await expect(manual).toContainText('مكتملة', { timeout: 60_000 });
      await checkScreen(admin, 'settings-backup');
      const [saved] = await Promise.all([admin.waitForEvent('download'), follow(manual, 'تنزيل')]);
      const listed = (await call(admin, 'GET', '/api/admin/backups')).find(({ kind }) => kind === 'manual');
      expect([saved.suggestedFilename(), (await stat(await saved.path())).size]).toEqual([listed.name, listed.size]);
      await press(manual, 'حذف');
      await expect(dialog).toContainText('ولن تمكن استعادة الموقع منها');
      await press(dialog, 'حذف');
      await expect(dialog).toBeHidden();
      await expect(manual).toBeHidden();
    });

    await test.step('an announcement is written', async () => {
      await admin.goto('/admin/content');
      await press(admin, 'إضافة محتوى');
      await showMarkdown(admin, 'النص بالعربية');
      await fill(dialog, { 'العنوان بالعربية': 'فصل جديد', 'النص بالعربية': 'يبدأ التسجيل **يوم الأحد**.' });
      await field(dialog, 'النوع').selectOption('announcement');
      await field(dialog, 'الحالة').selectOption('published');
      await checkScreen(admin, 'content-dialog');
      await press(dialog, 'حفظ');
      await expect(admin.getByRole('row').filter({ hasText: 'فصل جديد' })).toContainText('منشور');
      await checkScreen(admin, 'content-list');
      for (const [tab, shown] of [
        ['الوسائط', 'git-for-teams'],
        ['الصفحات', '/about'],
        ['الإعدادات', 'عرض شريط الإعلانات'],
      ]) {
        await openTab(tab);
        await expect(admin.getByText(shown)).toBeVisible();
        await checkScreen(admin, `content-${tab}`);
      }
    });

    await test.step('a visitor sees all of it', async () => {
      await page.goto('/about');
      const { logoUrl } = await call(page, 'GET', '/api/settings/public');
      await expect(page).toHaveTitle('من نحن | أكاديمية المنارة للتدريب');
      await expect(page.locator('meta[property="og:image"]')).toHaveAttribute('content', site.storefront + logoUrl);
      await expect(page.locator('link[rel=icon]')).toHaveAttribute('href', `${logoUrl}?w=160`);
      await expect(page.getByRole('contentinfo').getByRole('link', { name: 'hi@example.com' })).toHaveCSS(
        'color',
        'rgb(122, 31, 61)',
      );
      await expect(page.getByRole('complementary', { name: 'إعلانات الموقع' })).toContainText(
        'يبدأ التسجيل يوم الأحد.',
      );
      await checkScreen(page, 'rebranded');
      await follow(page, 'فصل جديد');
      await expect(heading(page)).toHaveText('فصل جديد');
      await press(page, 'إخفاء الإعلان');
      await page.reload();
      await expect(page.getByRole('complementary', { name: 'إعلانات الموقع' })).toBeHidden();
    });

    await test.step('maintenance closes an open page and the portal, but not the console', async () => {
      await admin.goto('/admin/settings?tab=system');
      await admin.getByLabel('وضع الصيانة').check();
      await saveAll();
      await expect(admin.getByText('الموقع مغلق للصيانة الآن')).toBeVisible();
      await checkScreen(admin, 'settings-system');
      await follow(page, 'الدورات');
      await expect(heading(page)).toHaveText('الموقع تحت الصيانة');
      for (const address of [site.teacher, site.storefront]) {
        expect((await page.goto(address)).status()).toBe(503);
        await expect(heading(page)).toHaveText('الموقع تحت الصيانة');
      }
      await checkScreen(page, 'maintenance');
      await page.close();
      page.faults.splice(0, Infinity, ...page.faults.filter((fault) => !fault.startsWith('503 ')));
    });
  } finally {
    // The other journeys share this site.
    await call(admin, 'PUT', '/api/admin/settings', original);
    for (const { id } of await call(admin, 'GET', '/api/admin/content?type=announcement'))
      await admin.request.delete(`/api/admin/content/${id}`);
  }

  await test.step('compulsory two-step verification leads an admin to enrol, and then back', async () => {
    // A new admin, so that the demo's keeps signing in with a password alone.
    const username = `a${crypto.randomUUID().slice(0, 8)}`;
    const details = { username, email: `${username}@example.com`, firstName: 'هند', lastName: 'المثال' };
    await call(admin, 'POST', '/api/admin/users', { ...details, password: PASSWORD, role: 'admin' });
    await signInAs(admin, username);
    await admin.goto('/admin/settings?tab=security');
    await admin.getByLabel('إلزام المدرسين والمديرين').check();
    await saveAll();
    await press(admin, 'فعّل التحقق بخطوتين');
    await fill(dialog, { 'كلمة المرور الحالية': PASSWORD });
    await press(dialog, 'متابعة');
    const secret = (await dialog.locator('code').textContent()).replaceAll(' ', '');
    await fill(dialog, { 'رمز التحقق': await generate({ secret }) });
    await press(dialog, 'تأكيد');
    await expect(dialog.getByRole('listitem')).toHaveCount(10);
    await dialog.getByRole('button').last().click();
    await checkScreen(admin, 'enrolment');
    await follow(admin, 'تابع إلى حسابك');
    await admin.getByLabel('إلزام المدرسين والمديرين').uncheck();
    await saveAll();
    expect(await call(admin, 'GET', '/api/admin/settings')).toEqual(original);
  });
});
