import { expect } from '@playwright/test';
import { call, createCourse, signUp } from '../support/api';
import { checkScreen, field, fill, press } from '../support/steps';
import { test } from '../support/test';

/** The API gets the next such request, and the browser never hears of it. */
const loseAnswer = (page, url) =>
  page.route(
    url,
    async (route) => {
      await route.fetch();
      await route.abort();
    },
    { times: 1 },
  );

test('pages left open keep what was saved elsewhere', async ({ site, openBrowser }) => {
  const student = await openBrowser(site.storefront);
  await signUp(student);
  await student.goto('/settings');
  await fill(student, { 'الاسم الأول': 'هند' });
  const email = `${crypto.randomUUID()}@example.com`;
  await call(student, 'PUT', '/api/user/profile', { email });
  await field(student, 'الاسم الأول').press('Enter');
  await expect(field(student, 'البريد الإلكتروني')).toHaveValue(email);
  expect(await call(student, 'GET', '/api/auth/user')).toMatchObject({ firstName: 'هند', email });

  const { course, teacher } = await createCourse({ site, openBrowser }, { duration: '8 weeks' });
  const essay = (question) => ({ type: 'essay', question, points: 1 });
  const quiz = await call(teacher, 'POST', '/api/teacher/quizzes', {
    courseId: course.id,
    title: 'اختبار النافذتين',
    questions: [essay('الأول')],
  });
  const quizPath = `/api/teacher/quizzes/${quiz.id}`;
  await teacher.goto(`/teacher/quizzes?course=${course.id}`);
  await teacher
    .getByRole('button', { name: /^تعديل/ })
    .first()
    .click();
  await press(teacher, 'أضف سؤالاً');
  await field(teacher, 'نوع السؤال').selectOption('essay');
  await fill(teacher, { 'نص السؤال': 'من هنا' });
  await teacher.keyboard.press('Escape');
  await checkScreen(teacher, 'portal-question-escape');
  await press(teacher.getByRole('alertdialog'), 'تابع التعديل');
  await press(teacher, 'اعتمد السؤال');
  await call(teacher, 'PUT', quizPath, { questions: [...quiz.questions, essay('من هناك')] });
  await press(teacher, 'احفظ الاختبار');
  await expect(teacher.getByRole('dialog')).toHaveCount(0);
  const { questions } = await call(teacher, 'GET', quizPath);
  expect(questions.map(({ question }) => question)).toEqual(['الأول', 'من هنا', 'من هناك']);

  await teacher.goto(`/teacher/courses/${course.id}/edit`);
  await expect(field(teacher, 'وحدة المدة')).toHaveValue('weeks');
  await fill(teacher, { المدة: '' });
  await fill(teacher, { المدة: '١٠' });
  await checkScreen(teacher, 'portal-course-duration');
  await press(teacher, 'حفظ');
  await expect
    .poll(() => call(teacher, 'GET', `/api/teacher/courses/${course.id}`))
    .toMatchObject({ durationWeeks: 10, durationMinutes: null });
});

test('saving again after a lost answer makes one lesson, with what was typed since', async ({ site, openBrowser }) => {
  const { course, teacher } = await createCourse({ site, openBrowser }, { isListed: false });
  const save = () => teacher.locator('main [type=submit]').click();
  await teacher.goto(`/teacher/courses/${course.id}/lessons/create`);
  await fill(teacher, { 'عنوان الدرس': 'مرة واحدة', 'وصف الدرس': 'وصف', 'محتوى الدرس': 'نص', 'مدة الدرس': '5' });
  await loseAnswer(teacher, '**/api/teacher/lessons');
  await save();
  await expect(teacher.getByRole('alert')).toContainText('تعذّر الاتصال');
  teacher.on('dialog', (dialog) => dialog.accept());
  await teacher.reload();
  await expect(field(teacher, 'عنوان الدرس')).toHaveValue('مرة واحدة');
  await fill(teacher, { 'عنوان الدرس': 'مرة واحدة فقط' });
  await save();

  await expect(teacher).not.toHaveURL(/create/);
  const lessons = await call(teacher, 'GET', `/api/teacher/courses/${course.id}/lessons`);
  expect(lessons.map(({ titleAr }) => titleAr)).toEqual(['المقدمة', 'مرة واحدة فقط']);
});
