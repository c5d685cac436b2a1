import { expect } from '@playwright/test';
import { call, createCourse, signInAs } from '../support/api';
import { mailedLink } from '../support/mail';
import {
  checkScreen,
  expectPaid,
  field,
  fill,
  follow,
  payWith,
  press,
  register,
  watchFrom,
  showMarkdown,
} from '../support/steps';
import { PHONE, test } from '../support/test';

const cards = (page) => page.getByRole('article');

test('on a phone, a visitor mistypes a search, registers, tries the course, buys it and reviews it', async ({
  site,
  openBrowser,
}) => {
  const page = await openBrowser(site.storefront, { viewport: PHONE });
  await page.clock.install({ time: new Date('2020-01-01') });
  await page.goto('/');
  await expect(page.getByRole('link', { name: 'تسجيل الدخول' })).toBeVisible();
  await checkScreen(page, 'landing');
  await follow(page, 'تصفّح الدورات');
  await page.getByRole('searchbox').fill('أساسيات حغفاخى');
  await expect(page.getByText(/وهذه نتائج «.?أساسيات python/)).toBeVisible();
  await page.getByRole('searchbox').fill('اساصيات pyhton');
  await expect(page.getByText('لا توجد كورسات')).toBeVisible();
  await page.getByRole('link', { name: /^هل تقصد/ }).click();
  await follow(page, 'أساسيات Python 3');
  await expect(page.getByRole('region', { name: 'دورات ذات صلة' })).toBeVisible();
  await checkScreen(page, 'course-with-reviews');

  await follow(page, 'جرّب 3 أيام مجاناً');
  await expect(page.getByRole('alert')).toContainText('سجّل الدخول لتبدأ تجربتك المجانية');
  const email = await register(page, 'ريم');
  await press(page, 'ابدأ التجربة المجانية');
  // This phone's clock is years out, and the countdown still follows the server's.
  await expect(page.getByRole('timer').filter({ hasText: 'يُفتح بعد' })).toContainText(/23:59:\d\d/);
  await watchFrom(page, 1);
  await checkScreen(page, 'trial-countdown');

  await page.goto('/');
  await expect(page.getByRole('region', { name: 'اشتراكك' })).toContainText('تجربة مجانية');
  await follow(page, 'اشترِ الدورة');
  await payWith(page, '4111111111111111');
  await expectPaid(page);

  const dialog = page.getByRole('dialog');
  await press(page, 'قيّم الدورة');
  await press(dialog, 'انشر التقييم');
  await expect(dialog).toContainText('اختر عدد النجوم');
  await dialog.locator('label', { hasText: '4 من 5' }).click();
  await fill(dialog, { 'رأيك في الدورة': '<b>مفيدة</b> لمن يعرف C++' });
  await press(dialog, 'انشر التقييم');
  await expect(dialog).toContainText('أكّد بريدك الإلكتروني أولاً');
  await checkScreen(page, 'review-dialog');
  const token = new URL(await mailedLink({ site, openBrowser }, email, 'أكّد بريدك')).searchParams.get('token');
  await page.request.post('/api/auth/verify-email', { data: { token } });
  await press(dialog, 'انشر التقييم');
  await expect(page.getByRole('region', { name: 'آراء الطلاب' })).toContainText('<b>مفيدة</b> لمن يعرف C++');
});

test('more courses load in place, and a reload or a filter keeps the address true', async ({ site, openBrowser }) => {
  await createCourse({ site, openBrowser }, { level: 'advanced', price: 900 });
  const page = await openBrowser(site.storefront, { viewport: PHONE });
  await page.goto('/courses');
  await expect(page.getByRole('link', { name: 'تسجيل الدخول' })).toBeVisible();
  await expect(cards(page)).toHaveCount(24);
  await checkScreen(page, 'catalogue');
  await press(page, 'تحميل المزيد');
  await expect(cards(page).nth(24)).toBeInViewport();
  await page.reload();
  await expect(cards(page).nth(24)).toBeVisible();

  await page.getByRole('combobox', { name: 'السعر' }).selectOption('high');
  await page.getByRole('combobox', { name: 'المستوى' }).selectOption('advanced');
  await expect(page).toHaveURL(/\/courses\?price=high&level=advanced$/);
  await expect(cards(page).first()).toContainText('900');
});

