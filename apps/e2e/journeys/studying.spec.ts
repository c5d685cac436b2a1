import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { findPandoc } from '@mirqat/scripts/programs.mjs';
import { call, createCourse, signInAs, signUp } from '../support/api';
import { openTab, upload, videoClassroom } from '../support/classroom';
import { checkScreen, chooseFile, field, fill, follow, heading, press, videoTime, watchFrom } from '../support/steps';
import { PHONE, test } from '../support/test';

const question = (page, number) => page.getByRole('region', { name: `السؤال ${number}`, exact: true });

async function addQuestion(teacher, type, text, answer) {
  await press(teacher, 'أضف سؤالاً');
  const dialog = teacher.getByRole('dialog');
  await field(dialog, 'نوع السؤال').selectOption({ label: type });
  await field(dialog, 'نص السؤال').fill(text);
  await answer(dialog);
  await press(dialog, 'اعتمد السؤال');
  await expect(dialog).toBeHidden();
}

test('on a phone a student watches, resumes, sits a quiz, has an essay marked and takes the certificate', async ({
  site,
  openBrowser,
}) => {
  const { course, lesson, teacher, student, content } = await videoClassroom({ site, openBrowser });

  await test.step('the teacher writes a quiz with all four types', async () => {
    await teacher.goto(`/teacher/quizzes/create?course=${course.id}`);
    await field(teacher, 'عنوان الاختبار').fill('اختبار الوحدة');
    await press(teacher, 'احفظ الاختبار');
    await expect(teacher.getByRole('alert')).toHaveText('يجب إضافة سؤال واحد على الأقل');
    await addQuestion(teacher, 'اختيار من متعدد', 'ما عاصمة المملكة؟', async (dialog) => {
      await fill(dialog, { 'الخيار 1': 'جدة', 'الخيار 3': 'الرياض', 'شرح الإجابة': 'تقع في نجد.' });
      await press(dialog, 'اعتمد السؤال');
      await expect(dialog.getByRole('alert')).toHaveText('يرجى إدخال السؤال والإجابة الصحيحة');
      await dialog.getByRole('radio', { name: 'الخيار 3 هو الصحيح' }).check();
      await checkScreen(teacher, 'quiz-question');
    });
    await addQuestion(teacher, 'صح أو خطأ', 'الشمس كوكب', (dialog) =>
      field(dialog, 'الإجابة الصحيحة').selectOption('0'),
    );
    await addQuestion(teacher, 'إجابة قصيرة', 'كم شهراً في السنة؟', (dialog) =>
      fill(dialog, { 'الإجابة الصحيحة': '12' }),
    );
    await addQuestion(teacher, 'مقالي', 'ما الفرق بين i++ و ++i؟\nint x = f(1);', () => undefined);
    await checkScreen(teacher, 'quiz-create');
    await follow(teacher, 'إلغاء');
    await press(teacher.getByRole('alertdialog'), 'تابع التعديل');
    await press(teacher, 'احفظ الاختبار');
    await expect(teacher).toHaveURL('/teacher/quizzes');
    await expect(teacher.getByRole('article').first()).toContainText('اختبار الوحدة');
    await checkScreen(teacher, 'quizzes');
  });

  await test.step('the student watches, and resumes after a reload and on another device', async () => {
    await student.goto(content);
    const saved = student.waitForResponse(
      (response) => response.url().endsWith('/progress') && response.request().postDataJSON().positionSeconds > 6.5,
    );
    await watchFrom(student, 6);
    await saved;
    const stoppedAt = await videoTime(student);
    await student.reload();
    await expect.poll(() => videoTime(student)).toBeCloseTo(stoppedAt, 0);
    // The demo's banner and the notice about their e-mail address stand above the bar.
    const topOf = async (part) => (await part.boundingBox()).y;
    expect((await topOf(student.locator('media-controller'))) - (await topOf(student.getByRole('banner')))).toBeCloseTo(
      52,
      0,
    );
    await expect(student.getByRole('list', { name: 'الدروس' })).toBeInViewport({ ratio: 1 });
    await expect(student.getByRole('tablist')).toHaveCount(1);
    await checkScreen(student, 'player');

    const laptop = await openBrowser(site.storefront, { storageState: await student.context().storageState() });
    await laptop.goto(content);
    await expect.poll(() => videoTime(laptop)).toBeCloseTo(stoppedAt, 0);
    await laptop.setViewportSize({ width: 1366, height: 768 });
    await expect(laptop.locator('media-controller')).toBeInViewport({ ratio: 1 });

    // The phone's tab is now the old one. Being looked at again, it follows the laptop, and writes nothing back.
    await watchFrom(laptop, 10);
    const place = async () => (await call(student, 'GET', `/api/lessons/${lesson.id}`)).positionSeconds;
    const movedTo = await videoTime(laptop);
    await expect.poll(place).toBeCloseTo(movedTo, 1);
    await laptop.close();
    await student.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await expect.poll(() => videoTime(student)).toBeCloseTo(movedTo, 1);
    expect(await place()).toBeCloseTo(movedTo, 1);
  });

  await test.step('their answers survive a lost connection and a reload', async () => {
    await press(student, 'إلى الاختبار');
    await expect(student.getByRole('tabpanel')).toContainText('4 أسئلة');
    await checkScreen(student, 'classroom-quiz');
    await press(student, 'ابدأ الاختبار');
    await press(student, 'ابدأ الآن');
    await question(student, 1).getByRole('radio', { name: 'الرياض' }).check();
    await press(student, 'ضع علامة للمراجعة');
    await press(student, 'التالي');
    await expect(question(student, 2).getByRole('heading')).toBeFocused();
    await question(student, 2).getByRole('radio', { name: 'صح' }).check();
    await press(student, 'التالي');
    await expect(student.getByText('إجاباتك محفوظة')).toBeVisible();

    await student.route('**/answers', (route) => route.abort());
    await question(student, 3).getByRole('textbox').fill('١٢');
    await press(student, 'التالي');
    await question(student, 4).getByRole('textbox').fill('لأبني ما أتخيله.');
    await expect(student.getByRole('alert')).toContainText('انقطع الاتصال');
    await student.reload();
    await expect(question(student, 4).getByRole('textbox')).toHaveValue('لأبني ما أتخيله.');
    await expect(student.getByRole('timer')).toHaveText(/^2\d:\d\d$/);
    await student.unroute('**/answers');
    await expect(student.getByText('إجاباتك محفوظة')).toBeVisible();
    await checkScreen(student, 'quiz-sitting');

    // Back closes the navigator, and not the quiz.
    const navigator = student.getByRole('button', { name: /^قائمة الأسئلة/ });
    await navigator.click();
    await expect(student.getByRole('dialog')).toBeVisible();
    await student.goBack();
    await navigator.click();
    await press(student, 'السؤال 1، مُجاب، عليه علامة');
    await expect(question(student, 1).getByRole('heading')).toBeFocused();
    await expect(question(student, 1).getByRole('radio', { name: 'الرياض' })).toBeChecked();
    await navigator.click();
    await press(student, 'السؤال 4، مُجاب');
    await expect(question(student, 4)).toBeVisible();

    // Another device adds to the essay, and this one shows it on coming back.
    const attempt = `/api/quiz-attempts/${/\d+$/.exec(student.url())[0]}`;
    const questionId = (await call(student, 'GET', attempt)).questions[3].id;
    await student.request.put(`${attempt}/answers`, { data: { questionId, answer: 'لأبني ما أتخيله. وأكثر.' } });
    await student.evaluate(() => dispatchEvent(new Event('focus')));
    await expect(question(student, 4).getByRole('textbox')).toHaveValue('لأبني ما أتخيله. وأكثر.');

    // The other device submits while a last change here has not got through.
    await student.route('**/answers', (route) => route.abort());
    await question(student, 4).getByRole('textbox').fill('لأبني ما أتخيله. وأكثر. وأبعد.');
    await expect(student.getByRole('alert')).toContainText('انقطع الاتصال');
    await call(student, 'POST', `${attempt}/submit`);
    await student.unroute('**/answers');
    await student.evaluate(() => dispatchEvent(new Event('online')));
    await expect(student.getByRole('alert')).toContainText('احتُسبت إجاباتك المحفوظة');
    await expect(question(student, 4)).toContainText('وأبعد.');
    await expect(student.getByRole('region', { name: 'النتيجة' })).toContainText(/بانتظار التصحيح.*50٪/);
  });

  await test.step('the teacher marks the essay, and the student passes', async () => {
    await teacher.goto(`/teacher/marking?course=${course.id}`);
    await expect(teacher.getByRole('article')).toContainText('لأبني ما أتخيله.');
    await fill(teacher, { الدرجة: '٤', 'ملاحظاتك للطالب': 'هدف جميل.' });
    await checkScreen(teacher, 'marking');
    await press(teacher, 'احفظ الدرجة');
    await expect(teacher.getByText('لا إجابات تنتظر التصحيح')).toBeVisible();

    await student.reload();
    await expect(student.getByRole('region', { name: 'النتيجة' })).toContainText(/ناجح.*70٪/);
    await expect(question(student, 4)).toContainText('هدف جميل.');
    await checkScreen(student, 'quiz-review');

    await teacher.goto(`/teacher/courses/${course.id}/quizzes`);
    await follow(teacher, 'النتائج');
    await expect(teacher.getByRole('row').last()).toContainText('70٪');
    await checkScreen(teacher, 'quiz-results');
    await openTab(teacher, 'أداء الأسئلة');
    await expect(question(teacher, 2)).toContainText('المتوسط 0٪');
    await checkScreen(teacher, 'quiz-performance');
  });

  await test.step('the teacher mends a key, and gives half a point from one tab and feedback from another', async () => {
    await teacher.goto(`/teacher/quizzes?course=${course.id}`);
    await press(teacher, 'تعديل');
    await press(teacher, 'عدّل السؤال 2');
    await field(teacher.getByRole('dialog', { name: 'تعديل السؤال' }), 'الإجابة الصحيحة').selectOption('1');
    await press(teacher, 'اعتمد السؤال');
    await press(teacher, 'احفظ الاختبار');
    await expect(teacher.getByRole('article')).toContainText('تغيّرت الإجابة الصحيحة للسؤال 2');
    await checkScreen(teacher, 'quiz-key-changed');
    await follow(teacher, 'النتائج');
    // The list has the same button, and stays on screen until the next page has loaded.
    await expect(teacher.getByRole('tab', { name: 'أداء الأسئلة' })).toBeVisible();
    await press(teacher, 'أعد تصحيح المحاولات السابقة');
    await press(teacher.getByRole('dialog'), 'أعد التصحيح');
    await expect(teacher.getByRole('row').last()).toContainText('95٪', { timeout: 15_000 });

    await follow(teacher, 'الإجابات');
    await expect(question(teacher, 4)).toContainText('هدف جميل.');
    const otherTab = await teacher.context().newPage();
    await otherTab.goto(teacher.url());
    for (const tab of [teacher, otherTab]) await press(question(tab, 4), 'عدّل الدرجة');
    await fill(teacher.getByRole('dialog'), { الدرجة: '٤٫٥' });
    await checkScreen(teacher, 'quiz-mark');
    await press(teacher, 'احفظ الدرجة');
    await expect(question(teacher, 4)).toContainText('4.5 من 5');
    await fill(otherTab.getByRole('dialog'), { 'ملاحظاتك للطالب': 'هدف بعيد.' });
    await press(otherTab, 'احفظ الدرجة');
    await expect(question(otherTab, 4)).toContainText(/4\.5 من 5.*هدف بعيد/s);
    await otherTab.close();
  });

  await test.step('the teacher deletes the quiz, and both still reach the attempt', async () => {
    await teacher.goto(`/teacher/quizzes?course=${course.id}`);
    await press(teacher, 'حذف');
    await press(teacher.getByRole('dialog'), 'حذف');
    await expect(teacher.getByRole('article')).toHaveCount(0);
    await teacher.getByRole('combobox', { name: 'الاختبارات المعروضة' }).selectOption('deleted');
    await follow(teacher, 'النتائج');
    await expect(teacher.getByRole('row').last()).toContainText('97.5٪');

    await student.goto(`${content}?tab=quizzes`);
    await expect(student.getByRole('article')).toContainText('97.5٪');
    await checkScreen(student, 'course-quizzes-deleted');
    await follow(student, 'راجع إجاباتك');
    await expect(student.getByRole('alert')).toContainText('حذف المدرس هذا الاختبار');
  });

  await test.step('finishing the course gives a certificate that a stranger can check', async () => {
    await student.goto(content);
    await press(student, 'أنهيت الدرس');
    await follow(student, 'اعرض شهادتك');
    await press(student, 'أكّد اسمك');
    await press(student.getByRole('dialog'), 'تأكيد');
    const [download] = await Promise.all([student.waitForEvent('download'), follow(student, 'نزّل الشهادة')]);
    expect(readFileSync(await download.path(), 'latin1')).toContain(`(${student.url()})`);

    await press(student, 'صحّح الاسم');
    await field(student, 'الاسم على الشهادة').fill('نورة بنت خالد');
    await checkScreen(student, 'certificate-name');
    await press(student.getByRole('dialog'), 'حفظ');
    await expect(student.getByRole('main').getByRole('note')).toContainText('نورة المثال');

    const stranger = await openBrowser(site.storefront, { viewport: PHONE });
    await stranger.goto(student.url());
    await expect(stranger.getByRole('main')).toContainText(/شهادة صحيحة.*نورة بنت خالد.*وكان.*نورة المثال/);
    await expect(stranger.getByRole('button', { name: 'صحّح الاسم' })).toBeHidden();
    await checkScreen(stranger, 'certificate');
    await student.goto('/student/certificates');
    await expect(student.getByRole('article')).toContainText(course.titleAr);
    await checkScreen(student, 'certificates');
  });
});

