import { Workbook } from 'exceljs';
import { zipSync } from 'fflate';
import { JobsService } from '../../src/platform';
import { download } from '../support/files';
import { atOnce, draftCourse, hoursAfter, listedCourse, owns, PASSWORD, refusal, signedIn } from '../support/fixtures';
import { mailTo, tokenMailedTo } from '../support/mail';
import { itOnPostgres, useSite } from '../support/site';
import { eventually } from '../support/waiting';

const site = useSite();
const HEADER = ['الاسم الأول', 'اسم العائلة', 'البريد الإلكتروني', 'الجوال'];
const SARA = ['سارة', 'التجريبية', 'sara@example.com', '0501234567'];
const ABDULLAH = ['عبد الله', 'المثال', 'abdullah@example.com', ''];
const CLEAN = [HEADER, SARA, ABDULLAH];
const READ = [
  { firstName: 'سارة', lastName: 'التجريبية', email: 'sara@example.com', phone: '+966501234567', isNew: true },
  { firstName: 'عبد الله', lastName: 'المثال', email: 'abdullah@example.com', phone: null, isNew: true },
];
let admin, teacher;

beforeAll(async () => {
  await site.get(JobsService).startWorking();
  admin = await signedIn(site, 'admin');
  teacher = await signedIn(site, 'teacher');
});

const csv = (rows, delimiter = ',') => rows.map((cells) => cells.join(delimiter)).join('\r\n');
const send = (file, query = '') =>
  admin.post(`/api/admin/users/import?${query}`).attach('file', Buffer.from(file), 'list');
const preview = async (file) => (await send(file, 'dryRun=true').expect(200)).body;
const listOf = (...emails) => csv([HEADER, ...emails.map((email) => ['نورة', 'المثال', email, ''])]);
const accountsOf = (q) => admin.read(`/api/admin/users?q=${q}&sort=email`);
const signIn = (username) => site.visitor().post('/api/auth/login', { username, password: PASSWORD });
const choosePassword = (token) => site.visitor().post('/api/auth/reset-password', { token, newPassword: PASSWORD });

const backgroundDone = () =>
  eventually(async () =>
    expect(
      await site.rows(`SELECT 1 FROM pgboss.job WHERE name = 'welcome-imported-students' AND state <> 'completed'`),
    ).toEqual([]),
  );

function windows1256(text) {
  const alphabet = new TextDecoder('windows-1256').decode(Uint8Array.from({ length: 256 }, (_, byte) => byte));
  return Uint8Array.from(text, (letter) => alphabet.indexOf(letter));
}

function xlsx(sheets) {
  const workbook = new Workbook();
  for (const [name, rows] of Object.entries(sheets)) workbook.addWorksheet(name).addRows(rows);
  return workbook.xlsx.writeBuffer();
}

describe('a file reads like the clean one', () => {
  it.each([
    ['as UTF-8 with a mark', () => `\ufeff${csv(CLEAN)}`],
    ['as Windows-1256 with semicolons', () => windows1256(csv(CLEAN, ';'))],
    ['as UTF-16 with tabs', () => Buffer.from(`\ufeff${csv(CLEAN, '\t')}`, 'utf16le')],
    ['with a title and empty rows', () => csv([['طلاب الدفعة'], [], HEADER, SARA, ['', '', '', ''], ABDULLAH, []])],
    ['above 110,000 rows of commas', () => csv([...CLEAN, ...Array(110_000).fill(['', '', '', ''])])],
    [
      'as a Markdown table in a fence',
      () =>
        csv([['```md'], ...CLEAN.toSpliced(1, 0, Array(4).fill('---')).map((row) => ['', ...row, '']), ['```']], '|'),
    ],
    ['headed الاسم الأخير, with tabs', () => csv([HEADER.with(1, 'الاسم الأخير'), SARA, ABDULLAH], '\t')],
    [
      'with English headers in another order',
      () => csv([['Phone', 'E-mail', 'last_name', 'firstName'], SARA.toReversed(), ABDULLAH.toReversed()]),
    ],
    [
      'with headers in both languages',
      () => csv([['الاسم / Name', 'الاسم الأخير (Surname)', 'Email الايميل', 'رقم الجوال*'], SARA, ABDULLAH]),
    ],
    [
      'with one column for the name',
      () =>
        csv([
          ['م', 'اسم الطالب', 'البريد', 'جوال'],
          [1, 'سارة  التجريبية', '\u200fSara@Example.com ', '٠٥٠١٢٣٤٥٦٧'],
          [2, 'عبد الله المثال', ABDULLAH[2], '-'],
        ]),
    ],
    [
      'as a workbook whose phone is a number',
      () => xlsx({ فارغة: [], الطلاب: [HEADER, SARA.with(3, 501234567), ABDULLAH] }),
    ],
  ])('%s', async (_, make) => {
    expect(await preview(await make())).toMatchObject({ rows: READ, problems: [] });
  });

  it.each([
    ['501234567', '+966501234567'],
    ['966501234567', '+966501234567'],
    ['00966 50 123 4567', '+966501234567'],
    ['501234567.0', '+966501234567'],
    ['"=""0501234567"""', '+966501234567'],
    ['971501234567', '+971501234567'],
  ])('with the phone %s', async (typed, phone) => {
    expect((await preview(csv([HEADER, SARA.with(3, typed)]))).rows).toMatchObject([{ phone }]);
  });
});

