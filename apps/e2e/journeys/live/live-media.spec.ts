import { expect } from '@playwright/test';
import { call } from '../../support/api';
import { expectMedia, received, setUpClass } from '../../support/live';
import { checkScreen, field, press } from '../../support/steps';
import { test } from '../../support/test';

const pictureOf = (page, name) => page.getByLabel(new RegExp(`^صورة .?${name}`));
const widthOf = (video) => video.evaluate((element) => element.videoWidth);

async function command(teacher, name) {
  await teacher.getByRole('button', { name: /^إجراءات/ }).click();
  await teacher.getByRole('menuitem', { name }).click();
}

test('a class sees and hears its teacher, and a student who is given the floor', async ({ site, openBrowser }, {
  project,
}) => {
  const { teacher, course, newStudent } = await setUpClass({ site, openBrowser });
  const student = await newStudent('نورة');
  const { id } = await call(teacher, 'POST', '/api/teacher/live-sessions', {
    title: 'مراجعة باب الفاعل',
    courseId: course.id,
    scheduledTime: new Date().toISOString(),
  });
  const { mediaLimit } = await call(teacher, 'GET', '/api/teacher/live-sessions/options');
  expect(mediaLimit === null).toBe(project.name === 'janus');

  await test.step('the student decodes the teacher’s picture and sound', async () => {
    await teacher.goto(`/live-tutorial/${id}`);
    await press(teacher, 'الميكروفون');
    await press(teacher, 'الكاميرا');
    await expect.poll(() => widthOf(teacher.getByLabel('معاينة الكاميرا'))).toBeGreaterThan(0);
    await checkScreen(teacher, 'live-lobby');
    await press(teacher, 'ادخل القاعة');
    await student.goto(`/live-tutorial/${id}`);
    await press(student, 'ادخل القاعة');
    await expectMedia(student);
    expect(await widthOf(pictureOf(student, 'خالد'))).toBeGreaterThan(0);
    await expect(student.getByRole('button', { name: 'أنهِ الجلسة' })).toHaveCount(0);
  });

  await test.step('the camera returns when the browser stops a shared screen', async () => {
    // A tall canvas stands in for a screen, which a headless browser lacks, and can be told from the camera by its shape.
    await teacher.evaluate(() => {
      const canvas = Object.assign(document.createElement('canvas'), { width: 200, height: 400 });
      setInterval(() => canvas.getContext('2d').fillRect(0, 0, Math.random() * 200, 400), 100);
      navigator.mediaDevices.getDisplayMedia = async () => (window.shared = canvas.captureStream());
    });
    const isTall = () => pictureOf(student, 'خالد').evaluate((video) => video.videoHeight > video.videoWidth);
    await press(teacher, 'الشاشة');
    await expect.poll(isTall).toBe(true);
    await teacher.evaluate(() => window.shared.getTracks()[0].dispatchEvent(new Event('ended')));
    await expect.poll(isTall).toBe(false);
  });

  await test.step('a dropped connection comes back, with what was typed meanwhile said once', async () => {
    await student.evaluate(() => window.sockets.at(-1).close(3000));
    await field(student, 'رسالتك').fill('ما إعراب «زيدٌ»؟');
    await press(student, 'إرسال');
    await expect(teacher.getByRole('log').getByText('ما إعراب «زيدٌ»؟')).toHaveCount(1);
    await expect(student.getByRole('log').getByText('جاري الإرسال…')).toHaveCount(0);
    await expectMedia(student);
    await expect(teacher.getByRole('tab', { name: 'المشاركون (2)' })).toBeVisible();
  });

  await test.step('a student is heard only with the floor, and not once muted', async () => {
    await press(student, 'الميكروفون');
    await press(student, 'الكاميرا');
    await press(student, 'رفع اليد');
    await expect(student.getByText('يدك مرفوعة، وترتيبك 1.')).toBeVisible();
    expect(await received(teacher, 'audio', 'packetsReceived')).toBe(0);
    await teacher.getByRole('tab', { name: /^المشاركون/ }).click();
    await press(teacher, 'أعطِ الكلمة');
    await expectMedia(teacher);
    await checkScreen(teacher, 'live-room-teacher');
    await checkScreen(student, 'live-room-student');

    // As a changed client would, it goes on sending after it is muted.
    await student.evaluate(() => {
      MediaStreamTrack.prototype.stop = () => undefined;
      RTCRtpSender.prototype.replaceTrack = async () => undefined;
    });
    await command(teacher, 'اكتم الصوت');
    await expect(student.getByRole('button', { name: 'الميكروفون' })).toBeDisabled();
    await expect(teacher.locator('audio')).toHaveJSProperty('muted', true);
    if (project.name === 'janus') {
      let last = -1;
      const isStill = async () => last === (last = await received(teacher, 'audio', 'packetsReceived'));
      await expect.poll(isStill, { intervals: [1000] }).toBe(true);
    }
    await command(teacher, 'اسحب الكلمة');
    await expect.poll(() => received(teacher, 'video', 'framesDecoded')).toBe(0);
  });

  await press(teacher, 'أنهِ الجلسة');
  await press(teacher.getByRole('dialog'), 'أنهِ الجلسة');
  await expect(student.getByText('انتهت الجلسة')).toBeVisible();
});
