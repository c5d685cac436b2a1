import { mkdir } from 'node:fs/promises';
import { backup } from '../../src/commands/backup';
import { restore } from '../../src/commands/restore';
import { Config } from '../../src/platform';
import { connect } from '../../src/platform/database/connection';
import { migrate } from '../../src/platform/database/migrate';
import { schema } from '../../src/schema';
import { ownedDatabase, useScratch } from '../support/backups';
import { listedCourse, signedIn } from '../support/fixtures';
import { bought, expectSoundBooks, refund } from '../support/money';
import { Site } from '../support/site';

const newPath = useScratch();
const RELEASE = 1798280000000;
const BEFORE_LINES = 1798700000000;
let site, admin;

/** A teacher (2), a student (3) and their course, on a site whose share for teachers was 55 and is now 40. */
const PEOPLE = `
  INSERT INTO users (username, username_key, email, first_name, last_name, role, password_hash, search_text, created_at)
  SELECT role, role, role || '@example.com', role, role, role, '', role, now() FROM unnest('{admin, teacher, student}'::text[]) role;
  INSERT INTO courses (teacher_id, title_ar, price, status, lesson_count, created_at, updated_at)
  VALUES (2, 'الجبر', 11500, 'published', 1, now(), now());
  INSERT INTO audit_entries (action, subject_type, subject_id, details, created_at)
  VALUES ('settings.updated', 'settings', 0, '{"teacherSharePercent": 55}', now() - interval '2 days'),
    ('settings.updated', 'settings', 0, '{"teacherSharePercent": 40}', now());`;

/** A paid order of 115.00 with VAT, after a discount of 10.00, with all that the release wrote for it. */
function sale(id, subjectType, subjectId, sequence) {
  const [course, teacher, percent] = subjectType === 'course' ? [subjectId, 2, 70] : [null, null, 0];
  return `
    INSERT INTO orders (id, transaction_id, status, buyer_id, subject_type, subject_id, course_id, title, title_ar, amount, discount,
      currency, vat_percent, vat_number, teacher_id, teacher_percent, gateway, gateway_payment_id, created_at, paid_at, refundable_until)
    VALUES (${id}, 'T${id}', 'paid', 3, '${subjectType}', ${subjectId}, ${course}, 'Sold ${id}', 'مبيع ${id}', 11500, 1000, 'SAR', 15,
      '310122393500003', ${teacher}, ${percent}, 'sandbox', md5('${id}')::uuid, now() - interval '1 day', now(), now());
    INSERT INTO sandbox_payments (id, status, amount, currency, card_last_four, return_url, created_at)
    VALUES (md5('${id}')::uuid, 'paid', 11500, 'SAR', '1111', '/', now());
    INSERT INTO documents (kind, sequence, number, order_id, transaction_id, seller_name, vat_number, title, title_ar, discount, total,
      vat, vat_percent, currency, issued_at)
    VALUES ('invoice', ${sequence}, 'INV-00000${sequence}', ${id}, 'T${id}', 'البائع', '310122393500003', 'Sold ${id}', 'مبيع ${id}', 1000,
      11500, 1500, 15, 'SAR', now());
    WITH posting AS (
      INSERT INTO ledger_postings (kind, reference, order_id, currency, occurred_at, available_at)
      VALUES ('sale', 'sale:${id}', ${id}, 'SAR', now(), now()) RETURNING id)
    INSERT INTO ledger_entries (posting_id, account, teacher_id, amount)
    SELECT id, entry.* FROM posting, (VALUES ('gateway_clearing', NULL::int, 11500), ('vat_payable', NULL, -1500),
      ('teacher_payable', 2, -${percent * 100}), ('platform_revenue', NULL, -${10_000 - percent * 100})) entry (account, teacher_id, amount)
    WHERE amount <> 0;
    SELECT setval(pg_get_serial_sequence('orders', 'id'), ${id});`;
}

