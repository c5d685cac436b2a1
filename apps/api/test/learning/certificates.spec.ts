import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { ClockService, PdfService } from '../../src/platform';
import { download } from '../support/files';
import {
  addLesson,
  atOnce,
  buyerOf,
  hoursAfter,
  listedCourse,
  PASSWORD,
  purchase,
  refusal,
  sampleFile,
  signedIn,
  statusesOf,
} from '../support/fixtures';
import { heicOf } from '../support/heic';
import { refund } from '../support/money';
import { itOnPostgres, useSite } from '../support/site';

const site = useSite({ STOREFRONT_URL: 'https://academy.example' });
let admin, teacher;

beforeAll(async () => {
  [admin, teacher] = [await signedIn(site, 'admin'), await signedIn(site, 'teacher', { firstName: 'خالد' })];
});

const finish = (student, lesson) => student.post(`/api/lessons/${lesson.id}/complete`).expect(200);
const held = (student) => student.read('/api/user/certificates');

/** What the PDF at this address was set from. */
async function sheetAt(address, visitor = site.visitor()) {
  const render = jest.spyOn(site.get(PdfService), 'render');
  const { body } = await download(visitor, address).expect(200);
  expect(body.toString('latin1')).toMatch(/\/Count 1\b/);
  return { ...render.mock.lastCall[1], pictureCount: body.toString('latin1').split(/\/Subtype ?\/Image/).length - 1 };
}

async function graduate(person = {}, titleAr = 'أساسيات Python 3') {
  return graduateOf(await listedCourse(admin, teacher, { lessonCount: 1, titleAr }), person);
}

async function graduateOf(course, person = {}, beforeFinishing) {
  const student = await signedIn(site, 'student', person);
  await purchase(student, course);
  await beforeFinishing?.(student);
  await finish(student, course.lessons[0]);
  const [certificate] = await held(student);
  return { course, student, certificate, path: `/api/certificates/${certificate.code}` };
}

it('is issued at 100% and not before, once, and stays when a lesson is added', async () => {
  const course = await listedCourse(admin, teacher, { lessonCount: 2 });
  const student = await buyerOf(site, course);
  await finish(student, course.lessons[0]);
  expect(await held(student)).toEqual([]);

  await finish(student, course.lessons[1]);
  const earned = await held(student);
  expect(earned).toMatchObject([{ courseId: course.id }]);
  expect((await student.read('/api/user/notifications'))[0].title).toContain('شهادتك جاهزة');

  const added = await addLesson(teacher, course);
  expect(await held(student)).toEqual(earned);
  await finish(student, added);
  expect(await held(student)).toEqual(earned);
});

it('is issued when the last unfinished lesson is deleted', async () => {
  const course = await listedCourse(admin, teacher, { lessonCount: 2 });
  const student = await buyerOf(site, course);
  await finish(student, course.lessons[0]);
  await teacher.delete(`/api/teacher/lessons/${course.lessons[1].id}`).expect(204);

  expect(await held(student)).toHaveLength(1);
});

it('is issued on purchase, not before, to someone who finished the course in its trial', async () => {
  const [course, student] = [await listedCourse(admin, teacher, { lessonCount: 1 }), await signedIn(site, 'student')];
  await student.post(`/api/courses/${course.id}/start-trial`);
  await finish(student, course.lessons[0]);
  expect(await held(student)).toEqual([]);

  await purchase(student, course);
  expect(await held(student)).toHaveLength(1);
});

itOnPostgres('is issued once when the last lessons are finished at the same moment', async () => {
  const course = await listedCourse(admin, teacher, { lessonCount: 3 });
  const student = await buyerOf(site, course);
  await atOnce(9, (index) => finish(student, course.lessons[index % 3]));

  expect(await held(student)).toHaveLength(1);
});

it('can be checked by anyone, by its code as printed, and keeps the name that it was issued to', async () => {
  const { student, certificate } = await graduate({ firstName: 'عبد الله' });
  await student.put('/api/user/profile', { firstName: 'شخص آخر' }).expect(200);
  const printed = certificate.code.toLowerCase().replace(/.{5}(?!$)/g, '$&-');

  expect(await site.visitor().read(`/api/certificates/${printed}`)).toEqual({
    code: certificate.code,
    holderName: 'عبد الله المثال',
    latinName: null,
    isNameConfirmed: false,
    nameReplacedAt: null,
    formerNames: [],
    hours: null,
    accreditation: null,
    intakeStartsOn: null,
    intakeEndsOn: null,
    revision: certificate.revision,
    courseId: certificate.courseId,
    course: { id: certificate.courseId, title: 'أساسيات Python 3', titleAr: 'أساسيات Python 3' },
    teacherName: 'خالد المثال',
    issuedAt: certificate.issuedAt,
    issuedOn: certificate.issuedOn,
    pdfUrl: `/api/certificates/${certificate.code}/pdf`,
  });
  for (const code of ['0'.repeat(20), '%00', '1']) await site.visitor().get(`/api/certificates/${code}`).expect(404);
});

