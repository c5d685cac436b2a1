import { PdfService } from '../../src/platform';
import { download } from '../support/files';
import { addLesson, atOnce, buyerOf, listedCourse, PASSWORD, purchase, refusal, signedIn } from '../support/fixtures';
import { refund } from '../support/money';
import { itOnPostgres, useSite } from '../support/site';

const site = useSite({ STOREFRONT_URL: 'https://academy.example' });
let admin, teacher;

beforeAll(async () => {
  [admin, teacher] = [await signedIn(site, 'admin'), await signedIn(site, 'teacher', { firstName: 'خالد' })];
});

const finish = (student, lesson) => student.post(`/api/lessons/${lesson.id}/complete`).expect(200);
const held = (student) => student.read('/api/user/certificates');

async function graduate(person = {}, titleAr = 'أساسيات Python 3') {
  const course = await listedCourse(admin, teacher, { lessonCount: 1, titleAr });
  const student = await signedIn(site, 'student', person);
  await purchase(student, course);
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
    formerNames: [],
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

describe('correcting its name', () => {
  const correct = (caller, { code }, holderName) => caller.put(`/api/user/certificates/${code}`, { holderName });

  it('changes the page and the PDF, and leaves a record on both, in the audit log and in the export', async () => {
    const { student, certificate, path } = await graduate({ firstName: 'ساره' });
    await correct(student, certificate, ' سارة\n عبد الله  المثال').expect(200);

    expect(await site.visitor().read(path)).toEqual({
      ...certificate,
      holderName: 'سارة عبد الله المثال',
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
