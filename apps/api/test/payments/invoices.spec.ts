import { DocumentsService } from '../../src/modules/invoices';
import { ReconciliationService } from '../../src/modules/payments/checkout/reconciliation.service';
import { PdfService } from '../../src/platform';
import { download } from '../support/files';
import { atOnce, listedCourse, purchase, refusal, signedIn } from '../support/fixtures';
import { mailTo } from '../support/mail';
import { bought, earningsOf, expectSoundBooks, refund, SELLER } from '../support/money';
import { itOnPostgres, useSite } from '../support/site';

const site = useSite();
const TITLE = 'أساسيات Python 3 (C++) #set $x$';
let admin, teacher, student, course;

beforeAll(async () => {
  admin = await signedIn(site, 'admin');
});
beforeEach(async () => {
  await admin.put('/api/admin/settings', SELLER).expect(200);
  [teacher, student] = [await signedIn(site, 'teacher'), await signedIn(site, 'student')];
  course = await listedCourse(admin, teacher, { titleAr: TITLE, lessonCount: 1, price: 115 });
});

const invoiceOf = ({ id }, buyer = student) => buyer.read(`/api/user/orders/${id}/invoice`);

function valuesIn(qr) {
  const values = [];
  for (let rest = Buffer.from(qr, 'base64'); rest.length > 0; rest = rest.subarray(2 + rest[1]))
    values[rest[0] - 1] = rest.subarray(2, 2 + rest[1]).toString();
  return values;
}

it('a sale of 115 gives a simplified tax invoice with 15 of VAT, and pays the teacher 70', async () => {
  const invoice = await invoiceOf(await bought(student, course));

  expect(invoice).toMatchObject({ ...SELLER, kind: 'invoice', number: 'INV-000001', total: 115, net: 100, vat: 15 });
  expect(valuesIn(invoice.qr)).toEqual([
    SELLER.sellerName,
    SELLER.vatNumber,
    invoice.issuedAt.replace(/\.\d+/, ''),
    '115.00',
    '15.00',
  ]);
  expect(await earningsOf(teacher)).toBe(70);
  const [{ text }] = await mailTo(site, student.user.email);
  for (const part of ['فاتورة ضريبية مبسطة', 'INV-000001', SELLER.vatNumber, '115', '/invoice'])
    expect(text).toContain(part);
});

it('without a VAT number it gives a receipt, with no VAT and no code', async () => {
  await admin.put('/api/admin/settings', { vatNumber: null }).expect(200);

  expect(await invoiceOf(await bought(student, course))).toMatchObject({
    kind: 'receipt',
    number: 'RC-000001',
    total: 115,
    vat: 0,
    qr: null,
  });
});

it.each([
  { vatNumber: '123456789012345' },
  { vatNumber: '31012239350003' },
  { sellerName: 'م'.repeat(128) },
  { sellerName: null },
  { sellerAddress: '' },
  { commercialRegistration: '101' },
])('the setting %j is refused', async (setting) => {
  expect(Object.keys((await admin.put('/api/admin/settings', setting).expect(400)).body.fields)).toEqual(
    Object.keys(setting),
  );
});

it('a VAT number is refused until the seller has a name and an address', async () => {
  await admin.put('/api/admin/settings', { sellerName: null, sellerAddress: null, vatNumber: null }).expect(200);
  const { body } = await admin.put('/api/admin/settings', { vatNumber: SELLER.vatNumber }).expect(400);

  expect(Object.keys(body.fields)).toEqual(['sellerName', 'sellerAddress']);
});

it('an invoice carries the commercial registration, if there is one', async () => {
  await admin.put('/api/admin/settings', { commercialRegistration: '١٠١٠١٢٣٤٥٦' }).expect(200);
  expect((await invoiceOf(await bought(student, course))).commercialRegistration).toBe('1010123456');
});

it.each(['vat', 'documents', 'gateway-check'])(
  'the books’ %s refuses a period that ends before it starts',
  async (page) => {
    expect(await refusal(admin.get(`/api/admin/books/${page}?from=2025-04-02&to=2025-04-01`))).toEqual([
      400,
      'PERIOD_REVERSED',
    ]);
  },
);

