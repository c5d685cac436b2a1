import { Workbook } from 'exceljs';
import { LedgerService } from '../../src/modules/ledger';
import { download } from '../support/files';
import { draftCourse, listedCourse, PASSWORD, signedIn } from '../support/fixtures';
import { bought, changeSettings, refund, SELLER } from '../support/money';
import { useSite } from '../support/site';

const site = useSite();
/** Noon in Riyadh. The last seven days are 28 January to 3 February. */
const NOW = '2027-02-03T12:00+03:00';
let admin, emptyFigures;

const visit = (visitor) =>
  visitor.post('/api/auth/login', { username: visitor.user.username, password: PASSWORD }).expect(200);
const report = (path) => admin.read(`/api/admin/reports/${path}`);
const column = (series, name) => series.map((point) => point[name]);

beforeAll(async () => {
  site.setTime('2027-01-02T12:00+03:00');
  admin = await signedIn(site, 'admin');
  emptyFigures = { ...(await report('revenue')), ...(await report('users')), ...(await report('performance')) };
  const teacher = await signedIn(site, 'teacher', { firstName: 'هند' });
  const a = await listedCourse(admin, teacher, { titleAr: 'أ', price: 200, categoryId: 1 });
  const b = await listedCourse(admin, teacher, { titleAr: '=1+1', price: 115, categoryId: 2, lessonCount: 1 });
  const first = await signedIn(site, 'student');
  await bought(first, a);

  // The last minute of the seven days before.
  site.setTime('2027-01-27T23:59+03:00');
  await visit(first);
  const second = await signedIn(site, 'student');
  await bought(second, a);

  site.setTime('2027-01-28T00:00+03:00');
  const refunded = await bought(await signedIn(site, 'student'), a);

  site.setTime('2027-01-31T23:59+03:00');
  await visit(second);
  await bought(second, b);
  await second.post(`/api/lessons/${b.lessons[0].id}/complete`).expect(200);
  await second.post(`/api/courses/${b.id}/reviews`, { rating: 5 });

  // February in Riyadh, and still January in UTC. From here a price includes VAT: 115 is 100 and 15.
  site.setTime('2027-02-01T00:00+03:00');
  await changeSettings(site, SELLER);
  const fourth = await signedIn(site, 'student');
  await bought(fourth, b);
  await fourth.post(`/api/courses/${b.id}/reviews`, { rating: 2 });
  await draftCourse(await signedIn(site, 'teacher'), { titleAr: 'ج', lessonCount: 0 });

  site.setTime('2027-02-02T12:00+03:00');
  await visit(admin);
  await refund(admin, refunded).expect(200);

  site.setTime(NOW);
  await visit(admin);
});

beforeEach(() => site.setTime(NOW));

it('a ratio with nothing to divide by is null', () => {
  expect(emptyFigures).toMatchObject({
    totalRevenue: 0,
    avgTransaction: null,
    revenueGrowth: null,
    retentionRate: null,
    completionRate: null,
    avgRating: null,
    satisfactionRate: null,
  });
});

it('revenue is sales less refunds, without VAT, on Riyadh’s days', async () => {
  const { series, sources, ...figures } = await report('revenue?period=7');

  expect(figures).toEqual({
    period: 7,
    firstDay: '2027-01-28',
    lastDay: '2027-02-03',
    transactionCount: 3,
    sales: 200 + 115 + 100,
    avgTransaction: 138.33,
    refunds: 200,
    totalRevenue: 215,
    revenueGrowth: 7.5,
    monthlyRevenue: 100 - 200,
    teacherShare: 140 + 80.5 + 70 - 140,
    platformShare: 60 + 34.5 + 30 - 60,
    vat: 15,
  });
  expect(column(series, 'revenue')).toEqual([200, 0, 0, 115, 100, -200, 0]);
  expect(sources.map(({ nameAr, revenue }) => [nameAr, revenue])).toEqual([
    ['التصميم', 215],
    ['البرمجة', 0],
  ]);
});

it.each([
  ['revenue', 415, 4, 30],
  ['revenue/7', 215, 3, 7],
  ['revenue/90', 615, 5, 90],
  ['revenue?period=365', 615, 5, 13],
])('%s covers its own days', async (path, totalRevenue, transactionCount, length) => {
  expect(await report(path)).toMatchObject({ totalRevenue, transactionCount, series: { length } });
});

it('a year is charted by Riyadh’s months, in which a person counts once', async () => {
  expect((await report('revenue/365')).series.slice(-2)).toMatchObject([
    { bucket: '2027-01', revenue: 715 },
    { bucket: '2027-02', revenue: -100 },
  ]);
  expect(column((await report('users/365')).series.slice(-2), 'activeUsers')).toEqual([5, 3]);
});