/** Runs SQL on the site's database, migrated no further than a moment of its history. */
async function atSchema(moment, sql) {
  const migrations = schema.migrations.filter(({ name }) => Number(name.slice(-13)) <= moment);
  const { dataSource, close } = await connect(site.config, { entities: [], migrations });
  try {
    await migrate(dataSource);
    await dataSource.query(sql);
  } finally {
    await close();
  }
}

async function start() {
  await site.start();
  admin = await signedIn(site, 'admin');
}

const orderFile = (id) => admin.read(`/api/admin/orders/${id}`);

async function expectLostSaleToComeBackWhole() {
  const [record] = await admin.read('/api/admin/books/missing-records');
  expect(record).toMatchObject({ title: 'مبيع 7', documentNumber: 'INV-000001', isRecordable: true });
  await admin.post(`/api/admin/books/missing-records/${record.id}/record`, {}).expect(204);
  const [{ id }] = await admin.read('/api/admin/orders');
  await refund(admin, { id }, { amount: 23 }).expect(200);
  // The course has another title in these books, and the credit note must name what the invoice names.
  expect((await orderFile(id)).documents).toMatchObject([
    { number: 'INV-000001', title: 'Sold 7', titleAr: 'مبيع 7', price: 125, total: 115, vat: 15, vatPercent: 15 },
    { originalNumber: 'INV-000001', title: 'Sold 7', titleAr: 'مبيع 7', total: 23, vat: 3, vatPercent: 15 },
  ]);
  await expectSoundBooks(admin);
}

beforeEach(async () => {
  jest.spyOn(console, 'log').mockImplementation(() => undefined);
  const dataDir = newPath();
  await mkdir(dataDir);
  site = new Site();
  site.config = new Config({
    DATA_DIR: dataDir,
    DATABASE_URL: process.env.TEST_DATABASE_URL && (await ownedDatabase()),
    SESSION_SECRET: 's'.repeat(64),
    PROXY_SECRET: 'p'.repeat(64),
    LOG_LEVEL: 'silent',
  });
  await atSchema(RELEASE, PEOPLE);
});
afterEach(async () => {
  jest.restoreAllMocks();
  await site.stop();
});

