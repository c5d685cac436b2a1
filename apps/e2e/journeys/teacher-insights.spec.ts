import { readFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import { call, signInAs } from '../support/api';
import { checkScreen, fill, follow, heading, press } from '../support/steps';
import { test } from '../support/test';

test('a teacher reads their figures, exports one course’s students and answers a review in public', async ({
  site,
  openBrowser,
}) => {
  const page = await openBrowser(site.teacher);
  await signInAs(page, 'teacher');
  const { trials } = await call(page, 'GET', '/api/teacher/analytics');
  await page.goto('/');
  await follow(page, 'التحليلات');
  await expect(page.getByRole('region', { name: 'من التجربة إلى الشراء' })).toContainText(`${trials.started} (100٪)`);
  await expect(page.getByRole('region', { name: 'أين يتوقف الطلاب' })).toContainText('أكثر ما يتوقف الطلاب عند درس');
  await press(page, 'حدد أهدافك');
  await fill(page, { 'طلاب جدد في الشهر': '٤٠' });
  await press(page, 'حفظ');
  await expect(page.getByRole('region', { name: 'أهداف هذا الشهر' })).toContainText('من 40');
  await checkScreen(page, 'portal-analytics');

  const [course] = await call(page, 'GET', '/api/teacher/courses?sort=popular');
  await follow(page, 'الطلاب');
  await expect(heading(page)).toHaveText('الطلاب');
  await page.getByRole('combobox', { name: 'الدورة' }).selectOption(String(course.id));
  await expect(page.getByText(`عدد التسجيلات: ${course.enrollmentCount}`)).toBeVisible();
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'تصدير CSV')]);
  expect(download.suggestedFilename()).toBe('students.csv');
  expect((await readFile(await download.path(), 'utf8')).trim().split('\n')).toHaveLength(course.enrollmentCount + 1);
  await checkScreen(page, 'portal-students');

  await follow(page, 'التقييمات');
  await page.getByRole('button', { name: 'ردّ', exact: true }).first().click();
  await fill(page, { ردّك: 'سعيد بأنها نفعتك' });
  await press(page, 'انشر الرد');
  await expect(page.getByRole('listitem').filter({ hasText: 'سعيد بأنها نفعتك' })).toBeVisible();
  await checkScreen(page, 'portal-reviews');
  const { courseId } = (await call(page, 'GET', '/api/teacher/reviews')).find(
    ({ reply }) => reply === 'سعيد بأنها نفعتك',
  );
  const visitor = await openBrowser(site.storefront);
  await visitor.goto(`/course/${courseId}`);
  await expect(visitor.getByText('سعيد بأنها نفعتك')).toBeVisible();
});
