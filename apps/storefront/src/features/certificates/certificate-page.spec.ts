import type { CertificateResponse } from '@mirqat/api-client';
import { account, field, fill, list, network, openPage, press, refusal } from '@mirqat/test-browser';
import { screen } from '@testing-library/dom';

const CODE = '01AB2CD3EF4GH5JK6MN7';
const issued: CertificateResponse = {
  code: CODE,
  holderName: 'سارة الحربي',
  latinName: null,
  isNameConfirmed: false,
  nameReplacedAt: null,
  formerNames: [],
  courseId: 7,
  course: { id: 7, title: 'Python', titleAr: 'أساسيات Python 3' },
  teacherName: 'خالد',
  hours: 24,
  accreditation: { number: '224-17', accreditorAr: 'المؤسسة العامة', accreditor: null },
  intakeStartsOn: null,
  intakeEndsOn: null,
  issuedAt: '2026-02-01T09:00:00.000Z',
  issuedOn: '2026-02-01',
  pdfUrl: `/api/certificates/${CODE}/pdf`,
  revision: '1',
};
const link = (name: string): HTMLElement | null => screen.queryByRole('link', { name });

describe('checking a code', () => {
  async function check(typed: string): Promise<void> {
    network.on('GET /api/auth/user', refusal(401, 'SIGN_IN_REQUIRED', 'سجّل الدخول'));
    await openPage('/certificates');
    await fill('رمز الشهادة', typed);
    await press('تحقّق');
  }

  it('shows a stranger the hours and the accreditation, from a pasted address', async () => {
    network.on(`GET /api/certificates/${CODE}`, issued);
    await check(`https://academy.example/certificates/${CODE.toLowerCase()}?utm_source=x`);

    expect(screen.getByRole('main')).toHaveTextContent(/شهادة صحيحة.*سارة الحربي.*24.*المؤسسة العامة.*224-17/);
    expect(screen.queryByRole('button', { name: 'أكّد اسمك' })).toBeNull();
  });

  it.each([
    [404, 'لا توجد شهادة بهذا الرمز'],
    [410, 'أُلغيت هذه الشهادة'],
  ])('says what %i means, and keeps the code for another try', async (status, heading) => {
    network.on(`GET /api/certificates/${CODE}`, refusal(status, 'REFUSED', heading));
    await check('o1ab٢ cd3ef 4gh5j k6mn7');

    expect(screen.getByRole('heading', { level: 1 })).toHaveTextContent(heading);
    expect(field('رمز الشهادة')).toHaveValue('01AB2-CD3EF-4GH5J-K6MN7');
  });
});

it('has its holder confirm their name before it offers the download, and then asks for a review', async () => {
  const confirmed = { ...issued, isNameConfirmed: true, latinName: 'Sara Alharbi', revision: '2' };
  const CONFIRM = `POST /api/user/certificates/${CODE}/confirm`;
  network.on('GET /api/auth/user', account());
  network.on(`GET /api/certificates/${CODE}`, issued, confirmed);
  network.on('GET /api/user/certificates', list(issued), list(confirmed));
  network.on('GET /api/user/shelf', { enrolledIds: [7], wishedIds: [] });
  network.on('GET /api/courses/7/reviews/mine', null);
  network.on(CONFIRM, confirmed);
  await openPage(`/certificates/${CODE}`);
  expect(link('نزّل الشهادة')).toBeNull();

  await press('أكّد اسمك');
  await fill('الاسم على الشهادة', 'فهد العتيبي');
  expect(screen.getByRole('dialog')).toHaveTextContent('غُيِّر بعد الإصدار');
  await fill('الاسم على الشهادة', 'سارة بنت خالد الحربي');
  expect(screen.getByRole('dialog')).not.toHaveTextContent('غُيِّر بعد الإصدار');
  await fill(/بالحروف اللاتينية/, 'Sara Alharbi');
  await press('تأكيد');

  expect(network.bodies(CONFIRM)).toEqual([{ holderName: 'سارة بنت خالد الحربي', latinName: 'Sara Alharbi' }]);
  expect(screen.getByText(/فطابِقهما كلتيهما مع هويته/)).toBeVisible();
  expect(link('النسخة الإنجليزية')).toHaveAttribute('href', `${issued.pdfUrl}?language=en`);
  expect(link('قيّم الدورة')).toHaveAttribute('href', '/course/7?review=mine');
});