it.each(['revenue?period=14', 'users/14', 'courses/abc', 'performance?period=0', 'export?period=-7'])(
  '%s is refused',
  async (path) => {
    const { body } = await admin.get(`/api/admin/reports/${path}`).expect(400);
    expect(body.fields).toEqual({ period: 'الفترة يجب أن تكون 7 أو 30 أو 90 أو 365 يوماً' });
  },
);

it('users are active on the days when they were signed in, and one of the two from the week before came back', async () => {
  const { series, ...figures } = await report('users/7');

  expect(figures).toMatchObject({ totalUsers: 7, newUsers: 3, newTeachers: 1, activeUsers: 5, retentionRate: 0.5 });
  expect(column(series, 'newUsers')).toEqual([1, 0, 0, 0, 2, 0, 0]);
  expect(column(series, 'activeUsers')).toEqual([1, 0, 0, 1, 2, 1, 1]);
});

it('a refunded enrolment counts as none', async () => {
  const { series, topCourses, ...figures } = await report('courses/7');

  expect(figures).toMatchObject({ totalCourses: 3, newCourses: 1, newEnrollments: 2, completions: 1 });
  expect(column(series, 'newEnrollments')).toEqual([0, 0, 0, 1, 1, 0, 0]);
  expect(topCourses).toMatchObject([
    { titleAr: '=1+1', newEnrollments: 2, revenue: 215, completionRate: 0.5, avgRating: 3.5 },
  ]);
  expect(await report('performance')).toEqual({
    completionRate: 0.25,
    avgRating: 3.5,
    satisfactionRate: 0.5,
    totalReviews: 2,
  });
});

it('the dashboard compares February so far with 1 to 3 January', async () => {
  expect(await admin.read('/api/admin/stats')).toMatchObject({
    totalUsers: 7,
    totalTeachers: 2,
    totalCourses: 3,
    totalRevenue: 615,
    growth: {
      users: { current: 2, previous: 3, percent: -33.3 },
      teachers: { current: 1, previous: 1, percent: 0 },
      courses: { current: 1, previous: 2, percent: -50 },
      revenue: { current: -100, previous: 200, percent: -150 },
    },
  });
});

describe('an export', () => {
  const file = async (query) => (await download(admin, `/api/admin/reports/export?${query}`).expect(200)).body;
  const lines = async (query) => (await file(query)).toString().trimEnd().split('\r\n');

  it('as CSV opens in Arabic, keeps a loss a number, and makes no formula of a title', async () => {
    const revenue = await lines('report=revenue&period=7');

    expect(revenue[0]).toMatch(/^\ufeffاليوم,عمليات البيع,/);
    expect(revenue.slice(5, 7)).toEqual(['2027-02-01,1,100,0,100,70,30,15', '2027-02-02,0,0,200,-200,-140,-60,0']);
    expect((await lines('report=courses&period=7')).slice(1)).toEqual([
      'ج,سارة المثال,0,0,,',
      "'=1+1,هند المثال,2,215,50,3.5",
      'أ,هند المثال,0,0,0,',
    ]);
    expect(await lines('report=users&period=365')).toHaveLength(366);
  });

  it('as xlsx runs right to left, with the overview’s figures as numbers', async () => {
    const [sheet] = (await new Workbook().xlsx.load(await file('period=7&format=xlsx'))).worksheets;

    expect(sheet.views[0].rightToLeft).toBe(true);
    expect(Object.fromEntries(sheet.getSheetValues().flatMap((row) => [row.slice(1)]))).toMatchObject({
      'إيرادات الفترة': 215,
      'معدل الاحتفاظ (٪)': 50,
      'متوسط التقييم': 3.5,
    });
  });
});

it('a share that is granted after a sale moves money between the two parts, and is no sale of its own', async () => {
  const [line] = await site.rows(`SELECT id AS "orderLineId", teacher_id AS "teacherId" FROM order_lines ORDER BY id`);
  await site.get(LedgerService).recordShare({ ...line, currency: 'SAR', availableAt: new Date(NOW) }, 1000);

  expect(await report('revenue/7')).toMatchObject({ transactionCount: 3, totalRevenue: 215, teacherShare: 160.5 });
});

it('any signed-in request marks the day, not only signing in', async () => {
  site.setTime('2027-02-03T23:55+03:00');
  await visit(admin);
  site.setTime('2027-02-04T00:05+03:00');

  expect((await report('users/7')).series.at(-1)).toEqual({ bucket: '2027-02-04', newUsers: 0, activeUsers: 1 });
});
