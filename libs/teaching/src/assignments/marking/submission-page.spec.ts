import {
  account,
  assignment,
  button,
  field,
  fill,
  list,
  network,
  NOW,
  openPage,
  press,
  recitation,
  refusal,
  reply,
  submission,
  type,
  wait,
} from '@mirqat/test-browser';
import { fireEvent, screen } from '@testing-library/dom';

const PATH = '/api/teacher/submissions/21';
const NOURA = { id: 9, firstName: 'نورة', lastName: 'الحربي', profileImageUrl: null };
const RUBRIC = [
  { title: 'المخارج', description: null, points: 6 },
  { title: 'المدود', description: null, points: 4 },
];
const handedIn = (changes) => ({
  ...submission({ files: [recitation()] }),
  ...{ student: NOURA, course: assignment().course, title: 'سورة الملك', instructions: null },
  ...{ others: [], draft: null, otherMarker: null, ...changes },
});
const queued = (id, otherMarker = null) => ({
  submission: { ...handedIn({ id, otherMarker }), totalPoints: 10 },
  essay: null,
});

beforeEach(() => {
  jest.spyOn(HTMLMediaElement.prototype, 'pause').mockReturnValue();
  network.on('GET /api/auth/user', account({ role: 'teacher' }));
  network.on(`PUT ${PATH}/draft`, reply(204));
  network.on('GET /api/teacher/marking', list(queued(22, NOURA), queued(23)));
  network.on('GET /api/teacher/submissions/23', handedIn({ id: 23 }));
});

async function open(first) {
  network.on(`GET ${PATH}`, first);
  await openPage('/teacher/submissions/21?course=3');
}

it('pins a comment from the keyboard, and goes on to work that no colleague has begun', async () => {
  network.on(`PUT ${PATH}`, handedIn());
  await open(handedIn({ scale: { ...submission().scale, rubric: RUBRIC } }));
  document.querySelector('audio').currentTime = 42.7;
  fireEvent.keyDown(document.activeElement, { code: 'KeyC', key: 'ؤ' });
  await wait();
  expect(button('أرسل وافتح التالي')).toBeDisabled();
  await type('الملاحظة', 'أظهر الغنة{Enter}');
  await fill('المخارج', '٥٫٥');
  await press('أرسل وافتح التالي');
  expect([field('المدود'), network.sent(`PUT ${PATH}`)]).toEqual([document.activeElement, []]);

  const comments = [{ file: 'RECITATION', second: 42, text: 'أظهر الغنة' }];
  await wait(1000);
  expect(network.bodies(`PUT ${PATH}/draft`).at(-1)).toMatchObject({ criteria: ['٥٫٥', ''], comments });
  await fill('المدود', '3');
  await press('أرسل وافتح التالي');
  expect(network.bodies(`PUT ${PATH}`)).toMatchObject([
    { criteria: [5.5, 3], comments, isReturned: false, expectedRevision: '0' },
  ]);
  expect(location.pathname + location.search).toBe('/teacher/submissions/23?course=3');
});

it('shows a colleague’s marking before it lets one’s own replace it', async () => {
  const theirs = { status: 'marked', points: 4, earnedPoints: 4, passed: false, feedback: 'رأي الزميل', markedAt: NOW };
  network.on(`PUT ${PATH}`, refusal(409, 'EDITED_ELSEWHERE', 'تغيّر'));
  await open(handedIn());
  await fill('الدرجة', '9');
  network.on(`GET ${PATH}`, handedIn({ ...theirs, revision: '1' }));
  await press('أرسل وافتح التالي');
  expect(screen.getByRole('alert')).toHaveTextContent('رأي الزميل');
  expect(button('أرسل التعديل')).toBeDisabled();

  await press('تابع بتصحيحي');
  await press('أرسل التعديل');
  expect(network.bodies(`PUT ${PATH}`).at(-1)).toMatchObject({ points: 9, expectedRevision: '1' });
});

it('returns work with a saved draft’s feedback and no mark', async () => {
  network.on(`PUT ${PATH}`, handedIn());
  const draft = {
    basis: '0',
    points: '3',
    criteria: [],
    feedback: 'أعد الآية',
    voice: null,
    comments: [],
    waivesPenalty: false,
  };
  await open(handedIn({ draft }));
  await press('أعِده للطالب');
  const [sent] = network.bodies(`PUT ${PATH}`);
  expect([sent.isReturned, sent.feedback, sent.points]).toEqual([true, 'أعد الآية', undefined]);
});

it('takes up the draft that its marker has since saved on another device', async () => {
  const comments = [{ file: 'RECITATION', second: 7, text: 'مدّ ست حركات', voice: null }];
  const draft = { basis: '0', points: '', criteria: [], feedback: 'من الجوال', voice: null, waivesPenalty: false };
  await open(handedIn());
  network.on(`GET ${PATH}`, handedIn({ draft: { ...draft, comments } }));
  await wait(21_000);
  await fill('الدرجة', '8');
  await wait(1000);

  expect(network.bodies(`PUT ${PATH}/draft`)).toMatchObject([
    { points: '8', feedback: 'من الجوال', comments: [{ second: 7, text: 'مدّ ست حركات' }] },
  ]);
});