test('the player streams, obeys its menu and keys, pins notes, and gets past refused addresses', async ({
  site,
  openBrowser,
}) => {
  test.skip(spawnSync(process.env.FFMPEG_PATH ?? 'ffmpeg', ['-version']).status !== 0, 'ffmpeg makes the HLS ladder');
  const { course, lesson, teacher, student, content } = await videoClassroom({ site, openBrowser });
  await call(teacher, 'POST', '/api/teacher/lessons', { courseId: course.id, titleAr: 'الدرس الثاني', content: 'نص' });
  const url = await upload(teacher, 'caption', 'ar.vtt', Buffer.from('WEBVTT\n\n00:00.000 --> 00:15.000\nمرحباً بكم\n'));
  await call(teacher, 'PUT', `/api/teacher/lessons/${lesson.id}`, { captions: [{ language: 'ar', url }] });
  await expect
    .poll(async () => (await call(student, 'GET', `/api/lessons/${lesson.id}`)).hlsUrl, { timeout: 120_000 })
    .toBeTruthy();
  const video = student.locator('video');
  const read = (property) => video.evaluate((element, name) => element[name], property);

  await student.goto(content);
  await watchFrom(student, 2);
  expect(await read('currentSrc')).toMatch(/^blob:/);
  await expect(student.locator('media-controller')).toContainText('نورة المثال');
  await press(student, 'إعدادات التشغيل');
  await student.getByLabel('السرعة').selectOption('1.5');
  await student.getByLabel('الترجمة').selectOption('ar');
  for (const height of [540, 360]) {
    await student.getByLabel('الجودة').selectOption({ label: `${height}p` });
    await watchFrom(student, 2);
    expect(await read('videoHeight')).toBe(height);
  }
  expect(await read('playbackRate')).toBe(1.5);
  await expect.poll(() => video.evaluate(({ textTracks }) => textTracks[0].activeCues?.[0]?.text)).toBe('مرحباً بكم');
  await checkScreen(student, 'player-menu');
  await student.keyboard.press('Escape');

  const before = await videoTime(student);
  await student.locator('media-controller').press('ArrowRight');
  expect(await videoTime(student)).toBeCloseTo(before + 5, 1);
  await student.keyboard.press('KeyM');
  expect(await read('muted')).toBe(true);

  await openTab(student, 'ملاحظاتي');
  await field(student, 'ملاحظتك').fill('فكرة مهمة');
  await student.locator('media-controller').press('KeyJ');
  // It waits, with its moment, while another lesson is read.
  await press(student, 'الدرس التالي');
  await expect(student.getByRole('heading', { name: 'الدرس الثاني' })).toBeVisible();
  await student.goBack();
  await expect(field(student, 'ملاحظتك')).toHaveValue('فكرة مهمة');
  await expect.poll(() => read('readyState')).toBeGreaterThan(0);
  await press(student, 'احفظ الملاحظة');
  await expect(field(student, 'ملاحظتك')).toBeEmpty();
  await checkScreen(student, 'player-notes');
  await press(student, `شغّل من 0:${String(Math.floor(before + 5)).padStart(2, '0')}`);
  expect(await videoTime(student)).toBeGreaterThanOrEqual(Math.floor(before + 5));

  // The stream's addresses are refused until the player asks for the lesson again.
  let lessonLoads = 0;
  student.on('request', (request) => request.url().endsWith(`/api/lessons/${lesson.id}`) && lessonLoads++);
  await student.route('**/files/**', (route) =>
    lessonLoads < 2 && route.request().headers().range ? route.fulfill({ status: 403 }) : route.continue(),
  );
  await student.reload();
  await expect.poll(() => read('readyState')).toBeGreaterThan(1);
  expect([lessonLoads, await read('currentSrc')]).toEqual([2, expect.stringMatching(/^blob:/)]);
  await press(student, 'إعدادات التشغيل');
  await expect(student.getByLabel('الجودة')).toHaveValue('360');

  await student.route('**/files/**', (route) => route.fulfill({ status: 403 }));
  await student.reload();
  await expect.poll(() => read('currentSrc')).toMatch(/\/video$/);
  await watchFrom(student, 1);
  expect(await read('playbackRate')).toBe(1.5);
  await expect(student.getByText('تعذّر تشغيل الفيديو')).toBeHidden();

  await video.evaluate((element) => Object.assign(element, { currentTime: element.duration - 0.5 }).play());
  await expect(student.locator('media-controller').getByText('الدرس التالي')).toBeVisible();
  await checkScreen(student, 'player-ended');
  await press(student.locator('media-controller'), 'الدرس التالي');
  await expect(student.getByRole('heading', { name: 'الدرس الثاني' })).toBeVisible();
});

