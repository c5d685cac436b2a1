import { expect } from '@playwright/test';
import { PASSWORD } from './launch';

/** Calls the API with a page's cookies, to set a scene without clicking through it. */
export async function call(page, method, url, data = undefined) {
  const response = await page.request.fetch(url, { method, data });
  expect(response.ok(), `${method} ${url}: ${await response.text()}`).toBe(true);
  return response.json();
}

export const signInAs = (page, username) => call(page, 'POST', '/api/auth/login', { username, password: PASSWORD });

export function signUp(page) {
  const username = `u${crypto.randomUUID().slice(0, 8)}`;
  return call(page, 'POST', '/api/auth/register', {
    username,
    email: `${username}@example.com`,
    firstName: 'نورة',
    lastName: 'المثال',
    password: PASSWORD,
  });
}

/** A course of the demo teacher's, with one text lesson. */
export async function createCourse({ site, openBrowser }, { isListed = true, lesson = {}, ...fields } = {}) {
  const [teacher, admin] = [await openBrowser(site.teacher), await openBrowser(site.admin)];
  await signInAs(teacher, 'teacher');
  await signInAs(admin, 'admin');
  const course = await call(teacher, 'POST', '/api/teacher/courses', {
    titleAr: `دورة ${crypto.randomUUID().slice(0, 8)}`,
    descriptionAr: 'وصف الدورة',
    categoryId: 1,
    price: 120,
    isPublished: true,
    ...fields,
  });
  await call(teacher, 'POST', '/api/teacher/lessons', {
    courseId: course.id,
    titleAr: 'المقدمة',
    content: 'نص المقدمة',
    ...lesson,
  });
  if (isListed) await call(admin, 'PUT', `/api/admin/courses/${course.id}/approve`);
  return { course, teacher, admin };
}
