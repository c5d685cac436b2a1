import { COURSE_LEVELS, PRICE_BANDS, searchTerms } from '@mirqat/domain';
import fc from 'fast-check';
import { Client } from 'pg';
import { PriceBandsService } from '../../src/modules/courses/catalogue/price-bands.service';
import { DatabaseService } from '../../src/platform';
import { addLesson, hoursAfter, idsOf, listedCourse, purchase, signedIn } from '../support/fixtures';
import { changeSettings, refund, SELLER } from '../support/money';
import { itOnPostgres, useSite } from '../support/site';

/** Half an hour off UTC, so that every day of a report begins and ends inside an hour of the totals. */
const ZONE = 'Asia/Tehran';
const PRICES = [0, 10, 100, 100.01, 500, 500.01];
const TITLES = ['أساسيات البرمجة', 'برمجة C++ للمبتدئين', 'الخطّ العربي', 'خطوط وزخارف 100%', 'التصميم بالألوان'];
/** Longer than an index entry may be, and not compressible. */
const LONG_WORD = String.fromCharCode(...fc.sample(fc.integer({ min: 0x641, max: 0x648 }), { seed: 1, numRuns: 1900 }));

const KEPT = {
  row_counts: ['list, kind, state', 'count'],
  course_counts: ['status, category_id, level, price_band', 'count prices discounted'],
  teacher_totals: ['teacher_id', 'courses enrollments reviews stars'],
  site_hours: ['hour', 'users courses enrollments completions'],
  ledger_hours: ['hour', 'payments sales refunds teacher_share taxed_sales vat_on_sales taxed_refunds vat_on_refunds'],
  course_hours: ['hour, course_id', 'enrollments postings revenue'],
  course_vocabulary: ['word', 'courses'],
  course_words: ['word, course_id', '1'],
  course_lexicon: ['word', 'courses titles'],
  course_spellings: ['word, course_id, is_in_title', '1'],
  course_texts: ['course_id, search_text', '1'],
};

const CURRENT = `enrollments WHERE (user_id, course_id) IN (SELECT user_id, course_id FROM entitlements WHERE revoked_at IS NULL)`;

const site = useSite();
const [students, courses, orders] = [[], [], []];
const anyOf = (items, n) => items[n % items.length];
let admin, teacher, now;

/** Each takes two numbers to choose by, and may be refused. */
const OPERATIONS = {
  join: async () => void students.push(await signedIn(site, 'student')),
  publish: async (a, b) => {
    const details = { titleAr: anyOf(TITLES, a), price: anyOf(PRICES, b), categoryId: 1 + (a % 3), lessonCount: 1 };
    courses.push(await listedCourse(admin, teacher, details));
  },
  edit: (a, b) =>
    admin.put(`/api/admin/courses/${anyOf(courses, a).id}`, {
      titleAr: anyOf(TITLES, b),
      descriptionAr: b % 2 ? LONG_WORD : anyOf(TITLES, a),
      level: anyOf(COURSE_LEVELS, b),
      categoryId: 1 + (b % 4),
    }),
  reprice: (a, b) =>
    admin.put(`/api/admin/courses/${anyOf(courses, a).id}/price`, { price: anyOf(PRICES, b), originalPrice: 900 }),
  lengthen: async (a) => void (await addLesson(teacher, anyOf(courses, a))),
  buy: async (a, b) => {
    await changeSettings(site, { vatNumber: a % 2 ? SELLER.vatNumber : null });
    const [student, course] = [anyOf(students, a), anyOf(courses, b)];
    const reply = await purchase(student, course);
    if (reply.body.status === 'paid') orders.push({ ...reply.body, student, course });
    return reply;
  },
  study: (a) => anyOf(orders, a).student.post(`/api/lessons/${anyOf(orders, a).course.lessons[0].id}/complete`),
  review: (a, b) =>
    anyOf(orders, a).student.post(`/api/courses/${anyOf(orders, a).course.id}/reviews`, { rating: 1 + (b % 5) }),
  refund: (a, b) => refund(admin, anyOf(orders, a), b % 2 ? { amount: 3 } : {}),
  suspend: (a, b) => admin.post(`/api/admin/users/${anyOf(students, a).user.id}/${b % 2 ? 'restore' : 'suspend'}`),
  erase: (a) => admin.delete(`/api/admin/users/${students.splice(a % students.length, 1)[0].user.id}`),
  withdraw: (a) => admin.delete(`/api/admin/courses/${courses.splice(a % courses.length, 1)[0].id}`),
};
const WEIGHTS = { join: 3, publish: 3, buy: 8, study: 3, review: 3, refund: 2, edit: 2 };

