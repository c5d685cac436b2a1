import { checkDatabase } from '../../src/commands/doctor/data-checks';
import { DocumentAndCouponZones1798600300000 } from '../../src/migrations/1798600300000-document-and-coupon-zones';
import { PdfService } from '../../src/platform';
import { download } from '../support/files';
import { hoursAfter, listedCourse, refusal, signedIn } from '../support/fixtures';
import { bought, changeSettings, refund, SELLER } from '../support/money';
import { useSite } from '../support/site';

const site = useSite();
const DAY = hoursAfter(new Date(), 72).toISOString().slice(0, 10);
let admin, student, course;

beforeAll(async () => {
  admin = await signedIn(site, 'admin');
  course = await listedCourse(admin, await signedIn(site, 'teacher'), { lessonCount: 1, price: 115 });
});
beforeEach(async () => {
  student = await signedIn(site, 'student');
  await save({ timezone: 'Asia/Riyadh' }).expect(200);
});

const save = (settings) => admin.put('/api/admin/settings', settings);
const addCoupon = (code, expiresAt) =>
  admin.post('/api/admin/coupons', { code, percentOff: 10, expiresAt }).expect(201);
const endOf = async (code) => (await admin.read(`/api/admin/coupons?q=${code}`))[0].expiresAt;

// First, since an order locks the currency.
it.each(['AED', 'KWD'])('a Saudi VAT number and %s are refused, whichever comes first', async (currency) => {
  const refusedFields = async (settings) => Object.keys((await save(settings).expect(400)).body.fields);
  expect(await refusedFields({ ...SELLER, currency })).toEqual(['vatNumber', 'currency']);

  await save({ currency }).expect(200);
  expect(await refusedFields(SELLER)).toEqual(['vatNumber']);

  await save({ ...SELLER, currency: 'SAR' }).expect(200);
  expect(await refusedFields({ currency })).toEqual(['currency']);

  await changeSettings(site, { currency });
  await save({ siteName: `A site that had both, in ${currency}` }).expect(200);
  expect(await checkDatabase(site.config)).toEqual({ state: 'FAIL', detail: expect.stringContaining(currency) });
  await save({ vatNumber: null }).expect(200);
  expect((await checkDatabase(site.config)).state).not.toBe('FAIL');
  await save({ currency: 'SAR' }).expect(200);
});

it.each([
  [7, 'خلال 7 أيام من الشراء', 'within 7 days'],
  [14, 'خلال 14 يوماً من الشراء', 'within 14 days'],
  [2, 'خلال يومين من الشراء', 'within 2 days'],
  [0, 'بالتواصل مع الدعم', 'by contacting support'],
])('the refund policy states a window of %i days', async (refundWindowDays, arabic, english) => {
  await save({ refundWindowDays }).expect(200);

  expect(await site.visitor().read('/api/pages/refund')).toMatchObject({
    contentAr: expect.stringContaining(`استرداد ثمنها ${arabic}.`),
    content: expect.stringContaining(`your money back ${english}`),
  });
});

describe('a new time zone', () => {
  it('leaves an issued document’s time, on its page, its PDF and the export', async () => {
    site.setTime('2025-03-10T20:30:00Z');
    const order = await bought(student, course);
    await save({ timezone: 'Asia/Dubai' }).expect(200);
    await refund(admin, order).expect(200);

    expect(await student.read(`/api/user/orders/${order.id}/invoice`)).toMatchObject({
      timezone: 'Asia/Riyadh',
      creditNotes: [{ timezone: 'Asia/Dubai' }],
    });
    const render = jest.spyOn(site.get(PdfService), 'render');
    await download(student, `/api/user/orders/${order.id}/invoice/pdf`).expect(200);
    expect(JSON.stringify(render.mock.calls[0][1])).toContain('2025-03-10 23:30');
    const { text } = await admin.get('/api/admin/books/documents?from=2025-03-01&to=2025-03-31&format=csv');
    expect(text).toMatch(/RC-000001,[^,]+,2025-03-10,/);
  });

  it('leaves a certificate’s day', async () => {
    site.setTime('2025-03-10T20:30:00Z');
    await bought(student, course);
    await student.post(`/api/lessons/${course.lessons[0].id}/complete`).expect(200);
    await save({ timezone: 'Asia/Dubai' }).expect(200);

    const [{ issuedOn, pdfUrl }] = await student.read('/api/user/certificates');
    const render = jest.spyOn(site.get(PdfService), 'render');
    await download(student, pdfUrl).expect(200);
    expect([issuedOn, JSON.stringify(render.mock.calls[0][1])]).toEqual([
      '2025-03-10',
      expect.stringContaining('10 مارس'),
    ]);
  });

  it('leaves a coupon’s last day, and a moment that was given as one', async () => {
    await addCoupon('BYDAY', DAY);
    await addCoupon('BYMOMENT', `${DAY}T10:00:00Z`);
    await save({ timezone: 'Asia/Dubai' }).expect(200);

    expect([await endOf('BYDAY'), await endOf('BYMOMENT')]).toEqual([`${DAY}T19:59:59.999Z`, `${DAY}T10:00:00.000Z`]);
    site.setTime(`${DAY}T20:00:00Z`);
    const price = student.get(`/api/courses/${course.id}/price?couponCode=BYDAY`);
    expect(await refusal(price)).toEqual([409, 'COUPON_EXPIRED']);
  });

  it('does the same for what was stored before documents and coupons kept theirs', async () => {
    const order = await bought(student, course);
    await addCoupon('OLDDAY', DAY);
    await addCoupon('OLDMOMENT', `${DAY}T10:00:00Z`);
    await changeSettings(site, { timezone: 'Asia/Dubai' });
    await site.rows('ALTER TABLE documents DROP timezone');
    await site.rows('ALTER TABLE coupons DROP last_day');
    for (const statement of new DocumentAndCouponZones1798600300000().sql.split(/;\n(?!\s*END)/))
      await site.rows(statement);

    expect([await endOf('OLDDAY'), await endOf('OLDMOMENT')]).toEqual([`${DAY}T19:59:59.999Z`, `${DAY}T10:00:00.000Z`]);
    await save({ timezone: 'Asia/Kuwait' }).expect(200);
    expect(await endOf('OLDDAY')).toBe(`${DAY}T20:59:59.999Z`);
    expect((await student.read(`/api/user/orders/${order.id}/invoice`)).timezone).toBe('Asia/Dubai');
  });
});
