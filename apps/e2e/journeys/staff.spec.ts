import { expect } from '@playwright/test';
import { call, createCourse, signInAs, signUp } from '../support/api';
import { PASSWORD } from '../support/launch';
import { checkScreen, chooseFile, field, fill, follow, heading, press, register, signIn } from '../support/steps';
import { test } from '../support/test';

test('a student is turned away from the portal and the console', async ({ site, openBrowser }) => {
  const page = await openBrowser(site.storefront);
  await signUp(page);

  await page.goto('/teacher/earnings');
  await expect(page).toHaveURL(`${site.teacher}/teacher/earnings`);
  await expect(page.getByText('تحتاج إلى صلاحيات مدرس للوصول إلى هذه الصفحة')).toBeVisible();
  await follow(page, 'قدّم طلب الانضمام');
  await expect(heading(page)).toHaveText('انضم كمدرس');
  await page.goto(`${site.admin}/admin`);
  await expect(heading(page)).toHaveText('غير مصرح بالوصول');
  await follow(page, 'الدخول بحساب آخر');
  await expect(heading(page)).toHaveText('تسجيل الدخول');
});

test('an application typed before signing in survives, and a rejection says why', async ({ site, openBrowser }) => {
  const [page, admin] = [await openBrowser(site.storefront), await openBrowser(site.admin)];
  await page.goto('/teacher-application');
  await field(page, 'التخصص').selectOption('design');
  await field(page, 'سنوات الخبرة').selectOption('1-3');
  await fill(page, { 'نبذة عنك': 'مصممة واجهات.' });
  await press(page, 'أرسل الطلب');
  const email = await register(page, 'ريم');
  await expect(field(page, 'نبذة عنك')).toHaveValue('مصممة واجهات.');
  await press(page, 'أرسل الطلب');
  await expect(page.getByText('طلبك قيد المراجعة')).toBeVisible();

  await signInAs(admin, 'admin');
  await admin.goto(`/admin/teachers?q=${email}`);
  await press(admin, 'راجع الطلب');
  await press(admin, 'ارفض الطلب');
  await fill(admin, { السبب: 'أرفقي نماذج من أعمالك.' });
  await press(admin, 'ارفض الطلب');
  await expect(admin.getByRole('row').filter({ hasText: email })).toContainText('مرفوض');

  await page.reload();
  await expect(page.getByRole('alert')).toContainText('أرفقي نماذج من أعمالك.');
  await expect(field(page, 'نبذة عنك')).toHaveValue('مصممة واجهات.');
});

test('a course sent back carries its remarks, and an edit outlives an expired sign-in', async ({
  site,
  openBrowser,
}) => {
  const { course, teacher, admin } = await createCourse(
    { site, openBrowser },
    { isListed: false, duration: '8 hours' },
  );
  await admin.goto(`/admin/courses/${course.id}`);
  await press(admin, 'اطلب تعديلات');
  await fill(admin, { السبب: 'الوصف قصير.' });
  await press(admin, 'أرسل الملاحظات');
  await expect(admin.getByText('تحتاج إلى تعديل')).toBeVisible();

  await teacher.goto(`/teacher/courses/${course.id}`);
  await expect(teacher.getByRole('main').getByRole('alert')).toContainText('الوصف قصير.');
  await follow(teacher, 'التفاصيل');
  await fill(teacher, { 'الوصف بالعربية': 'وصف أطول وأوضح.' });
  await follow(teacher, 'السعر');
  await fill(teacher, { السعر: '10.005' });
  await press(teacher, 'حفظ');
  await expect(field(teacher, 'السعر')).toHaveAccessibleDescription(/بخانتين عشريتين/);
  await fill(teacher, { السعر: '١٤٩٫٥٠' });
  await teacher.context().clearCookies();
  await press(teacher, 'حفظ');
  await expect(teacher.getByText('انتهت صلاحية الجلسة. جاري إعادة التوجيه...').first()).toBeVisible();
  await signIn(teacher, 'teacher');
  await follow(teacher, 'التفاصيل');
  await expect(field(teacher, 'الوصف بالعربية')).toHaveText('وصف أطول وأوضح.');
  await press(teacher, 'حفظ');

  await expect(teacher.getByText('كل التعديلات محفوظة')).toBeVisible();
  expect(await call(teacher, 'GET', `/api/teacher/courses/${course.id}`)).toMatchObject({
    descriptionAr: 'وصف أطول وأوضح.',
    price: 149.5,
    duration: 480,
  });
});

test('a file that is no video is refused with its reason, and deleting asks first', async ({ site, openBrowser }) => {
  const { course, teacher } = await createCourse({ site, openBrowser }, { isListed: false });
  await teacher.goto(`/teacher/courses/${course.id}/lessons`);
  await teacher.getByRole('link', { name: /^تعديل .*المقدمة/ }).click();
  await chooseFile(teacher, 'اختر فيديو', {
    name: 'lesson.mp4',
    mimeType: 'video/mp4',
    buffer: Buffer.from('<html></html>'),
  });
  await expect(teacher.getByRole('alert')).toContainText('هذا الملف ليس فيديو سليماً');
  await expect(field(teacher, 'محتوى الدرس')).toHaveText('نص المقدمة');

  await follow(teacher, 'إلغاء');
  await teacher.getByRole('button', { name: /^خيارات .*المقدمة/ }).click();
  await teacher.getByRole('menuitem', { name: 'حذف' }).click();
  await press(teacher.getByRole('dialog'), 'حذف');
  await expect(teacher.getByText('لا دروس بعد')).toBeVisible();
  await follow(teacher, 'النشر');
  await press(teacher, 'حذف الدورة');
  await press(teacher.getByRole('dialog'), 'حذف');
  await expect(heading(teacher)).toHaveText('دوراتي');
  await expect(teacher.getByRole('article').first()).toBeAttached();
  await expect(teacher.getByText(course.titleAr)).toBeHidden();
  await checkScreen(teacher, 'portal-courses');
});

test('an admin creates a teacher, who can sign in to the portal at once', async ({ site, openBrowser }) => {
  const [admin, teacher] = [await openBrowser(site.admin), await openBrowser(site.teacher)];
  await signInAs(admin, 'admin');
  await admin.goto('/admin/teachers');
  await follow(admin, 'إضافة مدرس');
  const dialog = admin.getByRole('dialog');
  await fill(dialog, {
    'الاسم الأول': 'هند',
    'الاسم الأخير': 'المثال',
    'اسم المستخدم': 'Teacher',
    'البريد الإلكتروني': 'hind@example.com',
    'كلمة المرور': PASSWORD,
  });
  await expect(field(dialog, 'الدور')).toHaveValue('teacher');
  await press(dialog, 'أنشئ الحساب');
  await expect(field(dialog, 'اسم المستخدم')).toHaveAccessibleDescription(/محجوز/);
  await fill(dialog, { 'اسم المستخدم': 'هند' });
  await press(dialog, 'أنشئ الحساب');
  await expect(admin.getByRole('row').filter({ hasText: 'hind@example.com' })).toContainText('مدرس');
  await checkScreen(admin, 'console-users');

  await teacher.goto('/');
  await signIn(teacher, 'هند');
  await expect(teacher.getByText('ابدأ بدورتك الأولى')).toBeVisible();
  for (const form of ['درس جديد', 'اختبار جديد', 'جلسة مباشرة']) {
    await follow(teacher, form);
    await expect(teacher.getByText('أنشئ دورة أولاً')).toBeVisible();
    await teacher.goBack();
  }
});
