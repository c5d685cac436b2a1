import { join } from 'node:path';
import { expect } from '@playwright/test';
import { call, createCourse, signInAs } from '../../support/api';
import { WORKSPACE } from '../../support/launch';
import { checkScreen, field, press } from '../../support/steps';
import { PHONE, test } from '../../support/test';

const PICTURE = join(WORKSPACE, 'apps/api/test/files/cover.png');

const uploadedIn = (scope) => scope.locator('img[src*="/api/files/"]');

async function expectShown(picture) {
  await picture.scrollIntoViewIfNeeded();
  await expect.poll(() => picture.evaluate(({ naturalWidth }) => naturalWidth)).toBeGreaterThan(0);
}

async function write(page, label, words) {
  await field(page, label).fill(words);
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.getByRole('button', { name: 'صورة', exact: true }).first().click(),
  ]);
  await chooser.setFiles(PICTURE);
  await expectShown(uploadedIn(field(page, label)));
}

test('pictures reach the readers of a description, a lesson and a student’s question', async ({
  site,
  openBrowser,
}) => {
  const { course, teacher } = await createCourse({ site, openBrowser }, { price: 0 });
  await teacher.goto(`/teacher/courses/${course.id}/edit`);
  await write(teacher, 'الوصف بالعربية', 'هندسة بالرسم');
  await checkScreen(teacher, 'portal-description');
  await press(teacher, 'حفظ');
  await expect(teacher.getByText('كل التعديلات محفوظة')).toBeVisible();
  const { lessons } = await call(teacher, 'GET', `/api/teacher/courses/${course.id}/curriculum`);
  await teacher.goto(`/teacher/lessons/${lessons[0].id}/edit`);
  await write(teacher, 'محتوى الدرس', 'انظر الشكل');
  await press(teacher, 'احفظ الدرس');
  await expect(field(teacher, 'محتوى الدرس')).toBeHidden();

  const student = await openBrowser(site.storefront, { viewport: PHONE });
  const html = await (await student.goto(`/course/${course.id}`)).text();
  expect(html).toMatch(/<p[^>]*>هندسة بالرسم/);
  expect(html).toContain('name="description" content="هندسة بالرسم"');
  await expectShown(uploadedIn(student.getByRole('main')).first());
  await checkScreen(student, 'course-description');

  await signInAs(student, 'student');
  await call(student, 'POST', '/api/course/purchase', { courseId: course.id });
  await student.goto(`/course/${course.id}/content`);
  await expectShown(uploadedIn(student.getByRole('main')));
  await student.goto(`/course/${course.id}/content?pane=questions`);
  await expect(student.getByRole('button', { name: 'اكتب سؤالاً' })).toBeVisible();
  await checkScreen(student, 'question-closed');
  await press(student, 'اكتب سؤالاً');
  await expect(field(student, 'سؤالك')).toBeFocused();
  await write(student, 'سؤالك', 'أين خطئي؟');
  await checkScreen(student, 'question-with-photo');
  await press(student, 'انشر السؤال');
  await expect(field(student, 'سؤالك')).toHaveText('');

  await teacher.goto(`/teacher/questions?course=${course.id}`);
  await expectShown(uploadedIn(teacher.getByRole('article')));
});