it('stops a network that guesses codes, and counts none that exists', async () => {
  const { path } = await graduate();
  const from = (network, address) => site.visitor().get(address).set('x-forwarded-for', network);
  const guess = () => from('203.0.113.7', `/api/certificates/${'0'.repeat(20)}`);
  for (let tried = 0; tried < 59; tried++) await guess().expect(404);
  for (let tried = 0; tried < 3; tried++) await from('203.0.113.7', path).expect(200);
  await guess().expect(404);

  for (const address of [path, `${path}/pdf`]) await from('203.0.113.7', address).expect(429);
  await from('203.0.113.8', path).expect(200);
});

it('invites a review in its notification, unless there is one', async () => {
  const { course, student } = await graduate();
  const review = (reviewer) => reviewer.post(`/api/courses/${course.id}/reviews`, { rating: 5 }).expect(200);
  const { student: reviewer } = await graduateOf(course, {}, review);

  expect((await student.read('/api/user/notifications'))[0].body).toContain('تقييم');
  expect((await reviewer.read('/api/user/notifications'))[0].body).not.toContain('تقييم');
});

describe('confirming its name', () => {
  const confirm = ({ student, certificate }, names) =>
    student.post(`/api/user/certificates/${certificate.code}/confirm`, names);
  const correct = ({ student, certificate }, names) => student.put(`/api/user/certificates/${certificate.code}`, names);
  const names = { holderName: 'سارة بنت خالد المثال', latinName: 'Sara Almithal' };

  it('leaves no trace for a fuller name, happens once, and puts both names on both sheets', async () => {
    const earned = await graduate({ firstName: 'ساره' });
    expect((await confirm(earned, { ...names, latinName: 'سارة' }).expect(400)).body.fields).toHaveProperty(
      'latinName',
    );
    await atOnce(2, () => confirm(earned, names).expect(200));
    expect(await refusal(confirm(earned, { holderName: 'هند المثال' }))).toEqual([409, 'NAME_ALREADY_CONFIRMED']);

    const shown = await site.visitor().read(earned.path);
    expect(shown).toMatchObject({ ...names, isNameConfirmed: true, nameReplacedAt: null, formerNames: [] });
    const [arabic, english] = [await sheetAt(`${earned.path}/pdf`), await sheetAt(`${earned.path}/pdf?language=en`)];
    expect(arabic).toMatchObject({ holder: names.holderName, otherName: names.latinName, correction: null });
    expect(english).toMatchObject({ holder: names.latinName, otherName: names.holderName, language: 'en' });
  });

  it('says on the page and the sheet that an unrelated name replaced the first, which it does not show', async () => {
    const earned = await graduate({ firstName: 'ساره' });
    await confirm(earned, { holderName: 'فهد العتيبي' }).expect(200);

    const shown = await site.visitor().read(earned.path);
    expect(shown).toMatchObject({ nameReplacedAt: expect.any(String), formerNames: [] });
    expect(JSON.stringify(shown)).not.toContain('ساره');
    expect((await sheetAt(`${earned.path}/pdf`)).correction).toContain('غُيِّر الاسم بعد الإصدار');
    expect((await earned.student.read('/api/user/export')).certificates).toMatchObject([
      { replaced_name: 'ساره المثال' },
    ]);
  });

  it('takes one of two names that are sent at once', async () => {
    const earned = await graduate();
    const answers = await atOnce(2, (index) => confirm(earned, { holderName: `الاسم ${index}` }));

    expect(statusesOf(answers)).toEqual([200, 409]);
  });

  it('lets a Latin name be added later for nothing, and counts a change to it as a correction', async () => {
    const earned = await graduate({ firstName: 'سارة' });
    await confirm(earned, { holderName: names.holderName }).expect(200);
    expect((await correct(earned, names).expect(200)).body.formerNames).toEqual([]);

    const { body } = await correct(earned, { ...names, latinName: null }).expect(200);
    expect(body.formerNames).toMatchObject([{ name: 'سارة بنت خالد المثال / Sara Almithal' }]);
  });
});

