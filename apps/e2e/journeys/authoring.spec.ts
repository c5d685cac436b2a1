import { spawnSync } from 'node:child_process';
import { createHash, randomBytes } from 'node:crypto';
import { mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { call, createCourse, signInAs } from '../support/api';
import { PASSWORD, WORKSPACE } from '../support/launch';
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
  signIn,
  watchFrom,
} from '../support/steps';
import { test } from '../support/test';

const sample = (name) => readFileSync(join(WORKSPACE, 'apps/api/test/files', name));
const fileOf = (name, buffer, mimeType = 'application/octet-stream') => ({
  name,
  mimeType,
  buffer: Buffer.from(buffer),
});
const clip = (name) => fileOf(name, sample('lesson.mp4'), 'video/mp4');
const named = (scope, role, verb, name) => scope.getByRole(role, { name: new RegExp(`^${verb} .?${name}`) });

/** The saved curriculum, each lesson as its section and its title. */
async function savedOrder(page, { id }) {
  const { lessons } = await call(page, 'GET', `/api/teacher/courses/${id}/curriculum`);
  return lessons.map(({ section, titleAr }) => [section?.titleAr, titleAr].filter(Boolean).join('/'));
}

/** Drops a real path on the curriculum, as a file manager does. A script cannot make a folder of its own. */
async function dropFrom(page, path) {
  const { x, y } = await page.getByRole('group', { name: 'أفلت فيديوهات الدورة هنا' }).boundingBox();
  const browser = await page.context().newCDPSession(page);
  const drag = { x: x + 20, y: y + 20, data: { items: [], files: [path], dragOperationsMask: 1 } };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await browser.send('Input.dispatchDragEvent', { type, ...drag });
}