it('each of the release’s orders and documents becomes one line, and the books go on from there', async () => {
  await atSchema(
    RELEASE,
    `${sale(7, 'course', 1, 1)} ${sale(9, 'quote', 1, 2)}
     INSERT INTO enrollments (user_id, course_id, enrolled_at) VALUES (3, 1, now());
     INSERT INTO service_requests (user_id, service_type_id, title, description, search_text, budget, deadline, created_at, status,
       assignee_id, quote_status, quote_amount, quote_day, paid_order_id, is_delivered)
     VALUES (3, 1, 'بحث', '', '', 100, '2099-01-01', now(), 'in_progress', 2, 'paid', 11500, '2099-01-01', 9, true),
       (3, 1, 'بحث', '', '', 100, '2099-01-01', now(), 'completed', NULL, NULL, NULL, NULL, NULL, false);
     INSERT INTO request_events (request_id, kind, side, created_at) VALUES (2, 'completed', 'admin', now());
     -- A payment for too much, which was sent back.
     INSERT INTO orders (id, transaction_id, status, flag, buyer_id, subject_type, subject_id, course_id, title, title_ar, amount,
       refunded_amount, currency, vat_percent, teacher_id, teacher_percent, created_at, paid_at)
     VALUES (3, 'T3', 'refunded', 'mismatch', 3, 'course', 1, 1, '', '', 11500, 20000, 'SAR', 0, 2, 70, now(), now());`,
  );
  await start();

  const lines = await site.rows(
    `SELECT id, order_id, status, subject_type, course_id, learner_id, amount, discount, vat_percent, teacher_id, teacher_percent,
       refunded_amount FROM order_lines ORDER BY id`,
  );
  expect(lines.map(Object.values)).toEqual([
    [3, 3, 'refunded', 'course', 1, 3, 11_500, 0, 0, 2, 70, 20_000],
    [7, 7, 'paid', 'course', 1, 3, 11_500, 1000, 15, 2, 70, 0],
    [9, 9, 'paid', 'quote', null, 3, 11_500, 1000, 15, null, 0, 0],
  ]);
  expect(await orderFile(7)).toMatchObject({
    courseId: 1,
    title: 'Sold 7',
    documents: [{ number: 'INV-000001', titleAr: 'مبيع 7', price: 125, discount: 10, vat: 15, vatPercent: 15 }],
  });
  // Work that was completed just before the upgrade can still be reopened.
  expect((await admin.read('/api/services/requests/2')).isRevisable).toBe(true);

  await refund(admin, { id: 7 }, { amount: 23 }).expect(200);
  await admin.put('/api/admin/service-requests/1', { status: 'completed' }).expect(200);
  const course = await listedCourse(admin, await signedIn(site, 'teacher'), { lessonCount: 1 });
  const { id } = await bought(await signedIn(site, 'student'), course);

  expect(await site.rows('SELECT id FROM order_lines WHERE order_id = $1', [id])).toEqual([{ id: 10 }]);
  // The work's share is at the rate of the day that it was sold.
  expect(await site.rows('SELECT amount FROM ledger_entries WHERE teacher_id = 2 ORDER BY id')).toEqual(
    [-7000, 1400, -5500].map((amount) => ({ amount })),
  );
  const revenues = () =>
    site.rows(
      `SELECT course_id, sum(revenue)::int AS revenue, (SELECT sum(sales - refunds)::int FROM ledger_hours) AS site
       FROM course_hours GROUP BY 1 ORDER BY 1`,
    );
  const kept = await revenues();
  expect(kept.map(({ revenue }) => revenue)).toEqual([10_000, 8000, 20_000]);
  await site.rows('SELECT recount_totals()');
  expect(await revenues()).toEqual(kept);
  await expectSoundBooks(admin);
});

it('a restore over a site of the release keeps the invoice of a sale that the backup lacks', async () => {
  const file = newPath();
  await backup([file], site.config);
  await atSchema(RELEASE, sale(7, 'course', 1, 1));

  await restore([file, '--no-copy'], site.config);
  await start();

  await expectLostSaleToComeBackWhole();
});

it('an invoice that an earlier restore set aside gets its line, and numbers go on in that restore’s series', async () => {
  const copy = { title: 'Sold 7', title_ar: 'مبيع 7', discount: 1000, total: 11_500, vat: 1500, vat_percent: 15 };
  const terms = { vatPercent: 15, vatNumber: '310122393500003', discount: 1000, couponCode: null, teacherPercent: 70 };
  await atSchema(
    BEFORE_LINES,
    `INSERT INTO restores (series, had_site, backup_taken_at, restored_at) VALUES ('261230K7QD', false, now(), now());
     INSERT INTO lost_documents
     VALUES ('invoice', '', 1, 'INV-000001', 'T7', 11500, '${JSON.stringify({ ...copy, issued_at: new Date() })}');
     INSERT INTO sandbox_payments (id, status, amount, currency, card_last_four, return_url, created_at)
     VALUES (md5('7')::uuid, 'paid', 11500, 'SAR', '1111', '/', now());
     INSERT INTO missing_records (kind, key, reference, amount, currency, occurred_at, title, email, facts)
     SELECT 'payment', md5('7')::uuid, md5('7')::uuid, 11500, 'SAR', now(), 'مبيع 7', 'student@example.com',
       jsonb_build_object('transactionId', 'T7', 'documentNumber', 'INV-000001', 'terms', '${JSON.stringify(terms)}'::jsonb,
         'course', jsonb_build_object('id', id, 'createdAt', created_at))
     FROM courses;`,
  );
  await start();

  await expectLostSaleToComeBackWhole();
  const { id } = await bought(await signedIn(site, 'student'), { id: 1 });
  expect((await orderFile(id)).documents).toMatchObject([{ number: 'RC-261230K7QD-000001' }]);
});