describe('the academy’s design', () => {
  const DESIGN = '/api/admin/certificate-design';
  const ACADEMY = { accreditationNumber: '224-17', accreditorAr: 'المؤسسة العامة', accreditor: 'TVTC' };
  const DIRECTOR = { nameAr: 'نورة السالم', name: 'Noura Alsalem', titleAr: 'المديرة', title: null };
  const cover = readFileSync(sampleFile('cover.png'));
  const upload = (bytes) => admin.post(`${DESIGN}/signature-pictures`).attach('file', bytes, 'توقيع.png');
  const signatureOf = async (bytes) => (await upload(bytes).expect(201)).body.id;
  const accredit = (course, body) => admin.put(`/api/admin/courses/${course.id}/accreditation`, body);
  const setHours = (course, body) => teacher.put(`/api/teacher/courses/${course.id}/certificate`, body);

  afterEach(async () => {
    const nothing = { signatories: [], accreditationNumber: null, accreditorAr: null, accreditor: null };
    await admin.put(DESIGN, nothing).expect(200);
    await admin.put('/api/admin/settings', { logoUrl: null }).expect(200);
  });

  it('is fixed on a certificate when it is issued, with the hours and the intake’s days', async () => {
    const course = await listedCourse(admin, teacher, { lessonCount: 1 });
    await admin
      .put(DESIGN, { ...ACADEMY, signatories: [{ ...DIRECTOR, signatureId: await signatureOf(cover) }] })
      .expect(200);
    await setHours(course, { hours: '٢٤' }).expect(200);
    const { path } = await graduateOf(course, {}, ({ user }) =>
      site.rows(
        `WITH intake AS (
           INSERT INTO intakes (course_id, name, starts_at, ends_at, enrollment_closes_at, created_at)
           VALUES ($1, 'الأولى', '2020-01-31T21:00Z', '2020-02-28T20:59Z', now(), now()) RETURNING id)
         INSERT INTO intake_members (user_id, course_id, intake_id, joined_at) SELECT $2, $1, id, now() FROM intake`,
        [course.id, user.id],
      ),
    );
    const [shown, sheet] = [await site.visitor().read(path), await sheetAt(`${path}/pdf?language=en`)];
    expect(shown).toMatchObject({
      hours: 24,
      accreditation: { number: '224-17', accreditorAr: 'المؤسسة العامة' },
      intakeStartsOn: '2020-02-01',
      intakeEndsOn: '2020-02-28',
    });
    expect(sheet.signatories).toEqual([{ name: 'Noura Alsalem', title: 'المديرة', signature: expect.any(String) }]);
    expect(sheet.facts).toContainEqual(['Training hours', '24']);
    expect(sheet.accreditation).toContainEqual(['Accredited by', 'TVTC']);

    const signatories = [
      { ...DIRECTOR, name: 'Another', signatureId: await signatureOf(await sharp(cover).flop().toBuffer()) },
    ];
    await admin.put(DESIGN, { accreditationNumber: '999', signatories }).expect(200);
    await setHours(course, { hours: 3 }).expect(200);
    await site.rows(`UPDATE intakes SET ends_at = now() WHERE course_id = $1`, [course.id]);
    await site.rows(`UPDATE signatures SET created_at = $1`, [hoursAfter(site.get(ClockService).now(), -48)]);
    await signatureOf(cover);

    expect(await site.visitor().read(path)).toEqual(shown);
    expect(await sheetAt(`${path}/pdf?language=en`)).toEqual(sheet);
  });

  it('gives a course the academy’s accreditation, its own or none, and only at an admin’s word', async () => {
    const course = await listedCourse(admin, teacher, { lessonCount: 1 });
    const numberOf = async (answer) => (await answer.expect(200)).body.accreditation?.number;
    await admin.put(DESIGN, ACADEMY).expect(200);

    expect(await numberOf(setHours(course, { hours: 5, accreditationNumber: '1', accreditationSource: 'none' }))).toBe(
      '224-17',
    );
    expect((await accredit(course, { accreditationNumber: 'C-1' }).expect(400)).body.fields).toHaveProperty(
      'accreditorAr',
    );
    expect(await numberOf(accredit(course, { accreditationNumber: 'C-1', accreditorAr: 'الهيئة' }))).toBe('C-1');
    expect((await graduateOf(course)).certificate).toMatchObject({ hours: 5, accreditation: { number: 'C-1' } });
    expect(await numberOf(accredit(course, { accreditationSource: 'none' }))).toBeUndefined();
    expect((await graduateOf(course)).certificate.accreditation).toBeNull();
  });

  it('gives a duplicate the course’s hours and not its number, and lets the duplicate be deleted', async () => {
    const course = await listedCourse(admin, teacher, { lessonCount: 1 });
    await admin.put(DESIGN, ACADEMY).expect(200);
    await setHours(course, { hours: 5 }).expect(200);
    await accredit(course, { accreditationNumber: 'C-1', accreditorAr: 'الهيئة' }).expect(200);
    const { body: copy } = await teacher.post(`/api/teacher/courses/${course.id}/duplicate`).expect(201);

    const path = `/api/teacher/courses/${copy.id}`;
    expect(await teacher.read(`${path}/certificate`)).toMatchObject({ hours: 5, accreditation: null });
    await teacher.delete(path).expect(204);
    await teacher.get(`${path}/certificate`).expect(404);
  });

  it('refuses a fourth signatory, a file that is no picture, and a picture that was swept away', async () => {
    await admin.put(DESIGN, { signatories: Array(4).fill(DIRECTOR) }).expect(400);
    expect(await refusal(upload(Buffer.from('<svg/>')))).toEqual([400, 'NOT_AN_IMAGE']);

    const signatureId = await signatureOf(cover);
    await site.rows(`UPDATE signatures SET created_at = $1`, [hoursAfter(site.get(ClockService).now(), -48)]);
    await signatureOf(cover);
    const saving = admin.put(DESIGN, { signatories: [{ ...DIRECTOR, signatureId }] });
    expect(await refusal(saving)).toEqual([400, 'SIGNATURE_GONE']);
  });

  it('prints a logo of every format that the settings take, on certificates issued before it too', async () => {
    const { path } = await graduate();
    expect((await sheetAt(`${path}/pdf`)).pictureCount).toBe(0);
    const small = sharp(cover).resize(64);
    const logos = ['png', 'jpeg', 'gif', 'webp', 'avif'].map((format) => small.clone().toFormat(format).toBuffer());

    for (const logo of [...(await Promise.all(logos)), heicOf({})]) {
      const { body } = await admin.post('/api/admin/media').attach('file', logo, 'logo').expect(201);
      await admin.put('/api/admin/settings', { logoUrl: body.url }).expect(200);
      expect((await sheetAt(`${path}/pdf`)).pictureCount).toBeGreaterThan(0);
    }
  });

  it('is previewed unsaved, and its specimen is marked and has nothing to verify', async () => {
    const preview = async (design) => (await admin.post(`${DESIGN}/preview`, design).expect(200)).body.svg;

    expect(await preview({ language: 'en', signatories: [DIRECTOR] })).not.toBe(await preview({ language: 'en' }));
    expect((await admin.read(DESIGN)).signatories).toEqual([]);
    expect(await sheetAt(`${DESIGN}/specimen`, admin)).toMatchObject({
      watermark: 'نموذج وليس شهادة',
      code: null,
      qr: null,
    });
  });
});