test('each template downloads, and imports with a preview and no problem', async ({ site, openBrowser }) => {
  const { course, teacher } = await createCourse({ site, openBrowser });
  await teacher.goto(`/teacher/quizzes?course=${course.id}`);
  await press(teacher, 'اختبار جديد');
  await field(teacher, 'عنوان الاختبار').fill('مستورد');
  const dialog = teacher.getByRole('dialog', { name: 'استيراد الأسئلة' });
  for (const name of ['Excel', 'CSV', 'Aiken', 'GIFT', ...(findPandoc() ? ['Word'] : [])]) {
    await press(teacher, 'استورد من ملف');
    const [download] = await Promise.all([teacher.waitForEvent('download'), follow(dialog, name)]);
    await chooseFile(teacher, 'اختر ملفاً', await download.path());
    await expect(question(dialog, 2)).toBeVisible();
    await expect(dialog.getByRole('alert')).toHaveCount(0);
    if (name === 'Word') {
      await expect(question(dialog, 1).locator('math').first()).toBeVisible();
      await expect(question(dialog, 3).locator('img')).toHaveJSProperty('naturalWidth', 360);
      await question(dialog, 1).scrollIntoViewIfNeeded();
      await checkScreen(teacher, 'quiz-import-word');
    }
    await press(dialog, 'إلغاء');
  }

  await press(teacher, 'استورد من ملف');
  const buffer = Buffer.from('الشمس نجم {T}\n\nناقص {=أ\n\nلغة {=C# ~Java}');
  await chooseFile(teacher, 'اختر ملفاً', { name: 'أسئلة.txt', mimeType: 'text/plain', buffer });
  await expect(dialog.getByRole('alert')).toContainText(['السطر 3: يحتاج السؤال', 'السطر 5: حُذف الرمز #']);
  await checkScreen(teacher, 'quiz-import');
  await press(teacher, 'أضف إلى الاختبار');
  await expect(dialog).toBeHidden();
  await checkScreen(teacher, 'quiz-dialog');
  await field(teacher, 'عنوان الاختبار').press('Escape');
  await press(teacher.getByRole('alertdialog'), 'تابع التعديل');
  await press(teacher, 'احفظ الاختبار');
  await expect(teacher.getByRole('article')).toContainText('سؤالان');

  const [preview] = await Promise.all([teacher.waitForEvent('popup'), follow(teacher, 'معاينة')]);
  await expect(question(preview, 1)).toContainText('الشمس نجم');
  await checkScreen(preview, 'quiz-preview');
});

