import { account, course, list, network, openPage, press, refusal, wait } from '@mirqat/test-browser';
import { fireEvent, screen, within } from '@testing-library/dom';

const PATH = `/api/teacher/courses/${course().id}`;
const TIE = `PUT ${PATH}/skill-lesson`;
const ALGEBRA = {
  skill: 'س & ص',
  questionCount: 30,
  practiceCount: 12,
  answeredCount: 23,
  studentCount: 9,
  weakCount: 2,
  level: 71,
  lesson: null,
};
const MISKEYED = {
  ...{ id: 44, question: 'الشمس نجم', type: 'true_false', format: 'plain', skill: null },
  ...{ finding: 'miskeyed', answerCount: 40, strongCount: 20, score: 10 },
  answers: [
    { answer: '1', isKey: false, count: 36, strongCount: 20 },
    { answer: '0', isKey: true, count: 4, strongCount: 0 },
  ],
};

async function chooseLesson(value) {
  fireEvent.change(screen.getByRole('combobox', { name: /درس مهارة/ }), { target: { value } });
  await wait(0);
}

beforeEach(() => {
  network.on('GET /api/auth/user', account({ role: 'teacher' }));
  network.on('GET /api/teacher/courses', list(course()));
  network.on(`GET ${PATH}/skills`, list(ALGEBRA));
  network.on(`GET ${PATH}/curriculum`, {
    sections: [],
    lessons: [
      { id: 5, title: 'Equations', titleAr: 'المعادلات', isPublished: true },
      { id: 6, title: 'Ratios', titleAr: 'النسب', isPublished: false },
    ],
  });
});

it('leads from a skill to the students who are weak in it', async () => {
  const student = { id: 8, firstName: 'سارة', lastName: 'المثال', profileImageUrl: null, level: 30, answerCount: 10 };
  network.on(`GET ${PATH}/weak-students`, list(student));
  await openPage('/teacher/skills');
  expect(screen.getByRole('row', { name: /س & ص/ })).toHaveTextContent(/71٪.*23 طالباً/);
  fireEvent.click(screen.getByRole('link', { name: /2 من 9/ }));
  await wait(0);

  expect(network.sent(`GET ${PATH}/weak-students`)[0].query.skill).toBe(ALGEBRA.skill);
  expect(screen.getByRole('row', { name: /سارة/ })).toHaveTextContent(/30٪.*10 إجابات/);
});

it('saves a skill’s lesson as it is chosen, and goes back to the saved one after a refusal', async () => {
  network.on(TIE, {}, refusal(400, 'LESSON_NOT_IN_COURSE', 'اختر درساً من دروس هذه الدورة'));
  await openPage('/teacher/skills');
  expect(screen.getByRole('option', { name: /النسب.*مخفي/ })).toBeInTheDocument();
  await chooseLesson('5');
  await chooseLesson('6');

  expect(network.bodies(TIE)[0]).toEqual({ skill: ALGEBRA.skill, lessonId: 5 });
  expect(screen.getByText('اختر درساً من دروس هذه الدورة')).toBeInTheDocument();
  expect(screen.getByRole('combobox', { name: /درس مهارة/ })).toHaveValue('5');
});

it('shows what a judgement rests on, and leads to the question in the bank', async () => {
  network.on(`GET ${PATH}/question-findings`, list(MISKEYED));
  await openPage('/teacher/skills?tab=questions');
  await press('مفتاحه خاطئ غالباً');
  const card = within(screen.getByRole('article'));

  expect(network.sent(`GET ${PATH}/question-findings`).at(-1).query.finding).toBe('miskeyed');
  expect(card.getByText(/40 إجابة/)).toBeInTheDocument();
  expect(card.getAllByRole('listitem')[1]).toHaveTextContent(/خطأ.*المفتاح/);
  expect(card.getByRole('link', { name: 'عدّل السؤال' })).toHaveAttribute('href', '/teacher/bank?edit=44');
});

it('comes back to the findings when the question’s dialog is closed', async () => {
  network.on(`GET ${PATH}/question-findings`, list(MISKEYED));
  network.on('GET /api/teacher/bank/questions', list());
  network.on('GET /api/teacher/bank/skills', []);
  network.on('GET /api/teacher/bank/questions/44', refusal(404, 'NOT_FOUND', 'غير موجود'));
  await openPage('/teacher/skills?tab=questions');
  fireEvent.click(screen.getByRole('link', { name: 'عدّل السؤال' }));
  await wait(100);
  await press('إغلاق');
  await wait(100);

  expect(screen.getByRole('article')).toHaveTextContent('الشمس نجم');
});
