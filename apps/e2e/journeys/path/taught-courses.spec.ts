import { expect } from '@playwright/test';
import { call, createCourse, signInAs, signUp } from '../../support/api';
import { openTab } from '../../support/classroom';
import { checkScreen, expectPaid, field, fill, follow, payWith, press } from '../../support/steps';
import { PHONE, test } from '../../support/test';

test.use({ setUp: 'movedClock' });

const rowOf = (page, title) =>
  page
    .getByRole('list', { name: 'الدروس' })
    .getByRole('listitem')
    .filter({ has: page.getByRole('button', { name: title }) });

async function openFromQueue(teacher, title) {
  await teacher.goto('/teacher/marking');
  await follow(teacher.getByRole('article').filter({ hasText: title }), 'صحّح');
  await expect(teacher.getByRole('button', { name: 'أرسل وافتح التالي' })).toBeVisible();
}

async function send(teacher, button, confirmation) {
  await press(teacher, button);
  await expect(teacher.getByText(confirmation)).toBeVisible();
}

async function handIn(student) {
  await press(student, 'سلّم الواجب');
  await expect(student.getByRole('region', { name: 'تسليمك' })).toContainText('بانتظار التصحيح');
}

/** Chromium's fake microphone gives beeps. */
async function recite(student, seconds) {
  await press(student, 'سجّل بصوتك');
  await expect(student.getByRole('group', { name: 'مسجّل الصوت' })).toContainText(`0:0${seconds}`);
  await press(student, 'أنهِ التسجيل');
  await press(student, 'اعتمد التسجيل');
  await handIn(student);
}

test('a recitation is recorded, corrected at its second, heard there, recorded again and passed', async ({
  site,
  openBrowser,
}) => {
  const { course, teacher } = await createCourse({ site, openBrowser }, { titleAr: 'حلقة التلاوة', price: 0 });
  const title = 'سمّع المقطع الأول';
  const { id } = await call(teacher, 'POST', '/api/teacher/assignments', { courseId: course.id, title, points: 10 });
  const student = await openBrowser(site.storefront, { viewport: PHONE });
  await signUp(student);
  await call(student, 'POST', '/api/course/purchase', { courseId: course.id });
  const work = student.getByRole('region', { name: 'تسليمك' });

  await test.step('the student records in the page and hands in', async () => {
    await student.goto(`/course/${course.id}/content?item=assignment-${id}`);
    await recite(student, 4);
    await checkScreen(student, 'recitation-waiting');
  });

  await test.step('the teacher pins a comment to the third second and returns it', async () => {
    await openFromQueue(teacher, title);
    await teacher.getByRole('slider', { name: 'موضع التشغيل' }).fill('3');
    await teacher.getByRole('button', { name: /علّق عند .?0:03/ }).click();
    await fill(teacher, { الملاحظة: 'أتمّي المدّ هنا' });
    await press(teacher, 'ثبّت الملاحظة');
    await checkScreen(teacher, 'recitation-marking');
    await send(teacher, 'أعِده للطالب', 'أُعيد الواجب إلى الطالب');
  });

  await test.step('the student is told, and the comment plays its moment from two seconds before', async () => {
    await student.goto('/notifications');
    await student.getByRole('listitem').filter({ hasText: title }).getByRole('link').click();
    await expect(work).toContainText('أُعيد لمحاولة أخرى');
    const audio = work.locator('audio');
    await audio.evaluate((element) => (element.onseeked = () => (element.startedAt = element.currentTime)));
    await work.getByRole('button', { name: /0:03.*أتمّي المدّ هنا/ }).click();
    await expect.poll(() => audio.evaluate(({ currentTime }) => currentTime), { intervals: [200] }).toBeGreaterThan(3);
    expect(Math.floor(await audio.evaluate(({ startedAt }) => startedAt))).toBe(1);
    await checkScreen(student, 'recitation-returned');
  });

  await test.step('the second try is passed, and the first stays with its comment', async () => {
    await press(student, 'ابدأ محاولة جديدة');
    await recite(student, 1);
    await openFromQueue(teacher, title);
    await fill(teacher, { الدرجة: '٩' });
    await send(teacher, 'أرسل وافتح التالي', 'أُرسل التصحيح إلى الطالب');
    await student.reload();
    await expect(work).toContainText(/9 من 10\s*ناجح/);
    await student.getByRole('button', { name: /أُعيد لمحاولة أخرى/ }).click();
    await expect(student.getByRole('region', { name: 'تسليمات سابقة' })).toContainText('أتمّي المدّ هنا');
    await checkScreen(student, 'recitation-passed');
  });
});

async function sitExam(student, button, answer) {
  await press(student, button);
  await press(student, 'ابدأ الآن');
  await student.getByRole('radio', { name: answer }).check();
  await press(student, 'سلّم');
  await press(student, 'سلّم الاختبار');
}