describe('correcting its name', () => {
  const correct = (caller, { code }, holderName) => caller.put(`/api/user/certificates/${code}`, { holderName });

  it('changes the page and the PDF, and leaves a record on both, in the audit log and in the export', async () => {
    const { student, certificate, path } = await graduate({ firstName: 'ساره' });
    await correct(student, certificate, ' سارة\n عبد الله  المثال').expect(200);

    expect(await site.visitor().read(path)).toEqual({
      ...certificate,
      holderName: 'سارة عبد الله المثال',
      isNameConfirmed: true,
      revision: expect.any(String),
      formerNames: [{ name: 'ساره المثال', correctedAt: expect.any(String) }],
    });
    const render = jest.spyOn(site.get(PdfService), 'render');
    const { body } = await download(site.visitor(), `${path}/pdf`).expect(200);
    expect(body.toString('latin1')).toMatch(/\/Count 1\b/);
    expect(render.mock.lastCall[1]).toMatchObject({
      holder: 'سارة عبد الله المثال',
      correction: expect.stringContaining('صُحِّح الاسم في'),
    });
    expect(
      await site.rows(
        `SELECT action, details FROM audit_entries WHERE actor_id = $1 AND subject_type = 'certificate'`,
        [student.user.id],
      ),
    ).toEqual([
      { action: 'certificate.name_corrected', details: { code: certificate.code, courseId: certificate.courseId } },
    ]);
    expect((await student.read('/api/user/export')).certificates).toMatchObject([
      { former_names: [{ name: 'ساره المثال' }] },
    ]);
  });

  it('is allowed three times, and sending the same name again uses none', async () => {
    const { student, certificate, path } = await graduate();
    await correct(student, certificate, ' ').expect(400);
    await atOnce(3, () => correct(student, certificate, 'الاسم الأول').expect(200));
    for (const name of ['الاسم الثاني', 'الاسم الثالث', 'الاسم الثالث'])
      await correct(student, certificate, name).expect(200);

    expect(await refusal(correct(student, certificate, 'الاسم الرابع'))).toEqual([409, 'NAME_CORRECTIONS_USED']);
    expect((await student.read(path)).formerNames).toHaveLength(3);
  });
});

