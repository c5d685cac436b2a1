import { expect } from '@playwright/test';
import { call } from '../../support/api';
import { expectMedia, setUpClass } from '../../support/live';
import { checkScreen, field, fill, follow, press, watchFrom } from '../../support/steps';
import { test } from '../../support/test';

test('a class is scheduled, attended without devices, recorded and watched again', async ({ site, openBrowser }) => {
  const { teacher, course, newStudent } = await setUpClass({ site, openBrowser });
  const student = await newStudent('ريم');

  await test.step('the teacher schedules it in the site’s zone, and is told the room’s limit', async () => {
    await teacher.goto('/teacher/live-sessions');
    await press(teacher, 'جلسة جديدة');
    await press(teacher, 'أنشئ الجلسة');
    await expect(teacher.getByText('يرجى ملء جميع الحقول المطلوبة')).toBeVisible();
    await teacher.goto('/teacher/live-sessions/create');
    await expect(teacher.getByText(/يصل الصوت والصورة إلى أول 8 طلاب/)).toBeVisible();
    await field(teacher, 'الدورة').selectOption(String(course.id));
    await fill(teacher, { 'عنوان الجلسة': 'أسئلة الأسبوع', التاريخ: '2099-01-15', الوقت: '00:30' });
    await checkScreen(teacher, 'live-create');
    await press(teacher, 'أنشئ الجلسة');
    await expect(teacher.getByRole('article')).toContainText(/15\sيناير\s2099.*12:30/);
    await press(teacher, 'تعديل');
    await expect(field(teacher, 'الوقت')).toHaveValue('00:30');
    await press(teacher, 'حفظ');
    await expect(teacher.getByRole('dialog')).toHaveCount(0);
    await checkScreen(teacher, 'live-list');
  });
  const [{ id, scheduledTime }] = await call(teacher, 'GET', '/api/teacher/live-sessions');
  expect(scheduledTime).toBe('2099-01-14T21:30:00.000Z');

  await test.step('the student finds it, and waits for its time', async () => {
    await student.goto('/home');
    await expect(student.getByRole('link', { name: 'أسئلة الأسبوع' })).toBeVisible();
    await checkScreen(student, 'live-upcoming');
    await follow(student, 'أسئلة الأسبوع');
    await expect(student.getByText(/^تبدأ الجلسة في/)).toBeVisible();
    const [download] = await Promise.all([student.waitForEvent('download'), press(student, 'أضف إلى التقويم')]);
    expect(download.suggestedFilename()).toBe(`live-${id}.ics`);
  });

  await test.step('next week’s room and yesterday’s say so, and offer a student no way in or to host', async () => {
    for (const [days, words] of [
      [7, /^تبدأ الجلسة في/],
      [-1, /^انتهت الجلسة/],
    ]) {
      const moved = { scheduledTime: new Date(Date.now() + days * 86_400_000) };
      await call(teacher, 'PUT', `/api/teacher/live-sessions/${id}`, moved);
      await student.reload();
      await expect(student.getByText(words)).toBeVisible();
      await expect(student.getByRole('button', { name: /ادخل القاعة|أنهِ الجلسة/ })).toHaveCount(0);
    }
  });

  await test.step('a student whose browser refuses the camera is told why, and still watches', async () => {
    await call(teacher, 'PUT', `/api/teacher/live-sessions/${id}`, { scheduledTime: new Date().toISOString() });
    await teacher.goto(`/live-tutorial/${id}`);
    await press(teacher, 'الميكروفون');
    await press(teacher, 'الكاميرا');
    await press(teacher, 'ادخل القاعة');
    await expect(teacher.getByText(/^التسجيل جارٍ ويُحفظ/)).toBeVisible();

    await student.goto(`/course/${course.id}/content?tab=live`);
    await expect(student.getByRole('article').getByText('مباشرة الآن')).toBeVisible();
    await checkScreen(student, 'live-tab');
    await follow(student, 'انضم إلى الجلسة');
    await student.evaluate(() => {
      navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException('', 'NotAllowedError'));
    });
    await press(student, 'الكاميرا');
    await expect(student.getByRole('alert').filter({ hasText: 'تعذّر تشغيل الكاميرا' })).toContainText('المتصفح يمنع');
    await expect(student.getByText(/^تُسجَّل هذه الجلسة/)).toBeVisible();
    await press(student, 'ادخل القاعة');
    await expectMedia(student);
  });

  await test.step('on a phone the picture and the chat are on screen together', async () => {
    const size = student.viewportSize();
    await student.setViewportSize({ width: 360, height: 640 });
    await press(student, 'غادر');
    await press(student, 'ادخل القاعة');
    for (const part of [student.locator('figure video'), student.getByRole('log'), student.getByLabel('رسالتك')])
      await expect(part).toBeInViewport({ ratio: 0.99 });
    await checkScreen(student, 'live-room-phone');
    await student.setViewportSize(size);
  });

  await test.step('the teacher is asked before leaving students, and coming back starts a second part', async () => {
    const question = teacher.getByRole('dialog', { name: 'مغادرة القاعة والطلاب فيها؟' });
    await follow(teacher, 'الدروس');
    await press(question, 'إلغاء');
    await expect(question).toBeHidden();
    await press(teacher, 'غادر');
    await press(question, 'غادر');
    await press(teacher, 'الميكروفون');
    await press(teacher, 'الكاميرا');
    const firstPiece = teacher.waitForResponse(/pieces\?offset=0$/);
    await press(teacher, 'ادخل القاعة');
    await checkScreen(teacher, 'live-room-teacher');
    await firstPiece;
  });

  await test.step('the student watches both parts as one on the class’s page, with picture and sound', async () => {
    await teacher.route('**/pieces*', (route) => route.abort());
    await press(teacher, 'أنهِ الجلسة');
    await press(teacher.getByRole('dialog'), 'أنهِ الجلسة');
    await expect(teacher.getByText(/^ما زلنا نحفظ/)).toBeVisible();
    await teacher.unroute('**/pieces*');
    await expect(teacher.getByText(/^ما زلنا نحفظ/)).toBeHidden();
    await expect
      .poll(async () => (await call(student, 'GET', `/api/tutorials/${id}`)).recordingState, { timeout: 150_000 })
      .toBe('ready');
    await student.goto(`/course/${course.id}/content?tab=live`);
    await follow(student, 'شاهد التسجيل');
    const { parts } = await call(teacher, 'GET', `/api/teacher/live-sessions/${id}/recording`);
    expect(parts).toHaveLength(2);
    await watchFrom(student, parts[0].durationSeconds - 1);
    await student.locator('video').evaluate((video) => video.play());
    await expect.poll(() => student.locator('video').evaluate((video) => video.ended)).toBe(true);
    expect(await student.locator('video').evaluate((video) => video.currentTime)).toBeGreaterThan(
      parts[0].durationSeconds + 1,
    );
    await checkScreen(student, 'live-recording-watched');

    const loudest = await student.evaluate(async (url) => {
      const sound = await new AudioContext().decodeAudioData(await (await fetch(url)).arrayBuffer());
      return sound.getChannelData(0).reduce((most, sample) => Math.max(most, sample), 0);
    }, `/api/tutorials/${id}/recording/${parts[0].id}-video.mp4`);
    const greenest = await student.locator('video').evaluate((video) => {
      const context = new OffscreenCanvas(1, 1).getContext('2d');
      context.drawImage(video, 0, 0, 1, 1);
      return context.getImageData(0, 0, 1, 1).data[1];
    });
    // The fake microphone beeps, and the fake camera is green.
    expect([loudest > 0.01, greenest > 60]).toEqual([true, true]);
  });

  await test.step('the teacher removes a part, and adds the rest to the course', async () => {
    await teacher.goto('/teacher/live-sessions');
    await follow(teacher, 'التسجيل');
    await expect(teacher.locator('video')).toBeVisible();
    await checkScreen(teacher, 'live-recording-parts');
    await press(teacher.getByRole('listitem', { name: 'الجزء 2' }), 'حذف');
    await press(teacher.getByRole('dialog'), 'حذف');
    await expect(teacher.getByRole('dialog')).toHaveCount(0);
    await press(teacher, 'أضفه إلى الدورة');
    await press(teacher.getByRole('dialog'), 'أضفه إلى الدورة');
    await follow(teacher, 'افتح الدرس');
    await expect(teacher.getByRole('heading', { name: 'تسجيل: أسئلة الأسبوع' })).toBeVisible();
  });

  await teacher.goto('/teacher/live-sessions');
  await follow(teacher, 'سجل الحضور');
  await expect(teacher.getByRole('table')).toContainText('ريم المثال');
  await checkScreen(teacher, 'live-attendance');
});