test('dropped videos become lessons in order, which move by keyboard and by drag', async ({ site, openBrowser }) => {
  const { course, teacher } = await createCourse({ site, openBrowser }, { isListed: false, isPublished: false });
  await teacher.goto(`/teacher/courses/${course.id}/lessons`);
  await press(teacher, 'أضف قسماً');
  await fill(teacher, { 'عنوان القسم': 'الأساس' });
  await press(teacher, 'حفظ');
  await expect(teacher.getByRole('dialog')).toBeHidden();
  await expect(teacher.getByRole('heading', { name: 'الأساس' })).toBeVisible();

  // The first lesson is made but its answer is lost, as on a line that drops.
  await teacher.route('**/api/teacher/lessons', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  const dataTransfer = await teacher.evaluateHandle(
    ([names, bytes]) => {
      const transfer = new DataTransfer();
      for (const name of names) transfer.items.add(new File([new Uint8Array(bytes)], name, { type: 'video/mp4' }));
      return transfer;
    },
    [['10 - الختام.mp4', '٢ - الشروط.mp4', '1 - المتغيرات.mp4'], [...sample('lesson.mp4')]],
  );
  await teacher.getByRole('group', { name: 'أفلت فيديوهات الدورة هنا' }).dispatchEvent('drop', { dataTransfer });
  await expect(named(teacher, 'button', 'نقل', 'الختام')).toBeVisible();
  expect(await savedOrder(teacher, course)).toEqual(['المقدمة', 'الأساس/المتغيرات', 'الأساس/الشروط', 'الأساس/الختام']);

  await chooseFile(teacher, 'اختر فيديوهات', [clip('1 - المتغيرات.mp4'), fileOf('ملاحظات.mp4', 'نص', 'video/mp4')]);
  await expect(teacher.getByText('تخطّينا ما سبق رفعه')).toBeVisible();
  await expect(teacher.getByRole('region', { name: 'قائمة الرفع' })).toContainText('هذا الملف ليس فيديو سليماً');
  await checkScreen(teacher, 'portal-curriculum');

  const announced = teacher.locator('[id^=DndLiveRegion]');
  await named(teacher, 'button', 'نقل', 'المقدمة').press('Space');
  await expect(announced).toHaveText('الموضع 1');
  await teacher.keyboard.press('ArrowDown');
  await expect(announced).toContainText('في قسم');
  await teacher.keyboard.press('Space');
  await expect.poll(() => savedOrder(teacher, course)).toContain('الأساس/المقدمة');

  await named(teacher, 'button', 'نقل', 'الختام').hover();
  const target = await named(teacher, 'button', 'نقل', 'المتغيرات').boundingBox();
  await teacher.mouse.down();
  await teacher.mouse.move(target.x + target.width / 2, target.y + target.height / 2, { steps: 8 });
  await expect(announced).toContainText('الموضع 2');
  await teacher.mouse.up();
  await expect
    .poll(() => savedOrder(teacher, course))
    .toEqual(['المقدمة', 'الختام', 'المتغيرات', 'الشروط'].map((title) => `الأساس/${title}`));

  await teacher.goto(`/teacher/courses/${course.id}/publishing`);
  const lacking = teacher.getByRole('region', { name: 'قبل المراجعة' }).getByRole('link');
  await expect(lacking).toHaveText(['صورة غلاف', 'ما سيتعلمه الطالب']);
  await checkScreen(teacher, 'portal-course-draft');

  // A folder, during which the sign-in expires and one file is moved away.
  const folder = mkdtempSync(join(tmpdir(), 'mirqat-folder-'));
  const [second, away] = [join(folder, 'الدرس 2.mp4'), join(folder, '.away')];
  for (const number of [10, 3, 2, 1]) writeFileSync(join(folder, `الدرس ${number}.mp4`), sample('lesson.mp4'));
  writeFileSync(join(folder, 'notes.txt'), 'no video');
  await call(teacher, 'POST', `/api/teacher/courses/${course.id}/sections`, { titleAr: 'الأخير' });
  await teacher.goto(`/teacher/courses/${course.id}/lessons`);
  const picker = teacher.getByRole('combobox', { name: 'القسم الذي تُضاف إليه' });
  const [section] = await picker.selectOption({ label: 'الأساس' });
  await expect(picker).toHaveValue(section);
  let starts = 0;
  await teacher.route('**/api/teacher/resumable-uploads', async (route) => {
    const response = await route.fetch();
    if (++starts === 1) await teacher.context().clearCookies();
    if (starts === 2) {
      await teacher.getByRole('navigation').getByRole('link', { name: 'دوراتي' }).click();
      await expect(heading(teacher)).toHaveText('دوراتي');
      renameSync(second, away);
    }
    await route.fulfill({ response });
  });
  await dropFrom(teacher, folder);
  await signIn(teacher, 'teacher');
  await expect(teacher.getByRole('alert').filter({ hasText: 'تعذّرت قراءة الملف' })).toBeVisible();
  await expect.poll(() => savedOrder(teacher, course)).toContain('الأساس/الدرس 10');
  expect(await call(teacher, 'GET', '/api/teacher/resumable-uploads')).toEqual([]);
  await expect(teacher.getByRole('banner').getByRole('link', { name: /تعذّر رفع: 1/ })).toBeVisible();
  await teacher.goBack();
  await expect(picker).toHaveValue(section);
  await checkScreen(teacher, 'portal-curriculum-moved');
  renameSync(away, second);
  await chooseFile(teacher, 'اختر فيديوهات', second);
  await expect
    .poll(async () => (await savedOrder(teacher, course)).slice(4))
    .toEqual([1, 2, 3, 10].map((number) => `الأساس/الدرس ${number}`));

  // A video that has arrived is not sent again for another lesson, where it can also be taken back.
  const { lessons } = await call(teacher, 'GET', `/api/teacher/courses/${course.id}/curriculum`);
  await teacher.goto(`/teacher/lessons/${lessons.at(-1).id}/edit`);
  const startsBefore = starts;
  await chooseFile(teacher, 'اختر فيديو', second);
  await expect(teacher.getByRole('group', { name: 'الفيديو البديل' })).toContainText('الدرس 2.mp4');
  await expect(teacher.getByRole('group', { name: 'ما يشاهده الطلاب الآن' })).toContainText('الدرس 10.mp4');
  expect(starts).toBe(startsBefore);
  await expect(field(teacher, 'محتوى الدرس').locator('p')).toHaveCSS('direction', 'rtl');
  await checkScreen(teacher, 'portal-lesson-replacement');
  await press(teacher, 'أبقِ الفيديو السابق');
  await expect(teacher.getByRole('region', { name: 'فيديو الدرس' })).not.toContainText('الدرس 2.mp4');
  rmSync(folder, { recursive: true });
});

test('an upload outlives a dropped connection and a reload, and arrives whole', async ({ site, openBrowser }) => {
  const filler = randomBytes(6_000_000);
  filler.writeUInt32BE(filler.length);
  filler.write('free', 4);
  const [folder, bytes] = [mkdtempSync(join(tmpdir(), 'mirqat-video-')), Buffer.concat([sample('lesson.mp4'), filler])];
  const path = join(folder, 'long-lecture.mp4');
  writeFileSync(path, bytes);
  const teacher = await openBrowser(site.teacher);
  await signInAs(teacher, 'teacher');
  await teacher.goto('/teacher/uploads');
  await expect(teacher.getByRole('progressbar', { name: 'مساحة التخزين' })).toBeVisible();
  const browser = await teacher.context().newCDPSession(teacher);
  const line = (offline, uploadThroughput) =>
    browser.send('Network.emulateNetworkConditions', { offline, uploadThroughput, downloadThroughput: -1, latency: 0 });
  const received = async () => (await call(teacher, 'GET', '/api/teacher/resumable-uploads'))[0]?.receivedBytes ?? 0;
  await browser.send('Network.enable');

  await line(false, 150_000);
  await chooseFile(teacher, 'اختر فيديوهات', path);
  await expect.poll(received).toBeGreaterThan(100_000);
  await line(true, -1);
  await expect(teacher.getByText('انقطع الاتصال')).toBeVisible();
  await checkScreen(teacher, 'portal-uploads-offline');
  const beforeDrop = await received();
  await line(false, 150_000);
  await expect.poll(received).toBeGreaterThan(beforeDrop + 100_000);

  const warned = teacher.waitForEvent('dialog').then((dialog) => dialog.accept());
  await Promise.all([warned, teacher.reload()]);
  await line(false, -1);
  await expect(teacher.getByRole('region', { name: 'رفع لم يكتمل' })).toContainText('long-lecture.mp4');
  const resumed = teacher.waitForRequest((request) => request.method() === 'PATCH');
  await chooseFile(teacher, 'اختر فيديوهات', path);
  expect(Number((await resumed).headers()['upload-offset'])).toBeGreaterThan(beforeDrop);

  await teacher.getByRole('tab', { name: 'الفيديوهات' }).click();
  const card = teacher.getByRole('article', { name: 'long-lecture.mp4' });
  const [download] = await Promise.all([teacher.waitForEvent('download'), card.getByRole('link').click()]);
  const digest = (content) => createHash('sha256').update(content).digest('hex');
  expect(digest(readFileSync(await download.path()))).toBe(digest(bytes));
  await checkScreen(teacher, 'portal-uploads-videos');
  await named(card, 'button', 'حذف', 'long').click();
  await press(teacher.getByRole('dialog'), 'حذف');
  await expect(card).toBeHidden();
  rmSync(folder, { recursive: true });
});

test('a phone’s video plays with its captions, Markdown and materials', async ({ site, openBrowser }) => {
  test.skip(spawnSync(process.env.FFMPEG_PATH ?? 'ffmpeg', ['-version']).status !== 0, 'needs ffmpeg');
  const { course, teacher } = await createCourse({ site, openBrowser }, { isListed: false });
  await teacher.goto('/teacher/lessons/create');
  await press(teacher, 'احفظ الدرس');
  for (const message of ['عنوان الدرس مطلوب', 'وصف الدرس مطلوب', 'محتوى الدرس مطلوب', 'مدة الدرس مطلوبة'])
    await expect(teacher.getByText(message)).toBeVisible();
  await field(teacher, 'الدورة').selectOption(String(course.id));
  await expect(field(teacher, 'ترتيب الدرس')).toHaveValue('2');
  await showMarkdown(teacher, 'محتوى الدرس');
  await fill(teacher, {
    'عنوان الدرس': 'من الجوال',
    'وصف الدرس': 'درس مصوَّر بالجوال.',
    'محتوى الدرس': '# الفكرة\n\nنص فيه <img src=x onerror=alert(1)>\n\n```\nprint("مرحبا")\n```',
    'روابط ومراجع': 'https://example.com/reading',
  });
  await press(teacher, 'عد إلى المحرر المرئي');
  await expect(field(teacher, 'محتوى الدرس')).toContainText('<img src=x onerror=alert(1)>');
  await expect(field(teacher, 'محتوى الدرس').locator('pre')).toHaveCSS('direction', 'ltr');
  await chooseFile(teacher, 'اختر فيديو', fileOf('IMG_0001.MOV', sample('phone.mov'), 'video/quicktime'));
  await chooseFile(teacher, 'أضف ترجمة', fileOf('lesson.srt', '1\n00:00:00,000 --> 00:00:09,000\nأهلاً x < 5 بكم\n'));
  await expect(teacher.getByRole('group', { name: /بداية/ })).toContainText('أهلاً x < 5 بكم');
  await chooseFile(teacher, 'أرفق ملفاً', fileOf('ملخص الدرس ١.pdf', '%PDF-1.4\n%%EOF\n'));
  await chooseFile(teacher, 'أرفق ملفاً', fileOf('Dockerfile', 'FROM node\n'));
  await expect(teacher.getByText('جاهز', { exact: true })).toBeVisible({ timeout: 60_000 });
  await checkScreen(teacher, 'portal-lesson-full');
  await press(teacher, 'احفظ الدرس');

  await follow(teacher, 'معاينة');
  await teacher.getByRole('list', { name: 'الدروس', exact: true }).getByRole('button', { name: 'من الجوال' }).click();
  await expect(teacher.getByRole('heading', { name: 'الفكرة' })).toBeVisible();
  await watchFrom(teacher, 0);
  const firstCaption = (video) =>
    Object.assign(
      [...video.textTracks].find(({ language }) => language === 'ar'),
      { mode: 'showing' },
    ).cues?.[0]?.getCueAsHTML().textContent;
  await expect.poll(() => teacher.locator('video').evaluate(firstCaption)).toBe('أهلاً x < 5 بكم');
  for (const name of ['ملخص الدرس ١.pdf', 'Dockerfile']) {
    const link = teacher.getByRole('link', { name: new RegExp(name.replace('.pdf', '')) });
    const [download] = await Promise.all([teacher.waitForEvent('download'), link.click()]);
    expect(download.suggestedFilename()).toBe(name);
  }
  await checkScreen(teacher, 'portal-preview');

  await teacher.goto('/teacher/uploads?tab=video');
  await named(teacher, 'button', 'أعد التحويل:', 'IMG_0001').click();
  await press(teacher.getByRole('dialog'), 'أعد التحويل');
  await expect(teacher.getByText('أُضيف الملف إلى قائمة التحويل')).toBeVisible();
  const card = teacher.getByRole('article', { name: 'IMG_0001.MOV' });
  await expect(card.getByText('جاهز', { exact: true })).toBeVisible({ timeout: 60_000 });
});

test('unsaved changes are not lost to a link or to a newer edit', async ({ site, openBrowser }) => {
  const { course, teacher } = await createCourse({ site, openBrowser }, { isListed: false });
  const path = `/api/teacher/courses/${course.id}`;
  await teacher.goto(`/teacher/courses/${course.id}/lessons/create`);
  await expect(field(teacher, 'ترتيب الدرس')).toHaveValue('2');
  await follow(teacher, 'إلغاء');
  await follow(teacher, 'التفاصيل');
  await fill(teacher, { 'الوصف بالعربية': 'وصفي أنا.' });
  await follow(teacher, 'الملفات');
  await press(teacher.getByRole('alertdialog'), 'تابع التعديل');

  await call(teacher, 'PUT', path, { descriptionAr: 'وصف من نافذة أخرى.' });
  await press(teacher, 'حفظ');
  await expect(teacher.getByRole('alert')).toContainText([/وصف من نافذة أخرى/, /تعديلاً أحدث/]);
  await expect(field(teacher, 'الوصف بالعربية')).toHaveText('وصفي أنا.');
  await checkScreen(teacher, 'portal-conflict');
  await press(teacher, 'خذ الأحدث');
  await expect(field(teacher, 'الوصف بالعربية')).toHaveText('وصف من نافذة أخرى.');

  await fill(teacher, { 'الوصف بالعربية': 'وصفي الأخير.' });
  await call(teacher, 'PUT', path, { price: 99, descriptionAr: 'وصف ثالث.' });
  await press(teacher, 'حفظ');
  await press(teacher, 'احفظ نسختي مكانه');
  await expect(teacher.getByText('كل التعديلات محفوظة')).toBeVisible();
  expect(await call(teacher, 'GET', path)).toMatchObject({
    descriptionAr: 'وصفي الأخير.',
    price: 99,
    status: 'in_review',
  });

  await follow(teacher, 'معاينة');
  await teacher.getByRole('link', { name: course.titleAr }).click();
  await follow(teacher, 'التفاصيل');
  await fill(teacher, { 'الوصف بالعربية': 'لن يُحفظ.' });
  // The form starts to guard a few renders after its first change, and only a script can go back sooner.
  await teacher.evaluate(() => new Promise((resolve) => requestIdleCallback(resolve)));
  await teacher.goBack();
  await expect(teacher.getByRole('heading', { name: 'منهج الدورة' })).toBeVisible();
  await teacher.goBack();
  await press(teacher.getByRole('alertdialog'), 'غادر دون حفظ');
  await teacher.getByRole('link', { name: course.titleAr }).click();
  await follow(teacher, 'التفاصيل');
  await expect(field(teacher, 'الوصف بالعربية')).toHaveText('وصفي الأخير.');
});

test('a new teacher works through the dialogs, and an admin raises their quota', async ({ site, openBrowser }) => {
  const [admin, teacher] = [await openBrowser(site.admin), await openBrowser(site.teacher)];
  const person = { username: 'dialogs', email: 'dialogs@example.com', firstName: 'هالة', lastName: 'المثال' };
  await signInAs(admin, 'admin');
  await call(admin, 'POST', '/api/admin/users', { ...person, password: PASSWORD, role: 'teacher' });
  await teacher.goto('/teacher/uploads');
  await signIn(teacher, person.username);
  await chooseFile(teacher, 'اختر صوراً', fileOf('huge.png', Buffer.alloc(11 * 1024 * 1024), 'image/png'));
  await expect(teacher.getByRole('main').getByRole('alert')).toHaveText(
    'ملف كبير جداً: حجم الملف يجب أن يكون أقل من 10 ميجابايت',
  );
  await named(teacher, 'button', 'إلغاء رفع', 'huge').click();
  await chooseFile(teacher, 'اختر صوراً', demoAsset('covers/git-for-teams.jpg'));
  await expect(teacher.getByText('تم رفع الملف')).toBeVisible();

  const dialog = teacher.getByRole('dialog');
  await follow(teacher, 'دوراتي');
  await press(teacher, 'إنشاء سريع');
  await fill(dialog, { 'العنوان بالعربية': 'دورة سريعة' });
  await press(dialog, 'أنشئ الدورة');
  await expect(dialog.getByText('يرجى ملء جميع الحقول المطلوبة')).toBeVisible();
  await fill(dialog, {
    'الوصف بالعربية': 'وصف',
    'الوصف بالإنجليزية': 'About',
    المدة: '',
  });
  await press(dialog, 'من ملفاتي');
  await teacher.getByRole('button', { name: /git-for-teams/ }).click();
  await press(dialog, 'إلغاء');
  await press(teacher.getByRole('alertdialog'), 'تابع التعديل');
  await checkScreen(teacher, 'portal-course-dialog');
  await press(dialog, 'أنشئ الدورة');
  await expect(teacher.getByRole('article', { name: 'دورة سريعة' })).toContainText('مسودة');
  const [course] = await call(teacher, 'GET', '/api/teacher/courses');
  expect(course).toMatchObject({
    price: 0,
    originalPrice: null,
    durationMinutes: 240,
    imageUrl: expect.stringContaining('/api/files/'),
  });

  await teacher.getByRole('navigation').getByRole('link', { name: 'الدروس' }).click();
  await press(teacher, 'أضف درساً');
  await field(dialog, 'الدورة').selectOption(String(course.id));
  await fill(dialog, {
    'عنوان الدرس': 'الأول',
    'أو رابط الفيديو': 'javascript:alert(1)',
  });
  await press(dialog, 'احفظ الدرس');
  await expect(field(dialog, 'أو رابط الفيديو')).toHaveAccessibleDescription(/يجب أن يكون رابطاً/);
  await fill(dialog, { 'أو رابط الفيديو': 'youtube.com/playlist?list=PLabcdefghij' });
  await expect(field(dialog, 'أو رابط الفيديو')).toHaveAccessibleDescription(/افتح الفيديو نفسه/);
  await chooseFile(teacher, 'اختر فيديو', clip('first.mp4'));
  await expect(dialog.locator('video')).toBeVisible();
  await checkScreen(teacher, 'portal-lesson-dialog');
  await press(dialog, 'احفظ الدرس');
  await named(teacher, 'button', 'تعديل', 'الأول').click();
  await dialog.getByLabel('معاينة مجانية').check();
  await press(dialog, 'احفظ الدرس');
  await expect(teacher.getByRole('article', { name: 'الأول' })).toContainText(/0:10.*معاينة مجانية/);
  await checkScreen(teacher, 'portal-lessons');

  await admin.goto(`/admin/teachers?q=${person.email}`);
  await press(admin, 'التفاصيل');
  await follow(admin, 'صفحة المستخدم');
  await press(admin, 'غيّر المساحة');
  await fill(admin, { 'المساحة بالجيجابايت': '٢٠' });
  await press(admin, 'حفظ');
  await expect(admin.getByText(/من 20\sج\.ب/)).toBeVisible();
  await teacher.goto('/teacher/uploads?tab=video');
  await expect(teacher.getByText(/من 20\sج\.ب/)).toBeVisible();
  await named(teacher, 'button', 'حذف', 'first').click();
  await press(dialog, 'حذف');
  await expect(dialog.getByRole('alert')).toContainText(/لا يمكن حذف الملف.*الأول/);
});