it('a preview names each bad row by its line, and saves nothing', async () => {
  const { rows, problems } = await preview(
    csv([
      ['قائمة'],
      HEADER,
      SARA,
      [],
      SARA.with(2, 'SARA@example.com'),
      SARA.with(2, 'sara@'),
      ['', '', 'a@example.com', '123'],
      ['????', 'المثال', 'b@example.com', ''],
      ['هند', 'المثال', 'c@example.com', '9.66501E+11'],
      ['هن\0د', 'المثال', 'd@example.com', ''],
    ]),
  );

  expect(rows).toEqual([READ[0]]);
  expect(problems).toEqual(
    [/مكرر.*3/, /sara@.*غير صحيح/, /الاسم الأول مطلوب.*123/, /UTF-8/, /Excel/, /رموز غير مسموح/].map(
      (message, index) => ({
        line: 5 + index,
        message: expect.stringMatching(message),
      }),
    ),
  );
  expect(await accountsOf('sara@example.com')).toEqual([]);
});

it('a name keeps its joiners and loses its direction marks', async () => {
  const { rows } = await preview(csv([HEADER, SARA.with(1, '\u200fحسن\u200cزاده')]));

  expect(rows).toMatchObject([{ lastName: 'حسن\u200cزاده' }]);
});

it.each([
  ['سوكارتي', 'سوكارتي', ''],
  ['عبد الله', 'عبد الله', ''],
  ['أبو بكر بن أحمد', 'أبو بكر', 'بن أحمد'],
  ['أبو عبد الرحمن المثال', 'أبو عبد الرحمن', 'المثال'],
  ['نورة بنت فهد آل سعود', 'نورة', 'بنت فهد آل سعود'],
  ['محمد عبد الله', 'محمد', 'عبد الله'],
  ['زين العابدين المثال', 'زين العابدين', 'المثال'],
  ['د. هند المثال', 'د. هند', 'المثال'],
  ['Abdul Rahman Khan', 'Abdul Rahman', 'Khan'],
  ['Smith, Mary Ann', 'Mary Ann', 'Smith'],
  ['Priya K', 'Priya K', ''],
  ['علي -', 'علي', ''],
])('the full name %s is «%s» and «%s»', async (name, firstName, lastName) => {
  expect((await preview(`الاسم;البريد\n${name};a@example.com`)).rows).toMatchObject([{ firstName, lastName }]);
});

it('one name may stand in either column, beside nothing or a dash', async () => {
  const files = [
    csv([HEADER, SARA.with(1, '')]),
    csv([HEADER, SARA.with(1, '-')]),
    csv([HEADER, SARA.with(0, '').with(1, 'سارة')]),
    'First name,Email\nسارة,a@b.example',
  ];

  for (const file of files) expect((await preview(file)).rows).toMatchObject([{ firstName: 'سارة', lastName: '' }]);
});

it('someone with one name can be edited, edit themselves and graduate, while others keep their last name', async () => {
  const course = await listedCourse(admin, teacher, { lessonCount: 1 });
  const email = 'one@name.example';
  await send(`الاسم,البريد\nسوكارتي,${email}`, `courseId=${course.id}`).expect(200);
  await choosePassword(await tokenMailedTo(site, email, 'reset-password')).expect(204);
  const student = site.visitor();
  const { body: user } = await student.post('/api/auth/login', { username: email, password: PASSWORD }).expect(200);
  const form = { firstName: 'سوكارتي', lastName: '', email };

  await admin.put(`/api/admin/users/${user.id}`, { ...form, phone: '0501234567' }).expect(200);
  await student.put('/api/user/profile', form).expect(200);
  await student.post(`/api/lessons/${course.lessons[0].id}/complete`);
  expect(await student.read('/api/user/certificates')).toMatchObject([{ holderName: 'سوكارتي' }]);
  const { body: exported } = await download(admin, '/api/admin/users/export?q=one@name').expect(200);
  expect((await preview(exported)).rows).toMatchObject([form]);

  await student.put('/api/user/profile', { lastName: 'المثال' }).expect(200);
  await student.put('/api/user/profile', form).expect(400);
  await admin.put(`/api/admin/users/${user.id}`, form).expect(400);
});

