import {
  course,
  coursePath,
  field,
  fill,
  list,
  network,
  openPage,
  press,
  refusal,
  siteSettings,
} from '@mirqat/test-browser';
import { screen } from '@testing-library/dom';

const [READ, SAVE] = ['GET /api/user/national-id', 'PUT /api/user/national-id'];
const { id } = course();
const [ADD, NUMBER] = ['أضف رقم الهوية', /رقم الهوية الوطنية/];
const GIVEN = {
  masked: '•••••••008',
  mobile: '+966501234567',
  nationality: 'SA',
  dateOfBirth: '1998-06-18',
  isNeeded: true,
};
const NOT_GIVEN = { masked: null, mobile: null, nationality: null, dateOfBirth: null, isNeeded: true };

const openClassroom = () => openPage(`/course/${id}/content?tab=quizzes`);
const isAsked = () => screen.queryByRole('button', { name: ADD }) !== null;

async function fillIn(number) {
  await fill(NUMBER, number);
  await fill(/تاريخ الميلاد/, '1998-06-18');
  await fill(/رقم الجوال/, '0501234567');
}

beforeEach(() => {
  network.on('GET /api/settings/public', siteSettings({ reportsToNelc: true }));
  network.on(`GET /api/courses/${id}`, course());
  network.on(`GET /api/courses/${id}/access`, { hasAccess: true });
  network.on(`GET /api/courses/${id}/path`, coursePath());
  for (const part of ['messages', 'quizzes']) network.on(`GET /api/courses/${id}/${part}`, list());
  network.on(`GET /api/courses/${id}/skills`, { skills: [], dueCount: 0 });
  network.on(READ, NOT_GIVEN, GIVEN);
});

it('asks for no national number on a site that does not report to NELC', async () => {
  network.on('GET /api/settings/public', siteSettings());
  await openClassroom();

  expect([isAsked(), network.sent(READ)]).toEqual([false, []]);
});

it('asks for the number beside the course, says why, and stops once it is given', async () => {
  network.on(SAVE, GIVEN);
  await openClassroom();
  expect(screen.getByRole('tablist')).toBeInTheDocument();
  await press(ADD);
  expect(screen.getByRole('dialog')).toHaveTextContent('المركز الوطني للتعليم الإلكتروني');
  await fillIn('١٠٠٠ ٠٠٠ ٠٠٨');
  expect(screen.queryByLabelText(/الجنسية/)).toBeNull();
  await press('احفظ البيانات');

  expect([network.sent(SAVE).length, isAsked()]).toEqual([1, false]);
});

it('asks a resident for their nationality', async () => {
  await openClassroom();
  await press(ADD);
  await fillIn('2000000006');
  await press('احفظ البيانات');

  expect(screen.getByRole('dialog')).toHaveTextContent('اختر جنسيتك');
  expect(screen.getByRole('option', { name: 'مصر' })).toHaveValue('EG');
  expect(network.sent(SAVE)).toEqual([]);
});

it('catches a mistyped digit before sending, and keeps the number when the API refuses it', async () => {
  network.on(READ, NOT_GIVEN);
  network.on(SAVE, refusal(429, 'TOO_MANY_ATTEMPTS', 'محاولات كثيرة'));
  await openClassroom();
  await press(ADD);
  await fillIn('1000000009');
  await press('احفظ البيانات');
  expect(screen.getByRole('dialog')).toHaveTextContent('في الرقم خطأ');
  expect(network.sent(SAVE)).toEqual([]);

  await fill(NUMBER, '1000000008');
  await press('احفظ البيانات');
  expect(screen.getByRole('dialog')).toHaveTextContent('محاولات كثيرة');
  expect(field(NUMBER)).toHaveValue('1000000008');
});