it.each([
  ['an ordinary name', { firstName: 'عبد الله' }, 'أساسيات Python 3 (C++)'],
  ['Typst’s own markup', { firstName: '#panic("x") $', lastName: '*] \\ <a> @b' }, '#pagebreak() = `'],
  ['the longest of everything', { firstName: 'عبد '.repeat(12), lastName: 'W'.repeat(50) }, 'عنوان طويل '.repeat(18)],
])('is one PDF page, with its font and a link to its verification page, for %s', async (_, person, title) => {
  const { certificate, path } = await graduate(person, title);
  const render = jest.spyOn(site.get(PdfService), 'render');
  const { body } = await download(site.visitor(), `${path}/pdf`).expect(200).expect('content-type', 'application/pdf');
  const pdf = body.toString('latin1');

  expect(pdf).toMatch(/\/Count 1\b/);
  expect(pdf).toContain('IBMPlexSansArabic-Bold');
  expect(pdf).toContain(`(https://academy.example/certificates/${certificate.code})`);
  expect(render.mock.lastCall[1]).toMatchObject({ holder: certificate.holderName, course: title.trim() });
});

it('joins its Arabic letters, and sets the words of a name and a mixed title in reading order', async () => {
  const { path } = await graduate({ firstName: 'عبد الله' }, 'أساسيات Python 3 (C++)');
  const render = jest.spyOn(site.get(PdfService), 'render');
  await download(site.visitor(), `${path}/pdf`).expect(200);
  const [template, data] = render.mock.calls[0];

  /** Made into a link, a word leaves its place on the page in the PDF as plain text. */
  async function boxOf(word, changes = {}) {
    const marked = `#show "${word}": word => link("https://word.example", word)\n${template}`;
    const pdf = (await site.get(PdfService).render(marked, { ...data, ...changes })).toString('latin1');
    const link = pdf.split('endobj').find((object) => object.includes('word.example'));
    const [left, , right] = /\/Rect \[([^\]]+)\]/.exec(link)[1].split(' ').map(Number);
    return { left, width: right - left };
  }
  for (const leftToRight of [
    ['المثال', 'الله', 'عبد'],
    ['Python', '(C', '++)', 'أساسيات'],
  ]) {
    const lefts = [];
    for (const word of leftToRight) lefts.push((await boxOf(word)).left);
    expect(lefts).toEqual([...new Set(lefts)].sort((one, other) => one - other));
  }
  const apart = [...'المثال'].join('\u200c');
  expect((await boxOf('المثال')).width).toBeLessThan(0.9 * (await boxOf(apart, { holder: apart })).width);
});

it('is revoked for good by a refund, and buying again earns a new one', async () => {
  const [{ course, student, certificate, path }, other] = [await graduate(), await graduate()];
  await refund(admin, (await student.read('/api/user/orders'))[0]).expect(200);

  expect(await held(student)).toEqual([]);
  await site.visitor().get(other.path).expect(200);

  await purchase(student, course).expect(200);
  expect(await held(student)).toMatchObject([{ code: expect.not.stringMatching(certificate.code) }]);
  for (const address of [path, `${path}/pdf`])
    expect(await refusal(site.visitor().get(address))).toEqual([410, 'CERTIFICATE_REVOKED']);
});

it('keeps the signs of C++ beside their letter in any PDF', async () => {
  // A template can only answer by failing, so this one asserts on the text that `own` sets.
  const template = String.raw`#assert.eq(own(data.rows.at(0)).child.text, "لغة \u{2066}C++\u{2069}")`;

  await expect(site.get(PdfService).render(template, { rows: ['لغة C++'] })).resolves.toBeInstanceOf(Buffer);
});

it('no longer names someone who deleted their account', async () => {
  const { student, path } = await graduate();
  await student.post('/api/user/delete', { currentPassword: PASSWORD }).expect(204);

  await site.visitor().get(path).expect(404);
});
