import { Workbook } from 'exceljs';
import { download } from '../support/files';
import { listedCourse, purchase, signedIn } from '../support/fixtures';
import { useSite } from '../support/site';

const site = useSite();
let teacher, course, student;

beforeAll(async () => {
  site.setTime('2027-01-14T21:30:00Z');
  teacher = await signedIn(site, 'teacher');
  course = await listedCourse(await signedIn(site, 'admin'), teacher, {
    titleAr: '=1+1, "دورة"',
    price: 34.9,
    lessonCount: 1,
  });
  student = await signedIn(site, 'student', { firstName: 'سارة', lastName: 'التجريبية' });
  await purchase(student, course).expect(200);
});

it('a CSV opens in Excel in Arabic, with Riyadh’s date, and with a title that is no formula', async () => {
  const { body, headers } = await download(teacher, '/api/teacher/students/export').expect(200);
  expect(headers['content-disposition']).toBe('attachment; filename="students.csv"');
  expect([...body.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
  expect(body.toString().split('\r\n')[1]).toBe(`سارة التجريبية,${student.user.email},"'=1+1, ""دورة""",2027-01-15,0`);
});

it('an xlsx is right to left, with amounts as numbers and text as text', async () => {
  const { body } = await download(teacher, '/api/teacher/earnings/export?format=xlsx').expect(200);
  const [sheet] = (await new Workbook().xlsx.load(body)).worksheets;
  expect(sheet.views[0].rightToLeft).toBe(true);
  expect(sheet.getRow(2).values.slice(1)).toEqual([
    '2027-01-15',
    'سارة التجريبية',
    '=1+1, "دورة"',
    34.9,
    24.43,
    'معلق',
    0,
  ]);
});

it('a list longer than one batch comes out whole, and keeps its filter', async () => {
  await site.rows(
    `WITH made AS (INSERT INTO users (username, username_key, email, first_name, last_name, role, password_hash, search_text, created_at)
       SELECT n, n, n || '@example.com', 'طالب', n, 'student', '', ' many ', now() FROM generate_series(1, 2500) AS n RETURNING id),
     gifts AS (INSERT INTO entitlements (user_id, course_id, source, started_at) SELECT id, $1, 'gift', now() FROM made)
     INSERT INTO enrollments (user_id, course_id, enrolled_at) SELECT id, $1, now() FROM made`,
    [course.id],
  );
  const lines = (await teacher.get('/api/teacher/students/export?q=many').expect(200)).text.trim().split('\r\n');
  expect([lines.length, new Set(lines).size]).toEqual([2501, 2501]);
});
