import { expect } from '@playwright/test';
import { call, createCourse, signUp } from '../../support/api';
import { activate, tabTo, typeInto } from '../../support/keyboard';
import { checkScreen, chooseFile, demoAsset, field, fill, follow, heading, press } from '../../support/steps';
import { PHONE, test } from '../../support/test';

const EXAM = 'اختبار تجريبي';
const FIGURE = 'مثلث قائم الزاوية';
const STUDENT = 'نورة المثال';

/** 250 sums whose first option is right, and 250 products to type. */
function questionsFile() {
  const rows = Array.from({ length: 250 }, (_, index) => index + 2).flatMap((n) => [
    `اختيار من متعدد,ما ناتج $${n} + 7$؟,${n + 7},${n + 8},أ,الجمع,سهل`,
    `إجابة عددية,ما ناتج $${n} \\times 3$؟,,,${n * 3},الضرب,متوسط`,
  ]);
  const lines = ['النوع,السؤال,الخيار أ,الخيار ب,الإجابة,المهارة,الصعوبة', ...rows];
  return { name: 'أسئلة.csv', mimeType: 'text/csv', buffer: Buffer.from(lines.join('\n')) };
}

const dialogOf = (page, name) => page.getByRole('dialog', { name });

/** Makes a formula in an editor: each step is a key of the palette, or what is typed into the slot that it opens. */
async function addFormula(box, ...steps) {
  const page = box.page();
  await box.focus();
  await press(page.locator('[data-size]:focus-within'), 'معادلة');
  const dialog = dialogOf(page, 'معادلة جديدة');
  await expect(dialog.getByRole('textbox')).toBeFocused();
  for (const step of steps) await (step.key ? press(dialog, step.key) : page.keyboard.type(step));
  await press(dialog, 'أدرج المعادلة');
  await expect(box).toBeFocused();
}

async function writeGeometryQuestion(teacher) {
  await press(teacher, 'سؤال جديد');
  const dialog = dialogOf(teacher, 'سؤال جديد');
  const text = field(dialog, 'نص السؤال');
  await text.fill('في الشكل، إذا كان ');
  await addFormula(text, 'س', { key: 'يساوي' }, { key: 'جذر تربيعي' }, '9');
  await teacher.keyboard.type(' فما طول الوتر؟');
  await teacher.keyboard.press('Enter');
  await chooseFile(teacher.locator('[data-size]:focus-within'), 'صورة', demoAsset('figures/right-triangle.png'));
  await text.getByText('أضف وصفاً').click();
  await fill(teacher, { 'وصف الصورة': FIGURE });
  await press(teacher, 'تم');

  await addFormula(field(dialog, 'الخيار 1'), { key: 'جذر تربيعي' }, '25');
  await addFormula(field(dialog, 'الخيار 2'), { key: 'جذر تربيعي' }, '7');
  await fill(dialog, { 'الخيار 3': '١٢', المهارة: 'الهندسة' });
  await dialog.getByRole('radio', { name: 'الخيار 1 هو الصحيح' }).check();
  await checkScreen(teacher, 'exam-question');
  await press(dialog, 'احفظ السؤال');
  await expect(dialog).toBeHidden();
  await expect(teacher.getByRole('main').locator('msqrt').first()).toBeVisible();
}

async function importQuestions(teacher) {
  await press(teacher, 'استورد من ملف');
  const dialog = dialogOf(teacher, 'استيراد الأسئلة');
  await chooseFile(dialog, 'اختر ملفاً', questionsFile());
  await expect(dialog.getByRole('status').first()).toContainText('500 سؤال');
  await dialog.getByRole('radio', { name: 'في الاختبارات والتدريب' }).check();
  await checkScreen(teacher, 'exam-import-preview');
  await press(dialog, 'أضف إلى البنك');
  await expect(dialog.getByRole('alert')).toContainText('أُضيف إلى البنك: 500 سؤال');
  await checkScreen(teacher, 'exam-import-result');
  await follow(dialog, 'أنشئ اختباراً');
}

async function addDraw(section, skill, count) {
  await press(section, 'اسحب عشوائياً');
  await field(section, 'المهارة').selectOption(skill);
  await fill(section, { 'عدد الأسئلة': count });
}

async function setExam(teacher) {
  await fill(teacher, { 'عنوان الاختبار': EXAM });
  await press(teacher, 'قسّمه إلى أقسام موقوتة');
  const [first, second] = [1, 2].map((number) => teacher.getByRole('group', { name: `القسم ${number}`, exact: true }));
  await fill(first, { 'اسم القسم': 'الهندسة والجمع', 'مدة القسم بالدقائق': '10' });
  await fill(second, { 'اسم القسم': 'الحساب', 'مدة القسم بالدقائق': '10' });

  await press(first, 'اختر من البنك');
  const picker = dialogOf(teacher, 'اختيار أسئلة من البنك');
  await picker.getByRole('searchbox').fill('الوتر');
  await picker.getByRole('checkbox', { name: /الوتر/ }).check();
  await press(picker, 'أضف المحدد (1)');
  await addDraw(first, 'الجمع', '2');
  await addDraw(second, 'الضرب', '2');

  await field(second, 'مستوى الصعوبة').selectOption('hard');
  await press(teacher, 'احفظ الاختبار');
  await expect(second.getByRole('alert')).toContainText('الضرب');
  await field(second, 'مستوى الصعوبة').selectOption('medium');
  await checkScreen(teacher, 'exam-form');
  await press(teacher, 'احفظ الاختبار');
  await expect(heading(teacher)).toHaveText('الاختبارات');
}

