import {
  account,
  assignment,
  button,
  chooseFiles,
  field,
  fill,
  network,
  NO_ANSWER,
  NOW,
  openPage,
  press,
  recitation,
  reloadPage,
  reply,
  submission,
  wait,
} from '@mirqat/test-browser';
import { screen } from '@testing-library/dom';

const PATH = '/api/assignments/5';
const SAVE = `PUT ${PATH}/draft`;
const draft = (text, revision, files = []) => ({ text, revision, files });
const editedElsewhere = (current) =>
  reply(409, { statusCode: 409, code: 'EDITED_ELSEWHERE', message: 'تغيّر', current });

async function open(...answers) {
  network.on(`GET ${PATH}`, ...answers);
  await openPage('/assignments/5');
}

it('keeps text that the server never took over a reload, and hands in what is on screen', async () => {
  network.on(SAVE, NO_ANSWER, draft('إجابتي', '1'));
  network.on(`POST ${PATH}/draft/hand-in`, NO_ANSWER);
  await open(assignment());
  await fill('إجابتك', 'إجابتي');
  await wait(1000);
  expect(screen.getByText(/لم تُحفظ المسودة بعد/)).toBeInTheDocument();

  await reloadPage();
  expect(field('إجابتك')).toHaveValue('إجابتي');
  // The hand-in arrives, though its answer is lost.
  network.on(`GET ${PATH}`, assignment({ submissions: [submission({ text: 'إجابتي' })], draft: draft('', '2') }));
  await press('سلّم الواجب');
  expect(network.bodies(`POST ${PATH}/draft/hand-in`)).toEqual([{ revision: '1', files: [] }]);
  expect(screen.getByRole('region', { name: 'تسليمك' })).toHaveTextContent(/بانتظار التصحيح.*إجابتي/);
  expect(screen.queryByLabelText('إجابتك')).toBeNull();
});

it('keeps the text when handing in finds no connection', async () => {
  network.on(SAVE, draft('إجابتي', '1'));
  network.on(`POST ${PATH}/draft/hand-in`, NO_ANSWER);
  await open(assignment(), NO_ANSWER);
  await fill('إجابتك', 'إجابتي');
  await press('سلّم الواجب');
  expect(screen.getByRole('alert')).toHaveTextContent('تعذّر تسليم الواجب');
  expect(field('إجابتك')).toHaveValue('إجابتي');
});

it('asks which text to keep when another device has changed it', async () => {
  network.on(SAVE, editedElsewhere(draft('من الجوال', '7')), draft('من الحاسوب', '8'));
  await open(assignment());
  await fill('إجابتك', 'من الحاسوب');
  await wait(1000);
  expect(screen.getByRole('alert')).toHaveTextContent('من الجوال');
  await press('أبقِ ما كتبته هنا');
  await wait(1000);
  expect(network.bodies(SAVE).at(-1)).toEqual({ text: 'من الحاسوب', expectedRevision: '7' });
});

it('holds a file whose upload failed, and hands in nothing without it', async () => {
  const attached = draft('', '0', [recitation()]);
  network.on(`POST ${PATH}/draft/files`, NO_ANSWER, reply(201, attached));
  await open(assignment());
  await chooseFiles('أرفق ملفات', new File(['sound'], 'تلاوة.opus'));
  expect(button('سلّم الواجب')).toBeDisabled();

  network.on(`GET ${PATH}`, assignment({ draft: attached }));
  await press('أعد المحاولة');
  expect(screen.getByRole('group', { name: 'تلاوة.opus' })).toBeInTheDocument();
  expect(button('سلّم الواجب')).toBeEnabled();
});

it('asks before it removes a recording that is only on this device', async () => {
  const store = {
    keys: async () => [{ url: '/mirqat-recordings/4-5/1' }],
    match: async () => ({ blob: async () => new Blob(['voice']), headers: { get: () => 'take.webm' } }),
    delete: jest.fn(),
  };
  window.caches = { open: async () => store };
  network.on('GET /api/auth/user', account({ id: 4 }));
  await open(assignment());
  await press('أزل');
  expect(screen.getByRole('dialog')).toHaveTextContent('لا يمكن استرجاعه');
  expect(store.delete).not.toHaveBeenCalled();

  await press('حذف');
  expect(store.delete).toHaveBeenCalledWith('/mirqat-recordings/4-5/1');
  expect(button('سلّم الواجب')).toBeEnabled();
  delete window.caches;
});

it('plays a comment’s moment, after the student’s access has ended', async () => {
  const play = jest.spyOn(HTMLMediaElement.prototype, 'play').mockResolvedValue();
  const comments = [{ file: 'RECITATION', second: 42, text: 'أظهر الغنة', voice: null }];
  const marks = { status: 'marked', points: 8, earnedPoints: 8, passed: true, markedAt: NOW };
  await open(assignment({ bar: 'closed', submissions: [submission({ ...marks, files: [recitation()], comments })] }));
  await press(/أظهر الغنة/);

  expect([document.querySelector('audio').currentTime, play.mock.calls.length]).toEqual([40, 1]);
  expect(screen.getByRole('region', { name: 'تسليمك' })).toHaveTextContent('8 من 10');
  expect(screen.queryByRole('button', { name: /محاولة جديدة/ })).toBeNull();
  play.mockRestore();
});
