import {
  account,
  announce,
  chooseFiles,
  fill,
  held,
  list,
  network,
  NO_ANSWER,
  openPage,
  press,
  refusal,
  reloadPage,
  reply,
  upload,
  wait,
} from '@mirqat/test-browser';
import { screen } from '@testing-library/dom';

const TEACHER = account({ role: 'teacher', isTeacherApproved: true });
const [USER, DOCUMENTS] = ['GET /api/auth/user', 'POST /api/teacher/upload/document'];
const RESUMABLE = '/api/teacher/resumable-uploads';
const PLACE = `${RESUMABLE}/abc`;
const CREATED = reply(201, upload());

const file = (name, type = 'application/pdf') => new File(['0123456789'], name, { type, lastModified: 1000 });
const chooseDocuments = (...names) => chooseFiles('اختر مستندات', ...names.map((name) => file(name)));
const sentNames = () => network.bodies(DOCUMENTS).map((form) => form.get('file').name);
const asksBeforeClosing = () => !dispatchEvent(new Event('beforeunload', { cancelable: true }));

beforeEach(async () => {
  network.on(USER, TEACHER);
  network.on('GET /api/teacher/storage', { usedSpace: 0, totalSpace: 1e9, revision: '1', convertsVideo: true });
  network.on(`GET ${RESUMABLE}`, list());
  network.on('GET /api/teacher/uploads', list());
  network.on(DOCUMENTS, CREATED);
  await openPage('/teacher/uploads');
});

describe('documents', () => {
  it('go one at a time in the order of their numbers, and once even if chosen twice', async () => {
    const first = held();
    network.on(DOCUMENTS, first, CREATED);
    await chooseDocuments('الدرس ١٠.pdf', 'الدرس ٢.pdf');
    await chooseDocuments('الدرس ١٠.pdf', 'الدرس ٢.pdf');
    expect(sentNames()).toEqual(['الدرس ٢.pdf']);
    expect(screen.getByText('قائمة الرفع (2)')).toBeVisible();
    expect(asksBeforeClosing()).toBe(true);

    first.release(CREATED);
    await wait();
    expect(sentNames()).toEqual(['الدرس ٢.pdf', 'الدرس ١٠.pdf']);
    expect(screen.getAllByText('تم رفع الملف')).toHaveLength(2);
    expect(asksBeforeClosing()).toBe(false);
  });

  it('go on past one that is refused, and past one that is too large to send', async () => {
    network.on(DOCUMENTS, CREATED, refusal(415, 'FILE_TYPE', 'نوع الملف غير مدعوم'), CREATED);
    const huge = Object.defineProperty(file('3.pdf'), 'size', { value: 1e10 });
    await chooseFiles('اختر مستندات', file('1.pdf'), file('2.pdf'), huge, file('4.pdf'));
    await wait(2000);
    expect(sentNames()).toEqual(['1.pdf', '2.pdf', '4.pdf']);
    expect(screen.getByText('خطأ في الرفع: نوع الملف غير مدعوم')).toBeVisible();
    expect(screen.getByText(/^ملف كبير جداً/)).toBeVisible();
    expect(screen.getAllByLabelText(/إعادة رفع/)).toHaveLength(1);
  });

  it('keep their key after a lost answer, through a retry and a reload, so that none is stored twice', async () => {
    network.on(DOCUMENTS, NO_ANSWER, NO_ANSWER, CREATED);
    await chooseDocuments('ملخص.pdf');
    expect(screen.getByText(/تعذّر الاتصال بالخادم/)).toBeVisible();
    await press(/إعادة رفع/);
    await reloadPage();
    await chooseDocuments('ملخص.pdf');
    const keys = network.sent(DOCUMENTS).map(({ headers }) => headers['idempotency-key']);
    expect(keys).toEqual([expect.any(String), keys[0], keys[0]]);
    expect(screen.getByText('تم رفع الملف')).toBeVisible();
  });

  it('go on to the next when the one on its way is cancelled', async () => {
    network.on(DOCUMENTS, held(), CREATED);
    await chooseDocuments('1.pdf', '2.pdf');
    await press(/إلغاء رفع.*1/);
    expect(sentNames()).toEqual(['1.pdf', '2.pdf']);
    expect(screen.queryByText(/خطأ في الرفع|تعذّر رفع/)).toBeNull();
  });

  it('tell of a failure while the teacher is looking elsewhere', async () => {
    const answer = held();
    network.on(DOCUMENTS, answer);
    await chooseDocuments('ملخص.pdf');
    screen.getByText('الصور').click();
    await wait();
    answer.release(refusal(413, 'QUOTA', 'امتلأت مساحتك'));
    await wait();
    expect(screen.getByText('امتلأت مساحتك')).toBeVisible();
    expect(screen.getByLabelText('قائمة الرفع، تعذّر رفع: 1')).toBeVisible();
  });

  it.each([
    ['carry on when the same teacher signs in', TEACHER, ['1.pdf', '1.pdf', '2.pdf']],
    ['are dropped when another teacher signs in', { ...TEACHER, id: 8 }, ['1.pdf']],
  ])('wait while the sign-in has expired, and %s', async (_outcome, teacher, names) => {
    const expired = refusal(401, 'SIGN_IN_REQUIRED', 'يجب تسجيل الدخول');
    network.on(DOCUMENTS, expired, CREATED);
    network.on(USER, expired);
    await chooseDocuments('1.pdf', '2.pdf');
    expect(location.pathname).toBe('/auth');
    expect(sentNames()).toEqual(['1.pdf']);

    network.on('POST /api/auth/login', teacher);
    network.on(USER, teacher);
    await fill(/البريد/, 'sara@example.com');
    await fill(/كلمة المرور/, 'a long password');
    await press('دخول');
    expect(location.pathname).toBe('/teacher/uploads');
    expect(sentNames()).toEqual(names);
  });
});