async function giveMoreTime(teacher) {
  await teacher.getByRole('tab', { name: 'وقت ومحاولات إضافية' }).click();
  await press(teacher, 'امنح طالباً');
  await field(teacher, 'الطالب').click();
  await teacher.getByRole('option', { name: STUDENT }).click();
  await press(teacher, 'التالي');
  await fill(teacher, { 'دقائق إضافية': '20' });
  await checkScreen(teacher, 'exam-allowance');
  await press(teacher, 'حفظ');
  await expect(teacher.getByRole('row', { name: STUDENT })).toContainText('20');
}

const button = (page, name) => page.getByRole('button', { name, exact: typeof name === 'string' });
const question = (page, number) => page.getByRole('region', { name: `السؤال ${number}` });

async function pickFirstOption(student, number) {
  const option = question(student, number).getByRole('radio').first();
  await tabTo(option);
  await student.keyboard.press('Space');
  await expect(option).toBeChecked();
}

async function sitFirstSection(student) {
  await activate(button(student, 'ابدأ الاختبار'));
  await activate(button(student, 'ابدأ الآن'));
  // The section's ten minutes, and its half of the extra twenty.
  await expect(student.getByRole('timer')).toContainText(/20:00|19:\d\d/);
  const figure = question(student, 1).getByRole('img', { name: FIGURE });
  await expect.poll(() => figure.evaluate(({ naturalWidth }) => naturalWidth)).toBeGreaterThan(0);
  await expect(question(student, 1).locator('msqrt')).toHaveText(['٩', '٢٥', '٧']);
  await activate(button(student, 'ضع علامة للمراجعة'));
  await checkScreen(student, 'exam-sitting');

  for (const number of [2, 3]) {
    await activate(button(student, 'التالي'));
    await pickFirstOption(student, number);
  }
  await activate(button(student, /^قائمة الأسئلة/));
  const navigator = dialogOf(student, 'قائمة الأسئلة');
  await tabTo(button(navigator, /^السؤال 3/));
  await student.keyboard.press('Home');
  await expect(button(navigator, 'السؤال 1، بلا إجابة، عليه علامة')).toBeFocused();
  await student.keyboard.press('Enter');
  await expect(question(student, 1).getByRole('heading')).toBeFocused();
  await pickFirstOption(student, 1);

  await activate(button(student, 'أنهِ القسم'), 'Shift+Tab');
  await expect(dialogOf(student, 'إنهاء القسم')).toContainText('أسئلة وضعت عليها علامة (1)');
  await checkScreen(student, 'exam-review');
  await activate(button(student, 'ابدأ القسم التالي'));
}

async function sitSecondSection(student) {
  await expect(student.getByText('القسم 2 من 2')).toBeVisible();
  await typeInto(question(student, 4).getByRole('textbox'), '١');
  await activate(button(student, 'التالي'));
  await activate(button(student, 'راجع'));
  await expect(dialogOf(student, 'تسليم الاختبار')).toContainText('أسئلة لم تُجب عنها (1)');
  await activate(button(student, 'سلّم الاختبار'));
}

test('a teacher who knows no TeX sets a mock exam, and a student sits it on a phone by keyboard and practises', async ({
  site,
  openBrowser,
}) => {
  const { course, teacher } = await createCourse({ site, openBrowser }, { price: 0 });
  const student = await openBrowser(site.storefront, { viewport: PHONE });
  await signUp(student);
  await call(student, 'POST', '/api/course/purchase', { courseId: course.id });

  await teacher.goto(`/teacher/bank?course=${course.id}`);
  await test.step('the teacher writes a question with a figure and formulas', () => writeGeometryQuestion(teacher));
  await test.step('they import 500 more', () => importQuestions(teacher));
  await test.step('they set an exam in two sections, once its draw fits the bank', () => setExam(teacher));
  await follow(teacher.getByRole('article').filter({ hasText: course.titleAr }), 'النتائج');
  await test.step('they give the student more time', () => giveMoreTime(teacher));

  await student.goto(`/course/${course.id}/content?tab=quizzes`);
  await test.step('the student flags a question, and returns to it by the navigator', () => sitFirstSection(student));
  await test.step('they do badly in the second section', () => sitSecondSection(student));

  await test.step('the result leads to practice in their weakest skill', async () => {
    const weakest = student.getByRole('link', { name: /^تدرّب على/ }).first();
    await expect(weakest).toHaveAccessibleName('تدرّب على الضرب');
    await expect(student.getByRole('main')).toContainText('60');
    await checkScreen(student, 'exam-result');
    await activate(weakest);
    await expect(heading(student)).toHaveText('الضرب');
    const factor = parseInt(await question(student, 1).locator('math').textContent());
    await typeInto(question(student, 1).getByRole('textbox'), String(factor * 3));
    await student.keyboard.press('Enter');
    await expect(student.getByText('إجابة صحيحة', { exact: true })).toBeVisible();
    await checkScreen(student, 'exam-practice');
  });

  await test.step('the teacher reads the result, and the class by skill', async () => {
    await teacher.reload();
    await teacher.getByRole('tab', { name: 'نتائج الطلاب' }).click();
    await expect(teacher.getByRole('row', { name: STUDENT })).toContainText('60');
    await checkScreen(teacher, 'exam-results');
    await teacher.goto(`/teacher/skills?course=${course.id}`);
    await expect(teacher.getByRole('row', { name: /^الضرب/ })).toContainText('250 سؤالاً');
    await checkScreen(teacher, 'exam-class-skills');
    await teacher.getByRole('tab', { name: 'أسئلة تستحق المراجعة' }).click();
    await expect(teacher.getByText('لا ملاحظات على الأسئلة حتى الآن')).toBeVisible();
  });
});