it('each filled column that was not read is named', async () => {
  const file = csv([
    [...HEADER, 'الشعبة', 'فارغ', 'البريد'],
    [...SARA, 'أ', '', 'b@example.com', 'زائد'],
  ]);

  expect(await preview(file)).toMatchObject({
    rows: [READ[0]],
    problems: [],
    warnings: [/5.*الشعبة/, /7.*البريد/, /8.*ليس له عنوان/].map((text) => ({
      line: 1,
      message: expect.stringMatching(text),
    })),
  });
});

it.each([
  ['an error', (rows) => xlsx({ أ: rows }), { error: '#N/A' }],
  ['a formula with no result', (rows) => xlsx({ أ: rows }), { formula: 'Z1' }],
  ['an error in CSV', csv, '#N/A'],
])('%s in any column leaves its row out', async (_, write, cell) => {
  const { rows, problems } = await preview(
    await write([HEADER, ...HEADER.map((_, column) => SARA.with(column, cell))]),
  );

  expect(rows).toEqual([]);
  expect(problems).toEqual(
    HEADER.map((heading, index) => ({ line: index + 2, message: expect.stringMatching(`${heading}.*صيغة`) })),
  );
});

it('one cause over hundreds of rows is one message, which names the rows', async () => {
  const rows = Array.from({ length: 300 }, (_, index) => ['هند', 'المثال', `s${index}@example.com`, 100 + index]);
  const { problems } = await preview(csv([HEADER, ...rows, SARA.with(2, 'sara@')]));

  expect(problems).toMatchObject([{ line: 2, message: expect.stringMatching(/الجوال.*299: 3-301/) }, { line: 302 }]);
  expect(problems[0].lines).toHaveLength(300);
});

it('every sheet is read, and one that has no header is named', async () => {
  const { rows, problems } = await preview(await xlsx({ أ: [HEADER, SARA], ب: [HEADER, ABDULLAH], ناقصة: [[], SARA] }));

  expect(rows).toEqual(READ);
  expect(problems).toEqual([{ line: 2, message: expect.stringMatching(/ناقصة.*لم تُقرأ/) }]);
});

it.each([
  ['has no address column', () => csv([HEADER.slice(0, 2), SARA.slice(0, 2)]), 'NO_STUDENT_HEADER'],
  ['has only a header', () => csv([HEADER]), 'NO_STUDENTS'],
  ['has 50,001 rows', () => csv([HEADER, ...Array(50_001).fill(SARA)]), 'TOO_MANY_STUDENTS'],
  ['has a million lines', () => 'a,b\n'.repeat(1_000_000), 'TOO_MANY_STUDENTS'],
  [
    'unpacks too large',
    () => zipSync({ 'xl/worksheets/sheet1.xml': new Uint8Array(41 * 2 ** 20) }, { level: 1 }),
    'SPREADSHEET_TOO_LARGE',
  ],
])('a file that %s is refused', async (_, make, code) => {
  expect(await refusal(send(make()))).toEqual([400, code]);
});

it('an invited student has no password until they choose one, and then finds the course', async () => {
  const course = await listedCourse(admin, teacher, { lessonCount: 1 });
  const email = 'noura@invited.example';
  await send(listOf(email), `courseId=${course.id}`).expect(200);
  expect(await accountsOf(email)).toMatchObject([{ username: 'noura', role: 'student', status: 'invited' }]);
  expect(await refusal(signIn(email))).toEqual([401, 'WRONG_CREDENTIALS']);

  const token = await tokenMailedTo(site, email, 'reset-password');
  await choosePassword(token).expect(204);
  await choosePassword(token).expect(400);
  const student = site.visitor();
  await student.post('/api/auth/login', { username: email, password: PASSWORD }).expect(200);

  expect(await owns(student, course)).toBe(true);
  expect(await accountsOf(email)).toMatchObject([{ status: 'active' }]);
  expect(await mailTo(site, email)).toMatchObject([{ subject: 'حسابك جاهز' }]);
});