test('a heart asks a visitor to sign in, then keeps the course until it is pressed again', async ({
  site,
  openBrowser,
}) => {
  const page = await openBrowser(site.storefront, { viewport: PHONE });
  const heart = page.getByRole('button', { name: 'احفظ الدورة في المفضلة' }).first();
  await page.goto('/teachers/2');
  await expect(page.getByRole('link', { name: 'تسجيل الدخول' })).toBeVisible();
  await checkScreen(page, 'teacher');
  await heart.click();
  await expect(page.getByRole('alert')).toContainText('سجّل الدخول للمتابعة');
  await register(page, 'هند');
  await heart.click();
  await expect(heart).toHaveAttribute('aria-pressed', 'true');

  await page.goto('/wishlist');
  await expect(cards(page)).toHaveCount(1);
  await heart.click();
  await expect(page.getByText('مفضلتك فارغة')).toBeVisible();
});

test('a service is ordered across a sign-in, and the admin’s answer comes back', async ({ site, openBrowser }) => {
  const page = await openBrowser(site.storefront, { viewport: PHONE });
  const title = `طلب ${crypto.randomUUID().slice(0, 8)}`;
  await page.goto('/services');
  await expect(page.getByRole('link', { name: 'تسجيل الدخول' })).toBeVisible();
  await checkScreen(page, 'services');
  await follow(page, 'اطلب الخدمة');
  await fill(page, {
    'عنوان الطلب': title,
    'تفاصيل الطلب': 'خمس مسائل',
    الميزانية: '١٠',
    'موعد التسليم': '2099-01-15',
  });
  await press(page, 'أرسل الطلب');
  await expect(field(page, 'الميزانية')).toHaveAccessibleDescription('الميزانية يجب ألا تقل عن 20');
  await checkScreen(page, 'service-order');
  await fill(page, { الميزانية: '٧٥' });
  await press(page, 'أرسل الطلب');
  await register(page, 'دانة');
  await expect(field(page, 'عنوان الطلب')).toHaveValue(title);
  await press(page, 'أرسل الطلب');
  await expect(page.getByRole('alert')).toContainText('تم إرسال طلب الخدمة بنجاح. سيتم التواصل معك قريباً.');

  const admin = await openBrowser(site.admin);
  await signInAs(admin, 'admin');
  await admin.goto('/admin/requests');
  await press(cards(admin).filter({ hasText: title }), 'الرد على الطلب');
  await press(admin, 'قبول');
  await fill(admin, { 'رد الإدارة': 'بدأنا العمل' });
  await press(admin, 'حفظ');
  await expect(admin.getByRole('alert')).toContainText('تم حفظ التغييرات وإشعار العميل');
  await checkScreen(admin, 'console-requests');

  await follow(page, 'طلباتي');
  await expect(page.getByRole('listitem').filter({ hasText: title })).toContainText(
    /قيد التنفيذ.*75.*15\sيناير\s2099.*بدأنا العمل/,
  );
  await checkScreen(page, 'profile-services');
});