describe('a video', () => {
  const chooseVideo = () => chooseFiles('اختر فيديوهات', file('المقدمة.mp4', 'video/mp4'));
  const at = (offset) => reply(204, undefined, { 'upload-offset': String(offset), 'upload-length': '10' });
  const pieces = () => Promise.all(network.bodies(`PATCH ${PLACE}`).map((piece) => piece.text()));

  beforeEach(() => {
    network.on(`POST ${RESUMABLE}`, reply(201, undefined, { location: PLACE }));
    network.on(`HEAD ${PLACE}`, at(4));
    network.on(`GET ${PLACE}`, upload({ type: 'video' }));
  });

  it('carries on from where the connection dropped', async () => {
    network.on(`PATCH ${PLACE}`, NO_ANSWER, at(10));
    await chooseVideo();
    expect(screen.getByText('انقطع الاتصال. سيُستأنف الرفع من حيث توقف.')).toBeVisible();
    await announce('online');
    expect(await pieces()).toEqual(['0123456789', '456789']);
    expect(screen.getByText('تم رفع الملف')).toBeVisible();
  });

  it('is listed as unfinished after a reload, and carries on when it is chosen again', async () => {
    network.on(`PATCH ${PLACE}`, held(), at(10));
    await chooseVideo();
    const unfinished = { code: 'abc', url: PLACE, originalName: 'المقدمة.mp4', fingerprint: '10-1000', size: 10 };
    network.on(`GET ${RESUMABLE}`, list({ ...unfinished, receivedBytes: 4 }));
    await reloadPage();
    expect(screen.getByText('رفع لم يكتمل')).toBeVisible();
    await chooseVideo();
    expect(await pieces()).toEqual(['0123456789', '456789']);
    expect(network.sent(`POST ${RESUMABLE}`)).toHaveLength(1);
  });

  it('gives its room back when it is cancelled', async () => {
    network.on(`PATCH ${PLACE}`, held());
    network.on(`DELETE ${PLACE}`, reply(204));
    await chooseVideo();
    await press(/إلغاء رفع/);
    expect(network.sent(`DELETE ${PLACE}`)).toHaveLength(1);
    expect(screen.queryByText('قائمة الرفع')).toBeNull();
  });
});