it('never changes, whatever happens to the seller, the course or its own row', async () => {
  const order = await bought(student, course);
  const issued = await invoiceOf(order);
  await admin.put('/api/admin/settings', { sellerName: 'اسم آخر', vatNumber: null }).expect(200);
  await teacher.put(`/api/teacher/courses/${course.id}`, { titleAr: 'عنوان آخر', price: 5 }).expect(200);

  await expect(site.rows('UPDATE documents SET total = 1')).rejects.toThrow();
  await expect(site.rows('DELETE FROM documents')).rejects.toThrow();
  await expect(site.rows(`UPDATE document_lines SET title = ''`)).rejects.toThrow('append-only');
  expect(await invoiceOf(order)).toEqual(issued);
});

it('a refund issues a credit note that names the invoice, with positive amounts and the VAT of the sale', async () => {
  const order = await bought(student, course);
  await admin.put('/api/admin/settings', { vatNumber: null }).expect(200);
  await refund(admin, order, { amount: 23 }).expect(200);

  const { number, creditNotes } = await invoiceOf(order);
  expect(creditNotes).toMatchObject([{ number: 'CN-000001', originalNumber: number, total: 23, net: 20, vat: 3 }]);
  expect(valuesIn(creditNotes[0].qr).slice(3)).toEqual(['23.00', '3.00']);
});

it('the invoice and its credit note go to the address that was typed at checkout', async () => {
  const email = `accounts.${student.user.email}`;
  await site.rows('UPDATE users SET email_notifications = false WHERE id = $1', [student.user.id]);
  const order = await bought(student, course, { customerInfo: { email } });
  await refund(admin, order).expect(200);

  const { number } = await invoiceOf(order);
  expect(await mailTo(site, email)).toMatchObject([{}, { text: expect.stringContaining(number) }]);
  expect(await mailTo(site, student.user.email)).toEqual([]);
});

it('the PDF holds the figures and the title as text, for its buyer only', async () => {
  const order = await bought(student, course);
  const path = `/api/user/orders/${order.id}/invoice/pdf`;

  const render = jest.spyOn(site.get(PdfService), 'render');

  const { body } = await download(student, path).expect(200).expect('content-type', 'application/pdf');

  expect(body.toString('latin1')).toMatch(/\/Count 1\b/);
  const text = JSON.stringify(render.mock.calls[0][1]);
  for (const part of [(await invoiceOf(order)).number, SELLER.vatNumber, '115.00', '15.00', TITLE, '<svg'])
    expect(text).toContain(part);
  await (await signedIn(site, 'student')).get(path).expect(404);
});

itOnPostgres('numbers have no gap when sales race and some roll back', async () => {
  const documents = site.get(DocumentsService);
  const issue = documents.issueForSale.bind(documents);
  let issued = 0;
  const failing = jest.spyOn(documents, 'issueForSale').mockImplementation(async (order) => {
    const document = await issue(order);
    if (++issued % 3 === 0) throw new Error('failed on purpose');
    return document;
  });
  const sales = await atOnce(12, async () => [
    await signedIn(site, 'student'),
    await listedCourse(admin, teacher, { lessonCount: 1 }),
  ]);

  const replies = await atOnce(12, (index) => purchase(...sales[index]));
  failing.mockRestore();
  await site.get(ReconciliationService).settlePending();

  const invoices = await atOnce(12, (index) => invoiceOf(replies[index].body, sales[index][0]));
  const numbers = invoices.map(({ number }) => Number(number.slice(4))).sort((a, b) => a - b);
  expect(numbers).toEqual(numbers.map((_, index) => numbers[0] + index));
  await expectSoundBooks(admin);
});

it('the VAT report follows Riyadh’s days, and puts a refund in the period when it was made', async () => {
  site.setTime('2025-03-31T20:59:59Z');
  const order = await bought(student, course);
  site.setTime('2025-03-31T21:00:00Z');
  await bought(await signedIn(site, 'student'), course);
  await refund(admin, order, { amount: 46 }).expect(200);

  expect(await admin.read('/api/admin/books/vat?from=2025-03-01&to=2025-03-31')).toMatchObject({
    taxedSales: 100,
    vatOnSales: 15,
    vatOnRefunds: 0,
    vatDue: 15,
  });
  expect(await admin.read('/api/admin/books/vat?from=2025-04-01&to=2025-04-30')).toEqual({
    taxedSales: 100,
    vatOnSales: 15,
    taxedRefunds: 40,
    vatOnRefunds: 6,
    vatDue: 9,
    untaxedSales: 0,
  });
  expect(
    (await admin.get('/api/admin/books/documents?from=2025-04-01&to=2025-04-30&format=csv').expect(200)).text,
  ).toContain(',-40,-6,-46');
});
