import {
  account,
  attempt,
  course,
  field,
  fill,
  list,
  network,
  NOW,
  openPage,
  press,
  refusal,
  type,
  wait,
} from '@mirqat/test-browser';
import { screen } from '@testing-library/dom';

const QUIZ = '/api/teacher/quizzes/2';
const NOURA = { id: 9, firstName: 'نورة', lastName: 'الحربي', profileImageUrl: null, email: 'noura@example.com' };
const allowance = (student, facts) => ({ student, extraMinutes: 0, extraAttempts: 0, revision: '0', ...facts });

async function openResults(tab, facts) {
  network.on('GET /api/auth/user', account({ role: 'teacher' }));
  network.on(`GET ${QUIZ}/attempts`, list(attempt()));
  network.on(`GET ${QUIZ}/key-changes`, facts?.changes ?? []);
  network.on(`GET ${QUIZ}/statistics`, {
    ...{ title: 'تجريبي', course: course({ id: 3 }), deletedAt: null, attempts: 1, students: 1 },
    ...{ averageScore: 50, passRate: 0, questions: [], ...facts },
  });
  await openPage(`/teacher/quizzes/2/results?tab=${tab}`);
}

it('gives time to a student who has not started, and lists it', async () => {
  const given = allowance(NOURA, { extraMinutes: 15, revision: '1' });
  network.on(`GET ${QUIZ}/allowances`, list(), list(given));
  network.on('GET /api/teacher/messages/recipients', list(NOURA));
  network.on(`GET ${QUIZ}/allowances/9`, allowance(NOURA));
  network.on(`PUT ${QUIZ}/allowances/9`, given);
  await openResults('allowances');
  await press('امنح طالباً');
  await type(/الطالب/, 'نو');
  await wait(300);
  screen.getByRole('option').click();
  await wait();
  await press('التالي');
  await fill(/دقائق إضافية/, '١٥');
  await press('حفظ');
  expect(network.bodies(`PUT ${QUIZ}/allowances/9`)).toEqual([{ extraMinutes: 15, expectedRevision: '0' }]);
  expect(screen.getAllByRole('row').at(-1)).toHaveTextContent(/نورة الحربي.*15/);
});

it('opens what a student already has from their attempt, and keeps what was typed when it is refused', async () => {
  network.on(`GET ${QUIZ}/allowances/7`, allowance(attempt().student, { extraMinutes: 10 }));
  network.on(`PUT ${QUIZ}/allowances/7`, refusal(404, 'NOT_THE_COURSES_STUDENT', 'ليس من طلاب الدورة'));
  await openResults('students');
  await press('امنح وقتاً أو محاولة');
  expect(field(/دقائق إضافية/)).toHaveValue('10');
  await fill(/محاولات إضافية/, '1');
  await press('حفظ');
  expect(screen.getByRole('dialog')).toHaveTextContent('ليس من طلاب الدورة');
  expect(field(/محاولات إضافية/)).toHaveValue('1');
});

it('offers no allowance at a deleted quiz', async () => {
  await openResults('students', { deletedAt: NOW });
  expect(screen.queryByRole('button', { name: 'امنح وقتاً أو محاولة' })).toBeNull();
});

it('shows options as rich text, typed answers as typed, and partial credit', async () => {
  const shared = {
    format: 'markdown',
    passage: null,
    skill: 'الجبر',
    isDrawn: true,
    points: 2,
    asked: 1,
    skipped: 0,
    averageScore: 50,
  };
  const answers = (answer) => [{ answer, count: 1, isCorrect: false, score: 50 }];
  await openResults('questions', {
    questions: [
      { ...shared, id: 1, question: 'حدد', type: 'multiple_select', answers: answers('**مربع**') },
      { ...shared, id: 2, question: 'اكتب', type: 'short_answer', answers: answers('2*3*4') },
    ],
    changes: [
      {
        ...{ questionId: 1, number: 1, isDrawn: true, question: 'حدد', format: 'markdown', type: 'multiple_select' },
        ...{ key: ['**ص**'], isRegrading: false },
        earlier: [{ question: 'حدد', format: 'plain', key: ['*ع*'], attempts: 1, canRegrade: true }],
      },
    ],
  });
  expect(screen.getByText('مربع').tagName).toBe('STRONG');
  expect(screen.getByRole('region', { name: 'السؤال 2' })).toHaveTextContent(
    /2\*3\*4.*درجة جزئية: 50٪.*مسحوب من البنك.*الجبر/,
  );
  expect(screen.getByRole('alert')).toHaveTextContent(/لسؤال مسحوب من البنك.*الإجابة الآن:\s*ص.*\*ع\*/);
});