it('a second run adds nobody, mails nobody again, and enrols an existing account without changing it', async () => {
  const course = await listedCourse(admin, teacher, { lessonCount: 1 });
  const member = await signedIn(site, 'student', { email: 'a@twice.example' });
  const file = listOf('a@twice.example', 'b@twice.example', teacher.user.email);
  const run = async () => (await send(file, `courseId=${course.id}`).expect(200)).body.rows.map(({ isNew }) => isNew);

  expect([await run(), await run()]).toEqual([
    [false, true, false],
    [false, false, false],
  ]);
  await backgroundDone();
  expect(await accountsOf('twice.example')).toMatchObject([{ firstName: 'سارة' }, { firstName: 'نورة' }]);
  expect(await mailTo(site, 'a@twice.example')).toMatchObject([{ subject: 'أُضيفت دورة إلى حسابك' }]);
  expect(await mailTo(site, 'b@twice.example')).toHaveLength(1);
  expect(await owns(member, course)).toBe(true);
  expect((await admin.read(`/api/admin/courses/${course.id}`)).enrollmentCount).toBe(2);
});

it('invitations can wait for a later run, last 14 days, and can be sent again', async () => {
  const email = 'later@example.com';
  await send(listOf(email), 'invite=false').expect(200);
  await backgroundDone();
  expect(await mailTo(site, email)).toEqual([]);
  await send(listOf(email)).expect(200);
  const token = await tokenMailedTo(site, email, 'reset-password');

  site.setTime(hoursAfter(new Date(), 14 * 24));
  await choosePassword(token).expect(400);
  jest.restoreAllMocks();
  await admin.post(`/api/admin/users/${(await accountsOf(email))[0].id}/reset-link`).expect(204);
  await choosePassword(await tokenMailedTo(site, email, 'reset-password', 2)).expect(204);
  await choosePassword(token).expect(400);
});

it('correcting an address sends its invitation again, unless that was being held back', async () => {
  await send(listOf('held@exampel.com'), 'invite=false').expect(200);
  await send(listOf('typo@exampel.com')).expect(200);
  const astray = await tokenMailedTo(site, 'typo@exampel.com', 'reset-password');
  for (const { id, email } of await accountsOf('exampel.com'))
    await admin.put(`/api/admin/users/${id}`, { email: email.replace('exampel', 'example') }).expect(200);

  expect(await mailTo(site, 'held@example.com')).toEqual([]);
  await choosePassword(astray).expect(400);
  await choosePassword(await tokenMailedTo(site, 'typo@example.com', 'reset-password')).expect(204);
});

it('importing again invites someone whose invitation failed', async () => {
  const email = 'bounced@example.com';
  await send(listOf(email)).expect(200);
  await tokenMailedTo(site, email, 'reset-password');
  await site.rows(`UPDATE emails SET status = 'failed' WHERE recipient = $1`, [email]);
  await send(listOf(email)).expect(200);

  await tokenMailedTo(site, email, 'reset-password', 2);
});

it('a course that cannot be given refuses the whole import', async () => {
  const { id } = await draftCourse(teacher, { lessonCount: 0 });

  expect(await refusal(send(listOf('draft@example.com'), `courseId=${id}`))).toEqual([409, 'COURSE_NOT_GRANTABLE']);
  expect(await accountsOf('draft@example.com')).toEqual([]);
});

it('thousands whose addresses begin alike each get a username, and their export imports as it is', async () => {
  const emails = Array.from({ length: 2100 }, (_, index) => `info@school${index}.example`);
  await send(listOf(...emails), 'invite=false').expect(200);
  const { body: exported } = await download(admin, '/api/admin/users/export?q=info@school').expect(200);
  const { rows, problems } = await preview(exported);

  expect(problems).toEqual([]);
  expect(
    rows
      .filter(({ isNew }) => !isNew)
      .map(({ email }) => email)
      .sort(),
  ).toEqual(emails.sort());
});

itOnPostgres('two runs at once make each account once', async () => {
  const emails = Array.from({ length: 200 }, (_, index) => `s${index}@race.example`);
  const replies = await atOnce(2, (run) =>
    send(listOf(...(run ? emails : emails.toReversed())), 'invite=false').expect(200),
  );

  expect(replies.flatMap(({ body }) => body.rows).filter(({ isNew }) => isNew)).toHaveLength(200);
});
