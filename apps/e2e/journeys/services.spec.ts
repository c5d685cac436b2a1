import { expect } from '@playwright/test';
import { call, signInAs, signUp } from '../support/api';
import { checkScreen, chooseFile, field, fill, follow, heading, payWith, press } from '../support/steps';
import { PHONE, test } from '../support/test';

const file = (name, text = '%PDF-1.4\n%%EOF\n') => ({ name, mimeType: 'application/pdf', buffer: Buffer.from(text) });

test('a service is ordered, quoted, paid, delivered, revised and completed', async ({ site, openBrowser }) => {
  const student = await openBrowser(site.storefront, { viewport: PHONE });
  const [admin, teacher] = [await openBrowser(site.admin), await openBrowser(site.teacher)];
  await signUp(student);
  await signInAs(admin, 'admin');
  const { firstName, lastName } = await signInAs(teacher, 'teacher');
  const earnings = async () => (await call(teacher, 'GET', '/api/teacher/earnings')).stats.totalEarnings;
  const earnedBefore = await earnings();
  const title = `بحث ${crypto.randomUUID().slice(0, 8)}`;
  const dialogOf = (page) => page.getByRole('dialog');

  async function post(page, step, text, attachment) {
    await press(page, step);
    await field(dialogOf(page), 'النص').fill(text);
    if (attachment) {
      await chooseFile(dialogOf(page), 'أرفق ملفات', file(attachment));
      await expect(dialogOf(page).getByText(attachment)).toBeVisible();
    }
    await press(dialogOf(page), step);
    await expect(dialogOf(page)).toBeHidden();
  }

  await test.step('the student orders, and a wrong file costs them nothing', async () => {
    await student.goto('/services?order=1');
    await fill(student, {
      'عنوان الطلب': title,
      'تفاصيل الطلب': 'عشر دراسات',
      الميزانية: '150',
      'موعد التسليم': '2099-01-15',
    });
    await chooseFile(student, 'أرفق ملفات', [file('brief.pdf'), file('page.pdf', '<html>')]);
    await expect(dialogOf(student).getByRole('alert')).toContainText(/page\.pdf.*نوع الملف غير مقبول/);
    await checkScreen(student, 'service-order-files');
    await press(student, 'أرسل الطلب');
    await expect(dialogOf(student)).toBeHidden();
  });

  await test.step('the admin notes, assigns and quotes', async () => {
    await admin.goto('/admin/requests');
    await follow(admin, title);
    await expect(admin.getByRole('button', { name: 'brief.pdf' })).toBeVisible();
    await post(admin, 'أضف ملاحظة داخلية', 'عميل جديد');
    await press(admin, 'إسناد إلى مدرس');
    await dialogOf(admin).getByRole('combobox').fill(firstName);
    await admin.getByRole('option', { name: `${firstName} ${lastName}` }).click();
    await checkScreen(admin, 'console-assign');
    await press(admin, 'حفظ');
    await press(admin, 'قدّم عرض سعر');
    await field(dialogOf(admin), 'السعر').fill('٢٠٠');
    await press(admin, 'أرسل العرض');
    await expect(admin.getByText('بانتظار الدفع')).toBeVisible();
    await checkScreen(admin, 'console-request');
  });

  await test.step('the student pays through their bank', async () => {
    await student.goto('/profile?tab=services');
    await follow(student, title);
    await expect(heading(student)).toHaveText(title);
    await checkScreen(student, 'request-quoted');
    await expect(student.getByText('عميل جديد')).toBeHidden();
    await follow(student, 'اقبل وادفع');
    await expect(student.getByRole('button', { name: /^ادفع 200/ })).toBeVisible();
    await checkScreen(student, 'request-payment');
    await payWith(student, '4201320111111010');
    await press(student, 'تأكيد الدفع');
    await expect(student.getByText('نعمل على طلبك')).toBeVisible();
  });

  await test.step('the teacher delivers, and again after a revision', async () => {
    await teacher.goto('/teacher/requests');
    await follow(teacher, title);
    await post(teacher, 'سلّم العمل', 'النسخة الأولى', 'first.pdf');
    await student.reload();
    await post(student, 'اطلب تعديلاً', 'أضف المراجع');
    await teacher.reload();
    await expect(teacher.getByText('أضف المراجع')).toBeVisible();
    await post(teacher, 'سلّم العمل', 'مع المراجع', 'second.pdf');
    await checkScreen(teacher, 'portal-request');
  });

  await test.step('the admin completes it, which pays the teacher, and the student rates it', async () => {
    await admin.reload();
    await press(admin, 'الرد على الطلب');
    await press(admin, 'إكمال');
    await checkScreen(admin, 'console-answer');
    await press(admin, 'حفظ');
    await expect.poll(earnings).toBeCloseTo(earnedBefore + 140);

    await student.reload();
    const [download] = await Promise.all([student.waitForEvent('download'), press(student, 'second.pdf')]);
    expect(download.suggestedFilename()).toBe('second.pdf');
    await press(student, 'قيّم الخدمة');
    await dialogOf(student).locator('label').filter({ hasText: '5 من 5' }).click();
    await press(student, 'أرسل التقييم');
    await expect(student.getByText('قُيّمت الخدمة')).toBeVisible();
    await checkScreen(student, 'request-completed');
  });
});
