import { expect } from '@playwright/test';
import { signInAs } from '../support/api';
import { checkScreen, chooseFile, demoAsset, field, fill, follow, heading, press } from '../support/steps';
import { test } from '../support/test';

const COURSE = 'مدخل إلى الأنظمة';

test('an admin runs the catalogue, reads the reports and finds it all in the audit log', async ({
  site,
  openBrowser,
}) => {
  const admin = await openBrowser(site.admin);
  const dialog = admin.getByRole('dialog');
  const row = admin.getByRole('row').filter({ hasText: COURSE });
  const sidebar = admin.getByRole('navigation', { name: 'الأقسام' });
  const openTab = (name) => admin.getByRole('tab', { name, exact: true }).click();
  await signInAs(admin, 'admin');

  await test.step('a course is made, moved and featured', async () => {
    await admin.goto('/admin/courses');
    await press(admin, 'إضافة دورة');
    await press(dialog, 'أنشئ الدورة');
    await expect(field(dialog, 'العنوان بالإنجليزية')).toHaveAccessibleDescription('عنوان الكورس مطلوب');
    await fill(dialog, {
      'العنوان بالعربية': COURSE,
      'الوصف بالعربية': 'الأنظمة التجارية لأصحاب الأعمال.',
      السعر: '٢٠٠',
    });
    await chooseFile(admin, 'ارفع صورة', demoAsset('covers/negotiation-skills.jpg'));
    await expect(field(dialog, 'صورة الغلاف')).toHaveValue(/^\/api\/files\//);
    await checkScreen(admin, 'console-course-dialog');
    await press(dialog, 'أنشئ الدورة');
    await expect(row).toContainText('المنصة');
    await checkScreen(admin, 'console-all-courses');

    await follow(admin, COURSE);
    await press(admin, 'تعديل');
    await field(dialog, 'المستوى').selectOption('advanced');
    await press(dialog, 'حفظ');
    await expect(admin.getByRole('region', { name: 'بيانات الدورة' })).toContainText('متقدم');
    await press(admin, 'نقل إلى مدرس آخر');
    await dialog.getByRole('combobox').click();
    await admin.getByRole('listbox').getByRole('option').first().click();
    await press(dialog, 'انقل الدورة');
    await expect(admin.getByText('تم نقل الدورة')).toBeVisible();

    await follow(sidebar, 'المختارات');
    await press(admin, 'اختر دورة');
    await dialog.getByRole('combobox').fill('الانظمه');
    await admin.getByRole('option', { name: COURSE }).click();
    await press(dialog, 'حفظ');
    await expect(row).toContainText('من اختيارك');
    await checkScreen(admin, 'console-featured');
  });

  await test.step('its price is changed, and a category is added', async () => {
    await follow(sidebar, 'الأسعار والخدمات');
    await press(row, 'تعديل السعر');
    await fill(dialog, { السعر: '150', 'السعر قبل الخصم': '200' });
    await press(dialog, 'حفظ');
    await expect(row).toContainText('25٪');
    await checkScreen(admin, 'console-pricing');

    await follow(sidebar, 'نظرة عامة');
    await openTab('الدورات');
    await expect(row).toContainText('25٪');

    await follow(sidebar, 'الفئات');
    await press(admin, 'إضافة فئة');
    await fill(dialog, { 'الاسم بالعربية': 'الأنظمة', 'الاسم بالإنجليزية': 'Law' });
    await press(dialog, 'حفظ');
    await expect(admin.getByRole('row').filter({ hasText: 'Law' })).toContainText('لا دورات');
    await checkScreen(admin, 'console-categories');
  });

  await test.step('each report has its chart, and exports', async () => {
    await follow(sidebar, 'التقارير');
    for (const [index, tab] of ['نظرة عامة', 'الإيرادات', 'المستخدمون', 'الدورات'].entries()) {
      await openTab(tab);
      await expect(admin.locator('.MuiBarChart-root, .MuiChartsSurface-root').first()).toBeVisible();
      await checkScreen(admin, `console-report-${index}`);
    }
    await admin.getByRole('combobox', { name: 'الفترة' }).selectOption('365');
    await expect(admin.getByRole('combobox', { name: 'الفترة' })).toHaveValue('365');
    const [download] = await Promise.all([admin.waitForEvent('download'), press(admin, 'تصدير Excel')]);
    expect(download.suggestedFilename()).toMatch(/^courses-365d-.*\.xlsx$/);
  });

  await test.step('the log has it, and the sidebar stays collapsed', async () => {
    await follow(sidebar, 'سجل العمليات');
    await expect(row.filter({ hasText: 'تغيير سعر دورة' })).toContainText(/السعر السابق: 200/);
    await checkScreen(admin, 'console-audit');
    await press(admin, 'طيّ الشريط الجانبي');
    await admin.goto('/admin/system');
    await expect(heading(admin)).toHaveText('حالة النظام');
    await expect(admin.getByRole('button', { name: 'توسيع الشريط الجانبي' })).toBeVisible();
    await checkScreen(admin, 'console-system');

    await follow(sidebar, 'الدورات');
    await admin.getByRole('button', { name: new RegExp(`^حذف .*${COURSE}`) }).click();
    await press(dialog, 'حذف');
    await expect(admin.getByText('تم حذف الدورة')).toBeVisible();
    await expect(row).toHaveCount(0);
  });
});
