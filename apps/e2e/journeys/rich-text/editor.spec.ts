import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { call, createCourse } from '../../support/api';
import { checkScreen, chooseFile, field, fill, press, showMarkdown } from '../../support/steps';
import { PHONE, test } from '../../support/test';

const FIGURE = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';

async function openLesson(world, content, prepare = () => undefined) {
  const { course, teacher } = await createCourse(world, { isListed: false, lesson: { content } });
  const [{ id }] = await call(teacher, 'GET', `/api/teacher/courses/${course.id}/lessons`);
  await prepare(teacher);
  await teacher.goto(`/teacher/lessons/${id}/edit`);
  return {
    teacher,
    box: field(teacher, 'محتوى الدرس'),
    save: () => teacher.locator('main [type=submit]').click(),
    stored: async () => (await call(teacher, 'GET', `/api/teacher/lessons/${id}`)).content,
  };
}

const paste = (box, html) =>
  box.evaluate((element, markup) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/html', markup);
    element.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
  }, html);

/** The audit of every screen leaves these two rules out, and a formula's slots and keys could break both. */
async function dialogFaults(page) {
  await page.evaluate(readFileSync(require.resolve('axe-core/axe.min.js'), 'utf8'));
  const runOnly = ['target-size', 'label-content-name-mismatch'];
  const { violations } = await page.evaluate((rules) => window.axe.run('[role=dialog]', rules), { runOnly });
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

test('a teacher who knows no TeX writes a formula, and changes it', async ({ site, openBrowser }) => {
  const { teacher, box, save, stored } = await openLesson({ site, openBrowser }, 'نص');
  const { keyboard } = teacher;
  await box.fill('احسب ');
  await press(teacher, 'معادلة');
  await press(teacher, 'كسر');
  await press(teacher, 'جذر تربيعي');
  await keyboard.type('س^2');
  await press(teacher, 'أدرج المعادلة');
  await expect(teacher.getByRole('dialog').getByRole('alert')).toContainText('بقيت خانة فارغة');
  await expect(teacher.getByLabel('كسر: المقام')).toBeFocused();
  await keyboard.type('3');
  await checkScreen(teacher, 'portal-formula-dialog');
  expect(await dialogFaults(teacher)).toEqual([]);
  await keyboard.press('Enter');

  await keyboard.press('ArrowRight');
  await keyboard.press('Enter');
  await keyboard.type('<=1.5');
  await keyboard.press('Enter');
  await keyboard.type(' و $x^2$ بسعر 5$ أو 10$');
  await expect(box.locator('math')).toHaveCount(2);
  await keyboard.type('.');
  await save();

  await expect.poll(stored).toBe('احسب $\\frac{\\sqrt{س^{٢}}}{٣}\\le ١٫٥$ و $x^2$ بسعر 5\\$ أو 10\\$.');
});

test('a pasted picture holds the form back until it arrives', async ({ site, openBrowser }) => {
  const { teacher, box, save, stored } = await openLesson({ site, openBrowser }, 'نص');
  const held = [];
  await teacher.route('**/api/pictures', (route) => held.push(route), { times: 1 });
  await box.fill('');
  await paste(box, `<h2>الشكل</h2><p><img src="data:image/png;base64,${FIGURE}"><img src="file:///C:/a.png">انظر</p>`);
  await expect(teacher.getByText('صور لم تصل مع النص الملصق')).toBeVisible();
  await expect(box).toContainText('جارٍ رفع الصورة');
  await save();
  await expect(teacher.getByText('ما زالت صورة تُرفع')).toBeVisible();
  await expect(box).toBeFocused();

  await held[0].continue();
  await box.getByText('أضف وصفاً').click();
  await fill(teacher, { 'وصف الصورة': 'مثلث' });
  await press(teacher, 'تم');
  await chooseFile(teacher, 'صورة', { name: 'broken.png', mimeType: 'image/png', buffer: Buffer.from('not one') });
  await expect(teacher.getByRole('alert').filter({ hasText: 'broken.png' })).toContainText('لم يُدرج');
  await checkScreen(teacher, 'portal-editor');
  await save();

  await expect.poll(stored).toMatch(/^## الشكل\n\n!\[مثلث\]\(\/api\/files\/[\w-]+\)انظر$/);
});

test('options are typed one after another on a phone, and a picture that is cut off is reported', async ({
  site,
  openBrowser,
}) => {
  const { course, teacher } = await createCourse({ site, openBrowser }, { isListed: false });
  await teacher.setViewportSize(PHONE);
  await teacher.goto(`/teacher/bank?course=${course.id}&add=question`);
  const [first, second, third] = [1, 2, 3].map((number) => field(teacher, `الخيار ${number}`));
  await first.fill('12');
  await first.press('Enter');
  await expect(second).toBeFocused();
  await teacher.keyboard.type('15');
  await teacher.keyboard.press('Enter');
  await expect(third).toBeFocused();
  await checkScreen(teacher, 'portal-options');
  // The third option's tools must not cover it.
  await second.click();
  await expect(second).toHaveText('15');

  await teacher.route('**/api/pictures', () => undefined);
  await paste(second, `<img src="data:image/png;base64,${FIGURE}">`);
  await expect(second).toContainText('جارٍ رفع الصورة');
  await field(teacher.getByRole('dialog'), 'نوع السؤال').selectOption('multiple_select');
  await expect(teacher.getByText('أُغلق الحقل قبل أن يكتمل رفع الصورة')).toBeVisible();
  await expect(second).toHaveText('15');
});

test('a text that is only looked at keeps its own spelling', async ({ site, openBrowser }) => {
  const content = 'عنوان\n===\n\n* بند  \n  <b>وسم</b>';
  const { teacher, box } = await openLesson({ site, openBrowser }, content);
  await box.press('x');
  await box.press('Control+z');
  await showMarkdown(teacher, 'محتوى الدرس');
  await expect(box).toHaveValue(content);
  await press(teacher, 'عد إلى المحرر المرئي');
  await expect(box.getByRole('heading')).toHaveText('عنوان');

  await teacher.getByRole('link', { name: 'إلغاء' }).click();
  await expect(teacher).not.toHaveURL(/lessons\/\d+\/edit/);
});

test('a text can be edited when the editor’s code does not arrive', async ({ site, openBrowser }) => {
  const { teacher, box, save, stored } = await openLesson({ site, openBrowser }, '**نص**', (page) =>
    page.route('**/visual-editor-*.js', (route) => route.abort()),
  );
  await expect(teacher.getByText('تعذّر تحميل المحرر')).toBeVisible();
  await box.fill('**نص** جديد');
  await save();

  await expect.poll(stored).toBe('**نص** جديد');
});