test('a teacher and a student talk, and an admin removes what is reported', async ({ site, openBrowser }) => {
  const { course, teacher, admin } = await createCourse({ site, openBrowser }, { price: 0 });
  const student = await openBrowser(site.storefront, { viewport: PHONE });
  await signInAs(student, 'student');
  await call(student, 'POST', '/api/course/purchase', { courseId: course.id });
  const content = `/course/${course.id}/content`;

  await teacher.goto('/teacher/messages');
  await press(teacher, 'رسالة جديدة');
  const dialog = teacher.getByRole('dialog');
  await field(dialog, 'الدورة').selectOption(String(course.id));
  await field(dialog, 'المستلم').fill('ساره');
  await teacher.getByRole('option', { name: /student@demo/ }).click();
  await fill(dialog, { الموضوع: 'أهلاً بك', 'نص الرسالة': '<img src=x onerror=alert(1)>' });
  await checkScreen(teacher, 'message-new');
  await press(dialog, 'إرسال');
  await expect(dialog).toBeHidden();
  await checkScreen(teacher, 'messages');
  await press(teacher, 'إعلان لدورة');
  await field(dialog, 'الدورة').selectOption(String(course.id));
  await fill(dialog, { الموضوع: 'درس جديد', 'نص الإعلان': 'يُنشر غداً.' });
  await press(dialog, 'أرسل الإعلان');
  await expect(teacher.getByRole('article').first()).toContainText('قرأه 0 من 1');
  await checkScreen(teacher, 'announcements');

  await student.goto(content);
  await openTab(student, 'الرسائل (2)');
  await checkScreen(student, 'course-messages');
  await student.getByRole('button', { name: /أهلاً بك/ }).click();
  await expect(student.getByRole('log')).toContainText('<img src=x onerror=alert(1)>');
  await field(student, 'ردّك').fill('شكراً لك');
  await press(student, 'إرسال');
  await expect(student.getByRole('log')).toContainText('شكراً لك');
  await expect(field(student, 'ردّك')).toBeEmpty();
  await checkScreen(student, 'conversation');
  await teacher.goto(`/teacher/messages?course=${course.id}&show=unread`);
  await teacher.getByRole('button', { name: /شكراً لك/ }).click();
  await expect(teacher.getByRole('log').getByRole('img', { name: 'قُرئت' })).toBeVisible();

  await student.goto(`${content}?pane=questions`);
  await press(student, 'اكتب سؤالاً');
  await field(student, 'سؤالك').fill('سؤال لا يليق');
  await student.reload();
  await press(student, 'انشر السؤال');
  await expect(student.getByRole('tab', { name: 'الأسئلة (1)' })).toBeVisible();
  await teacher.goto(`/teacher/questions?course=${course.id}`);
  await press(teacher, 'اكتب رداً');
  await field(teacher, 'ردّك').fill('وضّح سؤالك.');
  await checkScreen(teacher, 'questions');
  await press(teacher, 'انشر الرد');
  await expect(teacher.getByText('لا أسئلة تنتظر ردّك')).toBeVisible();

  // The bell notices without a new page, and each notice leads to the very words that it tells of.
  const bell = student.getByRole('link', { name: /^الإشعارات/ });
  const { count } = await call(student, 'GET', '/api/user/notifications/unread');
  await student.evaluate(() => dispatchEvent(new Event('focus')));
  await expect(bell).toHaveAccessibleName(`الإشعارات، غير المقروءة: ${count}`);
  await bell.click();
  await student
    .getByRole('link', { name: /^رد من/ })
    .first()
    .click();
  await expect(student.locator(':focus')).toContainText('وضّح سؤالك.');
  await expect(student.getByText('وضّح سؤالك.')).toBeInViewport();
  await expect(student.getByRole('button', { name: 'اكتب سؤالاً' })).toBeVisible();
  await press(student, 'رد');
  await field(student, 'ردّك').fill('أقصد المثال الأول');
  await press(student, 'انشر الرد');
  await expect(field(student, 'ردّك')).toBeHidden();
  await teacher.goto((await call(teacher, 'GET', '/api/user/notifications'))[0].url);
  await expect(teacher.locator(':focus')).toContainText('أقصد المثال الأول');
  await checkScreen(teacher, 'linked-question');

  const classmate = await openBrowser(site.storefront, { viewport: PHONE });
  await signUp(classmate);
  await call(classmate, 'POST', '/api/course/purchase', { courseId: course.id });
  await classmate.goto(`${content}?pane=questions`);
  await expect(classmate.getByText('وضّح سؤالك.')).toBeVisible();
  await checkScreen(classmate, 'lesson-questions');
  await classmate.getByRole('button', { name: 'إبلاغ' }).first().click();
  await field(classmate, 'سبب البلاغ').selectOption('abuse');
  await press(classmate, 'أرسل البلاغ');
  await expect(classmate.getByRole('dialog')).toBeHidden();

  await admin.goto('/admin/moderation');
  await expect(heading(admin)).toHaveText('البلاغات');
  const report = admin.getByRole('article').filter({ hasText: 'سؤال لا يليق' });
  await press(report, 'احذف المحتوى');
  await press(admin.getByRole('dialog'), 'احذف المحتوى');
  await expect(report).toContainText('حُذف المحتوى');
  await checkScreen(admin, 'moderation');
  await classmate.reload();
  await expect(classmate.getByText('حُذف هذا السؤال، وبقيت ردوده.')).toBeVisible();
  await expect(classmate.getByText('سؤال لا يليق')).toBeHidden();

  await test.step('the lesson is deleted: what was written under it stays, and the empty course is not sold', async () => {
    const [{ id }] = await call(classmate, 'GET', `/api/courses/${course.id}/lessons`);
    await call(classmate, 'POST', `/api/lessons/${id}/notes`, { content: 'ملاحظة باقية' });
    await call(student, 'POST', `/api/lessons/${id}/questions`, { content: 'سؤال باقٍ' });
    await teacher.request.delete(`/api/teacher/lessons/${id}`);
    await teacher.goto(`/teacher/questions?course=${course.id}`);
    await expect(teacher.getByRole('article').last()).toContainText(/درس محذوف.*سؤال باقٍ/);
    await classmate.goto(`${content}?lesson=${id}`);
    await follow(classmate, 'افتح ملاحظاتك وأسئلتك');
    await expect(classmate.getByRole('article')).toContainText(/درس محذوف.*ملاحظة باقية/);
    await checkScreen(classmate, 'notebook');

    await call(teacher, 'PUT', `/api/teacher/courses/${course.id}`, { isPublished: true, price: 90 });
    await classmate.context().clearCookies();
    await classmate.goto(`/course/${course.id}`);
    await expect(classmate.getByText(/^قريباً/).filter({ visible: true })).toBeVisible();
    await expect(classmate.locator(`a[href="/course/${course.id}/payment"]`)).toHaveCount(0);
  });
});