test('a four-week intake runs from its first seat to a certificate that a stranger checks', async ({
  site,
  openBrowser,
}) => {
  const { course, teacher } = await createCourse(
    { site, openBrowser },
    { titleAr: 'إدارة المخاطر', trialEnabled: false },
  );
  const [courseId, editor, classroom] = [course.id, `/teacher/courses/${course.id}`, `/course/${course.id}/content`];
  const [assignment, lesson, liveClass, exam] = ['سجل المخاطر', 'خطة الاستجابة', 'ورشة الحالات', 'الاختبار النهائي'];
  const days = Array.from({ length: 28 }, (_day, index) => site.clock.dayIn(3 + index));
  const student = await openBrowser(site.storefront, { viewport: PHONE });
  const { username } = await signUp(student);
  const certificates = () => call(student, 'GET', '/api/user/certificates');

  /** Days are counted from the intake's first, which is 0. Both sign-ins time out on the way. */
  async function goToDay(day, time = '10:00') {
    await Promise.all([teacher, student].map((page) => page.goto('about:blank')));
    await site.clock.moveTo(days[day], time, [teacher, student]);
    await Promise.all([signInAs(teacher, 'teacher'), signInAs(student, username)]);
    await student.goto(classroom);
  }

  await test.step('the teacher opens an intake', async () => {
    await teacher.goto(`${editor}/intakes`);
    await press(teacher, 'دفعة جديدة');
    await fill(teacher, { 'اسم الدفعة': 'دفعة المساء', 'عدد المقاعد': '٢', 'أول يوم': days[0], 'آخر يوم': days[27] });
    await checkScreen(teacher, 'intake-new');
    await press(teacher, 'حفظ');
    await expect(teacher.getByText('التسجيل مفتوح')).toBeVisible();
    await checkScreen(teacher, 'intake-list');
  });

  const [{ id: intakeId }] = await call(teacher, 'GET', `/api${editor}/intakes`);
  const add = (kind, fields) => call(teacher, 'POST', `/api/teacher/${kind}`, { courseId, ...fields });
  const rubric = ['تحديد المخاطر', 'تقدير الأثر'].map((title) => ({ title, points: 10 }));
  await add('assignments', { title: assignment, rubric, isRequired: true, opensAfterDays: 7, dueAfterDays: 14 });
  await add('lessons', { titleAr: lesson, content: 'لكل خطر مسؤول وإجراء.', waitsForPrevious: true });
  const live = await add('live-sessions', { title: liveClass, intakeId, scheduledTime: `${days[17]}T20:00` });
  const question = { question: 'متى يُراجع سجل المخاطر؟', options: ['دورياً', 'مرة واحدة'], correctAnswer: 0 };
  await add('quizzes', { title: exam, passingScore: 70, timeLimit: 10, maxAttempts: 2, questions: [question] });
  await call(teacher, 'PUT', `/api${editor}/certificate`, { hours: 16 });

  await test.step('the teacher requires the exam in the fourth week, and attendance', async () => {
    const dialog = teacher.getByRole('dialog');
    await teacher.goto(`${editor}/lessons`);
    await teacher.getByRole('button', { name: new RegExp(`خيارات .?${exam}`) }).click();
    await teacher.getByRole('menuitem', { name: 'شروط الفتح والإتمام' }).click();
    await dialog.getByLabel('مطلوب لنيل الشهادة').check();
    await field(dialog, 'موعد الفتح').selectOption('afterDays');
    await fill(dialog, { 'عدد الأيام بعد بدء الطالب': '٢١' });
    await press(dialog, 'حفظ');
    await expect(teacher.getByText('يُفتح بعد 21 يوماً من البدء')).toBeVisible();
    await checkScreen(teacher, 'intake-curriculum');
    await teacher.goto(`${editor}/completion`);
    await press(teacher, 'عدّل الشروط');
    await fill(dialog, { 'نسبة الحضور المطلوبة': '١٠٠' });
    await press(dialog, 'حفظ');
    await expect(teacher.getByText('100٪ على الأقل')).toBeVisible();
    await checkScreen(teacher, 'intake-completion');
  });

  await test.step('the student buys a seat, and nothing opens before the first day', async () => {
    await student.goto(`/course/${courseId}`);
    await expect(student.getByRole('region', { name: 'الدفعات' })).toContainText('دفعة المساء');
    await checkScreen(student, 'intake-offer');
    await follow(student, 'سجّل في هذه الدفعة');
    await expect(student.getByLabel('رقم البطاقة')).toBeVisible();
    await expect(student.getByRole('main')).toContainText('دفعة المساء');
    await checkScreen(student, 'intake-checkout');
    await payWith(student, '4111111111111111');
    await expectPaid(student);
    await student.goto(classroom);
    await expect(student.getByRole('tabpanel')).toContainText('يُفتح حين تبدأ دفعتك');
    await checkScreen(student, 'intake-ahead');
  });

  await test.step('in the first week one lesson is open, and each lock says why', async () => {
    await goToDay(0);
    await openTab(student, 'الدروس');
    const dateOf = (day) => new RegExp(`يُفتح في .?${Number(days[day].slice(-2))}\\s`);
    await expect(rowOf(student, assignment)).toContainText(dateOf(7));
    await expect(rowOf(student, lesson)).toContainText(new RegExp(`أتمّ «.?${assignment}.?» أولاً`));
    await expect(rowOf(student, exam)).toContainText(dateOf(21));
    await press(student, 'أنهيت الدرس');
    await expect(student.getByRole('banner')).toContainText('25٪');
    await checkScreen(student, 'intake-first-week');
  });

  await test.step('in the second the assignment is handed in, and its mark opens the next lesson', async () => {
    await goToDay(8);
    await fill(student, { إجابتك: 'تأخر المورّد: احتماله متوسط وأثره كبير.' });
    await checkScreen(student, 'intake-assignment');
    await handIn(student);
    await press(student, 'الدرس التالي');
    await expect(student.getByText('سلّمته، وهو بانتظار تصحيح المدرس.')).toBeVisible();
    await openFromQueue(teacher, assignment);
    await fill(teacher, { 'تحديد المخاطر': '٩', 'تقدير الأثر': '٨' });
    await checkScreen(teacher, 'intake-marking');
    await send(teacher, 'أرسل وافتح التالي', 'أُرسل التصحيح إلى الطالب');
    await student.reload();
    await press(student, 'أنهيت الدرس');
    await expect(student.getByRole('banner')).toContainText('75٪');
  });

  await test.step('in the third the student attends the class in its room', async () => {
    await goToDay(17, '20:00');
    await teacher.goto(`/live-tutorial/${live.id}`);
    await press(teacher, 'ادخل القاعة');
    await follow(student, 'انضم إلى الجلسة');
    await press(student, 'ادخل القاعة');
    await expect(teacher.getByText('نورة المثال').first()).toBeAttached();
    await site.clock.moveTo(days[17], '20:45', [teacher, student]);
    await press(teacher, 'أنهِ الجلسة');
    await press(teacher.getByRole('dialog'), 'أنهِ الجلسة');
    await expect(student.getByText(/^انتهت الجلسة/)).toBeVisible();
    await checkScreen(student, 'intake-class-over');
    await teacher.goto(`/teacher/live-sessions/${live.id}/attendance`);
    await expect(teacher.getByRole('row', { name: /نورة المثال/ })).toContainText(/4[45]/);
    await checkScreen(teacher, 'intake-register');
  });

  await test.step('in the fourth a failed exam earns no certificate, and is all that is left', async () => {
    await goToDay(22);
    await sitExam(student, 'ابدأ الاختبار', 'مرة واحدة');
    await follow(student, 'تابع الدورة');
    await press(student, '75٪ · ما بقي للشهادة');
    const left = student.getByRole('dialog');
    await expect(left).toContainText(/حضورك من الجلسات المطلوبة\s*1 من 1/);
    await expect(left.getByRole('listitem')).toHaveText([new RegExp(`${exam}.*لم يجتز`)]);
    await checkScreen(student, 'intake-left');
    expect(await certificates()).toEqual([]);
    await press(left, 'إغلاق');
  });

  await test.step('passing it earns one, and the student confirms their name', async () => {
    await sitExam(student, 'أعد الاختبار', 'دورياً');
    await follow(student, 'تابع الدورة');
    await expect(student.getByText('مبارك! أتممت الدورة')).toBeVisible();
    await checkScreen(student, 'intake-earned');
    await follow(student, 'اعرض شهادتك');
    await press(student, 'أكّد اسمك');
    await student.getByRole('dialog').getByRole('textbox').first().fill('نورة بنت سعد المثال');
    await press(student, 'تأكيد');
    await expect(student.getByText('نزّل الشهادة')).toBeVisible();
    await checkScreen(student, 'intake-certificate');
    await teacher.goto(`${editor}/gradebook`);
    await expect(teacher.getByRole('row', { name: /نورة المثال/ })).toContainText('85٪');
    await checkScreen(teacher, 'intake-gradebook');
  });

  await test.step('a stranger types its code', async () => {
    const [{ code }] = await certificates();
    const stranger = await openBrowser(site.storefront, { viewport: PHONE });
    await stranger.goto('/certificates');
    await expect(stranger.getByRole('link', { name: 'تسجيل الدخول' })).toBeVisible();
    await fill(stranger, { 'رمز الشهادة': code.toLowerCase() });
    await press(stranger, 'تحقّق');
    for (const words of ['شهادة صحيحة', 'نورة بنت سعد المثال', 'إدارة المخاطر', /الساعات التدريبية\s*16/])
      await expect(stranger.getByRole('main')).toContainText(words);
    await checkScreen(stranger, 'intake-verified');
  });
});