async function keptTotals() {
  const tables = {};
  for (const [table, [keys, names]] of Object.entries(KEPT)) {
    const sums = names.split(' ').map((name) => `sum(${name})`);
    tables[table] = await site.rows(
      `SELECT ${keys}, ARRAY[${sums}]::text AS sums FROM ${table} GROUP BY ${keys}
       HAVING ${sums.join(' <> 0 OR ')} <> 0 ORDER BY ${keys}`,
    );
  }
  return tables;
}

async function expectRecountToChangeNothing() {
  const kept = await keptTotals();
  await site.rows('SELECT recount_totals()');
  expect(kept).toEqual(await keptTotals());
  expect(Object.keys(kept).filter((table) => kept[table].length === 0)).toEqual([]);
}

const totalOf = async (path) => Number((await admin.get(path).expect(200)).headers['x-total-count']);
const counted = async (rows, values) => (await site.rows(`SELECT count(*) FROM ${rows}`, values))[0].count;

function listsByBand({ low, medium }) {
  const pricedAt = (condition) => `courses WHERE status = 'published' AND ${condition}`;
  return {
    '/api/courses?price=free': pricedAt('price = 0'),
    '/api/courses?price=low': pricedAt(`price > 0 AND price / 100.0 <= ${low}`),
    '/api/courses?price=medium': pricedAt(`price / 100.0 > ${low} AND price / 100.0 <= ${medium}`),
    '/api/courses?price=high': pricedAt(`price / 100.0 > ${medium}`),
  };
}

beforeAll(async () => {
  await changeSettings(site, { timezone: ZONE });
  [admin, teacher] = [await signedIn(site, 'admin'), await signedIn(site, 'teacher')];
  for (let n = 0; n < 3; n++) for (const name of ['join', 'publish', 'buy']) await OPERATIONS[name](n, n);

  const names = Object.keys(OPERATIONS).flatMap((name) => Array(WEIGHTS[name] ?? 1).fill(name));
  const step = fc.noBias(fc.tuple(fc.constantFrom(...names), fc.nat(999), fc.nat(999), fc.nat(300)));
  const done = new Set();
  now = new Date();
  for (const [name, a, b, minutes] of fc.sample(step, { seed: 20_270_101, numRuns: 120 })) {
    site.setTime((now = hoursAfter(now, minutes / 60)));
    const { status = 200 } = (await OPERATIONS[name](a, b)) ?? {};
    expect(status).toBeLessThan(500);
    if (status < 300) done.add(name);
  }
  expect([...done].sort()).toEqual(Object.keys(OPERATIONS).sort());
}, 120_000);

beforeEach(() => site.setTime(now));