test('a teacher adds a sound and a PDF, and a student comes back to the same second and page', async ({
  site,
  openBrowser,
}) => {
  const { course, teacher } = await createCourse({ site, openBrowser }, { price: 0 });
  const [lesson] = await call(teacher, 'GET', `/api/teacher/courses/${course.id}/lessons`);
  const fileOf = (name, buffer) => ({ name, mimeType: 'application/octet-stream', buffer });
  const tone = '-v error -f lavfi -i sine=d=40 -c:a libopus -f webm -live 1 -';
  const voice = spawnSync(process.env.FFMPEG_PATH ?? 'ffmpeg', tone.split(' ')).stdout;
  const printer = await openBrowser(site.teacher);
  await printer.setContent(
    Array.from({ length: 30 }, (_, index) => `<p dir="rtl" style="break-after: page">باب المدود ${index + 1}`).join(''),
  );
  const book = await printer.pdf();
  const lock = `/Encrypt <</Filter /Standard /V 1 /R 2 /P -4 /O (${'o'.repeat(32)}) /U (${'u'.repeat(32)})>> /Root`;
  const locked = Buffer.from(book.toString('latin1').replace('/Root', lock), 'latin1');

  await teacher.goto(`/teacher/lessons/${lesson.id}/edit`);
  await chooseFile(teacher, 'اختر ملفاً صوتياً', fileOf('تلاوة.webm', voice));
  await chooseFile(teacher, 'اختر ملف PDF', fileOf('مقفل.pdf', locked));
  await expect(teacher.getByText(/محمي بكلمة مرور/)).toBeVisible();
  await chooseFile(teacher, 'اختر ملف PDF', fileOf('ناقص.pdf', book.subarray(0, 200)));
  await expect(teacher.getByText(/هذا الملف تالف/)).toBeVisible();
  await chooseFile(teacher, 'اختر ملف PDF', fileOf('المتن.pdf', book));
  await expect(teacher.getByRole('button', { name: 'عاينه' })).toBeVisible();
  await expect(teacher.getByText('جاهز', { exact: true })).toBeVisible({ timeout: 60_000 });
  await checkScreen(teacher, 'portal-lesson-sound-and-pdf');
  await press(teacher, 'احفظ الدرس');
  await expect(teacher.getByText('تم تحديث الدرس')).toBeVisible();

  const student = await openBrowser(site.storefront, { viewport: PHONE });
  await signUp(student);
  await call(student, 'POST', '/api/course/purchase', { courseId: course.id });
  await student.goto(`/course/${course.id}/content`);
  const sound = (read) => student.locator('audio').evaluate(read);
  const pageNumber = student.getByRole('textbox', { name: 'رقم الصفحة' });
  const hasInk = () =>
    student
      .getByRole('group', { name: 'الصفحة 20' })
      .and(student.locator('[aria-busy=false]'))
      .locator('canvas')
      .evaluate((canvas) => {
        const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
        return data.some((red, at) => at % 4 === 0 && red < 160 && data[at + 3] === 255);
      });
  await expect.poll(() => sound(({ duration }) => Math.round(duration))).toBe(40);
  await press(student, 'تشغيل');
  await student.getByRole('button', { name: /^تقدّم/ }).click();
  await press(student, 'إيقاف مؤقت');
  const stoppedAt = await sound(({ currentTime }) => currentTime);
  expect(stoppedAt).toBeGreaterThanOrEqual(10);
  expect(await student.evaluate(() => navigator.mediaSession.metadata.title)).toBe('المقدمة');
  await pageNumber.fill('٢٠');
  await pageNumber.press('Enter');
  await press(student, 'تكبير');
  await expect.poll(hasInk).toBe(true);
  expect(await student.locator('canvas').count()).toBeLessThan(6);
  await expect
    .poll(async () => (await call(student, 'GET', `/api/lessons/${lesson.id}`)).positionSeconds)
    .toBeCloseTo(stoppedAt, 0);

  await student.reload();
  await expect(pageNumber).toHaveValue('20');
  await expect.poll(hasInk).toBe(true);
  await expect.poll(() => sound(({ currentTime }) => currentTime)).toBeCloseTo(stoppedAt, 0);
  await checkScreen(student, 'classroom-sound-and-pdf');
});
