import { expect } from '@playwright/test';
import {
  checkScreen,
  chooseFile,
  demoAsset,
  expectPaid,
  field,
  fill,
  follow,
  heading,
  payWith,
  press,
  register,
  signIn,
  videoTime,
  watchFrom,
} from '../support/steps';
import { PHONE, test } from '../support/test';

const COURSE = 'أساسيات البرمجة للمبتدئين';
const LESSONS = ['ما البرمجة؟', 'المتغيرات', 'الشروط', 'التكرار'];
const CV = { name: 'سيرتي الذاتية.pdf', mimeType: 'application/pdf', buffer: Buffer.from('%PDF-1.4\n%%EOF\n') };

const figure = (page, label) => page.getByRole('group', { name: label });

async function revenueOf(admin) {
  await admin.goto('/admin');
  return Number((await figure(admin, 'إجمالي الإيرادات').innerText()).match(/[\d,]+(\.\d+)?/)[0].replaceAll(',', ''));
}

test('a teacher publishes, a student tries, pays and studies, and the books agree', async ({
  site,
  setUp,
  openBrowser,
}) => {
  const teacher = await openBrowser(site.storefront);
  const student = await openBrowser(site.storefront, { viewport: PHONE });
  const admin = await openBrowser(site.admin);
  let applicantEmail, revenueBefore;

  await test.step('a visitor registers and applies to teach', async () => {
    await teacher.goto('/');
    await follow(teacher, 'تسجيل الدخول');
    applicantEmail = await register(teacher, 'خالد');
    await checkScreen(teacher, 'landing');
    await follow(teacher, 'انضم كمدرس');
    await field(teacher, 'التخصص').selectOption({ label: 'البرمجة' });
    await field(teacher, 'سنوات الخبرة').selectOption({ label: 'من 3 إلى 5 سنوات' });
    await fill(teacher, { 'نبذة عنك': 'مهندس برمجيات، أدرّب المبتدئين منذ أربع سنوات.' });
    await chooseFile(teacher, 'أرفق سيرتك الذاتية', CV);
    await checkScreen(teacher, 'application');
    await press(teacher, 'أرسل الطلب');
    await expect(teacher.getByText('طلبك قيد المراجعة')).toBeVisible();
  });

  await test.step('an admin reads the CV and approves them', async () => {
    await admin.goto('/');
    await expect(heading(admin)).toHaveText('تسجيل الدخول');
    await checkScreen(admin, 'console-sign-in');
    await signIn(admin, 'admin');
    revenueBefore = await revenueOf(admin);
    await admin.getByRole('link', { name: /^طلبات الانضمام/ }).click();
    const row = admin.getByRole('row').filter({ hasText: applicantEmail });
    await expect(row).toBeVisible();
    await checkScreen(admin, 'console-teachers');
    await press(row, 'راجع الطلب');
    const [download] = await Promise.all([admin.waitForEvent('download'), follow(admin, CV.name)]);
    expect(download.suggestedFilename()).toBe(CV.name);
    await checkScreen(admin, 'console-application');
    await press(admin, 'اعتمد المدرس');
    await expect(row).toBeHidden();
  });

  await test.step('the teacher creates a course, uploads its lessons and sends it for review', async () => {
    await teacher.reload();
    await follow(teacher, 'افتح بوابة المدرس');
    await expect(teacher).toHaveURL(`${site.teacher}/teacher/dashboard`);
    await follow(teacher, 'دورة جديدة');
    await fill(teacher, {
      'العنوان بالعربية': COURSE,
      'الوصف بالعربية': 'تعلّم التفكير البرمجي من الصفر، في أربعة دروس قصيرة.',
      'ما سيتعلمه الطالب': 'كتابة أول برنامج\nاستعمال الشروط والتكرار',
      السعر: '٢٠٠',
    });
    await field(teacher, 'الفئة').selectOption({ label: 'البرمجة' });
    await chooseFile(teacher, 'اختر صورة', demoAsset('covers/git-for-teams.jpg'));
    await expect(teacher.locator('main img')).toBeVisible();
    await checkScreen(teacher, 'portal-course-form');
    await press(teacher, 'أنشئ الدورة');
    await follow(teacher, COURSE);

    for (const title of LESSONS) {
      await follow(teacher, 'أضف درساً');
      await fill(teacher, { 'عنوان الدرس': title, 'وصف الدرس': 'درس قصير.', 'محتوى الدرس': `نص درس ${title}` });
      await chooseFile(teacher, 'اختر فيديو', demoAsset('clips/git-for-teams.mp4'));
      await expect(teacher.locator('video')).toBeVisible();
      if (title === LESSONS[0]) await checkScreen(teacher, 'portal-lesson-form');
      await press(teacher, 'احفظ الدرس');
      await expect(teacher.getByRole('listitem').filter({ hasText: title })).toContainText('0:15');
    }
    await checkScreen(teacher, 'portal-course');
    await follow(teacher, 'النشر');
    await press(teacher, 'أرسل للمراجعة');
    await expect(teacher.getByRole('region', { name: 'النشر' })).toContainText('قيد المراجعة');
  });

  await test.step('the admin watches a lesson and approves the course', async () => {
    await admin.goto('/admin/courses?status=in_review');
    await expect(admin.getByRole('link', { name: COURSE })).toBeVisible();
    await checkScreen(admin, 'console-courses');
    await follow(admin, COURSE);
    await admin.getByRole('button', { name: LESSONS[3] }).click();
    await expect(admin.getByText(`نص درس ${LESSONS[3]}`)).toBeVisible();
    await watchFrom(admin, 1);
    await checkScreen(admin, 'console-review');
    await press(admin, 'اعتمد وانشر');
    await expect(admin.getByText('منشورة', { exact: true })).toBeVisible();
  });

  await test.step('another visitor finds it, however they spell it', async () => {
    await student.goto('/courses');
    await expect(student.getByRole('link', { name: 'تسجيل الدخول' })).toBeVisible();
    await checkScreen(student, 'catalogue');
    await student.getByRole('searchbox').fill('البرمجه اساسيات مبتدئ خالد');
    await expect(student).toHaveURL(/q=/);
    await expect(student.getByRole('article')).toHaveCount(1);
    await follow(student, COURSE);
    await expect(heading(student)).toHaveText(COURSE);
    await checkScreen(student, 'course');
  });

  await test.step('they start the trial, watch day 1, and are refused day 2', async () => {
    await follow(student, 'جرّب 3 أيام مجاناً');
    await register(student, 'سارة');
    await expect(heading(student)).toHaveText('تجربة مجانية لمدة 3 أيام');
    await checkScreen(student, 'trial-offer');
    await press(student, 'ابدأ التجربة المجانية');
    await student
      .locator('video')
      .evaluate((video) => Object.assign(video, { defaultPlaybackRate: 4, playbackRate: 4 }).play());
    await expect(student.getByRole('article').getByText('مكتمل')).toBeVisible({ timeout: 45_000 });
    await expect(student.getByRole('listitem').filter({ hasText: 'اليوم 1' })).toContainText('مكتمل');
    await press(student, 'افتح درس اليوم 2');
    await expect(student.getByRole('alert')).toContainText('لا يمكن الوصول إلى هذا اليوم بعد');
    await expect(student.getByText(`نص درس ${LESSONS[1]}`)).toBeHidden();
    await checkScreen(student, 'trial-active');
    await student.goto('/student/courses');
    await follow(student, 'تابع تجربتك');
  });

  await test.step('a declined card buys nothing, and a good one buys the course', async () => {
    await student.getByRole('link', { name: /^اشترِ الدورة بـ 200/ }).click();
    await payWith(student, '4123120001090000');
    await expect(student.getByRole('alert').filter({ hasText: 'فشل في الدفع' })).toContainText('رصيد البطاقة غير كافٍ');
    await expect(field(student, 'اسم حامل البطاقة')).toHaveValue('Sara Example');
    await checkScreen(student, 'payment-declined');
    await payWith(student, '٤١١١١١١١١١١١١١١١');
    await expectPaid(student);
    await checkScreen(student, 'payment-paid');
  });

  await test.step('they seek in a lesson, and their place and progress are kept', async () => {
    const progress = student.getByRole('progressbar', { name: 'تقدّمك' });
    await follow(student, 'ادخل إلى المحتوى');
    await expect(progress).toHaveAttribute('aria-valuenow', '25');
    await expect(student.getByRole('list', { name: 'الدروس' }).getByText(LESSONS[1])).toBeInViewport();
    await student.getByRole('tab', { name: 'الشرح' }).click();
    await expect(student.getByText(`نص درس ${LESSONS[1]}`)).toBeVisible();
    const saved = student.waitForResponse(
      (response) => response.url().endsWith('/progress') && response.request().postDataJSON().positionSeconds > 7.5,
    );
    await watchFrom(student, 7);
    await saved;
    await student.reload();
    await expect.poll(() => videoTime(student)).toBeGreaterThan(7);
    await press(student, 'أنهيت الدرس');
    await expect(progress).toHaveAttribute('aria-valuenow', '50');
    await checkScreen(student, 'study');
    await follow(student, 'دوراتي');
    await expect(student.getByRole('article').filter({ hasText: COURSE })).toContainText('50٪');
    await checkScreen(student, 'my-courses');
  });

  await test.step('the teacher sees 70% of the sale, and the admin all of it', async () => {
    await teacher.goto(`${site.teacher}/teacher/dashboard`);
    await expect(teacher.getByRole('row').filter({ hasText: 'سارة المثال' })).toContainText('50٪');
    await checkScreen(teacher, 'portal-dashboard');
    await follow(teacher, 'الأرباح');
    await expect(figure(teacher, 'إجمالي الأرباح')).toHaveText(/^إجمالي الأرباح140\sر\.س$/);
    await expect(teacher.getByRole('row').filter({ hasText: 'سارة المثال' })).toContainText(/200\sر\.س140\sر\.س/);
    await checkScreen(teacher, 'portal-earnings');
    expect(await revenueOf(admin)).toBeCloseTo(revenueBefore + 200);
    await expect(admin.getByRole('row').filter({ hasText: COURSE })).toContainText('مدفوع');
    await checkScreen(admin, 'console-dashboard');
  });

  if (setUp === 'demo') return;
  await test.step('the owner’s first steps tick off what was done, and lead to what was not', async () => {
    const steps = admin.getByRole('region', { name: 'جهّز موقعك للبيع' }).getByRole('listitem');
    for (const done of ['أضف أول مدرس', 'انشر أول دورة'])
      await expect(steps.filter({ hasText: done }).getByRole('img')).toHaveAccessibleName('مكتمل');
    await follow(steps, 'اربط بوابة الدفع');
    await expect(heading(admin)).toHaveText('حالة النظام');
  });
});