describe('after random operations', () => {
  it("a course's own totals equal a recount", async () => {
    const recounted = await site.rows(
      `SELECT id, (SELECT count(*) FROM ${CURRENT} AND course_id = courses.id) AS enrollment_count,
         (SELECT count(*) FROM lessons WHERE course_id = courses.id AND is_published) AS lesson_count,
         (SELECT count(*) FROM reviews WHERE course_id = courses.id) AS review_count,
         (SELECT round(avg(rating), 6) FROM reviews WHERE course_id = courses.id) AS rating
       FROM courses ORDER BY id`,
    );

    expect(
      await site.rows(
        'SELECT id, enrollment_count, lesson_count, review_count, round(rating::numeric, 6) AS rating FROM courses ORDER BY id',
      ),
    ).toEqual(recounted);
  });

  it("each list's total is its number of rows", async () => {
    const lists = {
      '/api/admin/users?': 'users WHERE deleted_at IS NULL',
      '/api/admin/users?role=student&status=active': `users WHERE role = 'student' AND suspended_at IS NULL`,
      '/api/admin/users?status=suspended': 'users WHERE deleted_at IS NULL AND suspended_at IS NOT NULL',
      '/api/admin/orders?': 'orders',
      '/api/admin/orders?status=refunded': `orders WHERE status = 'refunded'`,
      '/api/admin/emails?status=kept': 'emails',
      '/api/admin/audit?': 'audit_entries',
      '/api/admin/audit?subjectType=course': `audit_entries WHERE subject_type = 'course'`,
      '/api/admin/audit?q=order.paid': `audit_entries WHERE action = 'order.paid'`,
      '/api/admin/courses?': `courses WHERE status <> 'archived'`,
      '/api/courses?categoryId=2&level=beginner': `courses WHERE status = 'published' AND category_id = 2 AND level = 'beginner'`,
      ...listsByBand(PRICE_BANDS),
    };

    for (const [path, rows] of Object.entries(lists))
      expect([path, await totalOf(`${path}&limit=1&page=2`)]).toEqual([path, await counted(rows)]);
  });

  it('a changed price band moves the filter and its total together', async () => {
    const changed = { ...PRICE_BANDS, low: 10, medium: 100.01 };
    await site.get(PriceBandsService).store(changed);
    try {
      await OPERATIONS.reprice(0, PRICES.indexOf(100));

      for (const [path, rows] of Object.entries(listsByBand(changed))) {
        const { body, headers } = await admin.get(`${path}&limit=100`).expect(200);
        const count = await counted(rows);
        expect([path, body.length, Number(headers['x-total-count'])]).toEqual([path, count, count]);
      }
    } finally {
      await site.get(PriceBandsService).store(PRICE_BANDS);
    }
  });

  it('each day of the reports has what happened on it', async () => {
    const byDay = async (moment, amount, rows) =>
      site.rows(
        `SELECT to_char(${moment} AT TIME ZONE $1, 'YYYY-MM-DD') AS bucket, ${amount}::float8 AS value FROM ${rows}
         GROUP BY 1 HAVING ${amount} <> 0 ORDER BY 1`,
        [ZONE],
      );
    const series = async (report, name) =>
      (await admin.read(`/api/admin/reports/${report}/30`)).series
        .map((point) => ({ bucket: point.bucket, value: point[name] }))
        .filter(({ value }) => value !== 0);
    const credits = (accounts) =>
      byDay(
        'occurred_at',
        '(-sum(amount) / 100.0)',
        `ledger_entries JOIN ledger_postings posting ON posting.id = posting_id WHERE account IN (${accounts})`,
      );

    expect(await series('revenue', 'revenue')).toEqual(await credits(`'teacher_payable', 'platform_revenue'`));
    expect(await series('revenue', 'teacherShare')).toEqual(await credits(`'teacher_payable'`));
    expect(await series('revenue', 'vat')).toEqual(await credits(`'vat_payable'`));
    expect(await series('users', 'newUsers')).toEqual(
      await byDay('created_at', 'count(*)', 'users WHERE deleted_at IS NULL'),
    );
    expect(await series('courses', 'newEnrollments')).toEqual(await byDay('enrolled_at', 'count(*)', CURRENT));
    expect(await series('courses', 'completions')).toEqual(
      await byDay('completed_at', 'count(*)', `${CURRENT} AND completed_at IS NOT NULL`),
    );
  });

  it.each(['برمجة', 'الخطوط', 'خط', 'c++ مبتدئ', '0%', 'ا', LONG_WORD.slice(900, 950)])(
    'a search for %s finds what reading every course would',
    async (q) => {
      const listed = await site.rows(`SELECT id, search_text FROM courses WHERE status <> 'archived' ORDER BY id`);
      const matches = listed.filter(({ search_text: text }) =>
        searchTerms(q).every(({ word, spacedStem }) => text.includes(word) || text.includes(spacedStem)),
      );

      const found = await admin.read(`/api/admin/courses?q=${encodeURIComponent(q)}`);

      expect(matches).not.toEqual([]);
      expect(idsOf(found).sort((a, b) => a - b)).toEqual(idsOf(matches));
    },
  );

  it('every kept total equals a recount', expectRecountToChangeNothing);
});

itOnPostgres('a transaction that holds a total keeps no other from adding to it, and may still roll back', async () => {
  const record = `INSERT INTO audit_entries (action, subject_type, subject_id, details, created_at)
    VALUES ('order.paid', 'order', 1, '{}', now())`;
  const before = await totalOf('/api/admin/audit?limit=1');
  const other = new Client(site.config.databaseUrl);
  await other.connect();
  try {
    await other.query(`BEGIN; ${record}`);
    await site.get(DatabaseService).transaction(async () => {
      await site.rows(`SET LOCAL lock_timeout = '5s'`);
      await site.rows(record);
    });
    await other.query('ROLLBACK');
  } finally {
    await other.end();
  }

  expect(await totalOf('/api/admin/audit?limit=1')).toBe(before + 1);
  await expectRecountToChangeNothing();
});