test('the owner rewrites a policy, whose Markdown is shown and whose HTML is not', async ({ site, openBrowser }) => {
  const [admin, page] = [await openBrowser(site.admin), await openBrowser(site.storefront)];
  await page.goto('/terms');
  await checkScreen(page, 'terms');
  await signInAs(admin, 'admin');
  await admin.goto('/admin/content');
  await press(admin.getByRole('row').filter({ hasText: 'سياسة الاسترداد' }), 'تعديل');
  await admin.getByRole('button', { name: 'معاينة' }).first().click();
  await showMarkdown(admin, 'النص بالعربية');
  await fill(admin, { 'النص بالعربية': `[${'x '.repeat(30_000)}https://example.com` });
  await expect(admin.getByRole('link', { name: 'https://example.com' })).toBeAttached();
  for (const tangled of [`${'>'.repeat(3000)} نص`, `${'*a '.repeat(17_000)}a* `]) {
    await fill(admin, { 'النص بالعربية': tangled });
    await expect(admin.getByRole('note')).toContainText('فنعرضه كما كُتب');
  }
  await press(admin, 'حفظ');
  await expect(admin.getByRole('dialog')).toContainText('السطر 1: رموز التنسيق في هذه الفقرة أكثر من المسموح');
  await fill(admin, { 'النص بالعربية': '## مهلة جديدة\n<img src=x onerror=alert(1)>\n\n[رابط](javascript:alert(1))' });
  await press(admin, 'حفظ');
  await expect(admin.getByRole('dialog')).toBeHidden();

  await follow(page, 'سياسة الاسترداد');
  await expect(page.getByRole('heading', { name: 'مهلة جديدة' })).toBeVisible();
  await expect(page.getByRole('main')).toContainText('<img src=x onerror=alert(1)>');
  await expect(page.locator('a[href^=javascript]')).toHaveCount(0);
});

test('a draft’s editor stays open when another admin publishes it', async ({ site, openBrowser }) => {
  const admin = await openBrowser(site.admin);
  await signInAs(admin, 'admin');
  const draft = { titleAr: 'مسودة مشتركة', contentAr: 'الأصل', type: 'page', status: 'draft' };
  const { id } = await call(admin, 'POST', '/api/admin/content', draft);
  await admin.goto(`/admin/content?status=draft&edit=${id}`);
  await fill(admin, { 'النص بالعربية': 'نصي أنا' });
  await call(admin, 'PUT', `/api/admin/content/${id}`, { contentAr: 'نص غيري', status: 'published' });
  await press(admin, 'حفظ');
  await expect(admin.locator('main').getByText(draft.titleAr)).toHaveCount(0);
  await press(admin, 'احفظ نسختي مكانه');
  await expect(admin.getByRole('dialog')).toBeHidden();
  await admin.goto(`/admin/content?edit=${id}`);
  await expect(field(admin, 'النص بالعربية')).toHaveText('نصي أنا');
  await call(admin, 'PUT', `/api/admin/content/${id}`, { status: 'archived' });
});

test('a student’s home, dashboard and courses show their own figures, and a goal can be set', async ({
  site,
  openBrowser,
}) => {
  const page = await openBrowser(site.storefront, { viewport: PHONE });
  await signInAs(page, 'student');
  const { points } = await call(page, 'GET', '/api/user/stats');
  await page.goto('/');
  await expect(page.getByRole('group', { name: 'نقاط الإنجاز' })).toContainText(String(points));
  await press(page, 'حدد أهدافك');
  await fill(page, { 'ساعات تعلّم في الشهر': '٢٠' });
  await press(page, 'حفظ');
  await expect(page.getByRole('region', { name: 'أهداف هذا الشهر' })).toContainText('من 20');
  await checkScreen(page, 'home');

  await page.goto('/student/dashboard');
  await expect(page.getByRole('region', { name: 'آخر النشاط' }).getByRole('listitem')).toHaveCount(4);
  await checkScreen(page, 'student-dashboard');
  await follow(page, 'عرض الكل');
  await expect(cards(page)).toHaveCount(6);
  await checkScreen(page, 'my-courses');
  await press(page, 'مكتملة');
  await expect(cards(page)).toHaveCount(1);
  await page.getByRole('searchbox').fill('زرافة');
  await expect(page.getByText('لا دورات تطابق بحثك')).toBeVisible();
});
