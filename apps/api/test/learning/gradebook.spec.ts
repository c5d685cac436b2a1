import { Workbook } from 'exceljs';
import { EntitlementsService } from '../../src/modules/access';
import { runningIntake, studentOf } from '../support/intakes/cohorts';
import { addQuiz, CHOICE, ESSAY, sit } from '../support/exams/quizzes';
import { download } from '../support/files';
import { atOnce, hoursAfter, idsOf, listedCourse, refusal, signedIn } from '../support/fixtures';
import { titlesInInbox } from '../support/money';
import { scheduleClass } from '../support/rooms';
import { useSite } from '../support/site';

const site = useSite();
let teacher, course, path, first, second, amal, badr, lapsed, refunded, best, essay, columns;

beforeAll(async () => {
  teacher = await signedIn(site, 'teacher');
  course = await listedCourse(await signedIn(site, 'admin'), teacher, { lessonCount: 1 });
  path = `/api/teacher/courses/${course.id}/gradebook`;
  const exam = await addQuiz(teacher, course, [CHOICE], { title: '=1+1', isRequired: true });
  const written = await addQuiz(teacher, course, [ESSAY]);
  [first, second] = [await runningIntake(site, course, 'الأولى'), await runningIntake(site, course, 'الثانية')];
  badr = await studentOf(site, course, { firstName: 'بدر', intake: second });
  amal = await studentOf(site, course, { firstName: 'أمل', intake: first });
  lapsed = await studentOf(site, course, { firstName: 'تركي', endsAt: hoursAfter(new Date(), 1) });
  refunded = await studentOf(site, course);
  await site.get(EntitlementsService).revoke(refunded.user.id, course.id, { source: 'gift' });
  const session = await scheduleClass(teacher, course, { intakeId: first.id });
  await teacher.put(`/api/teacher/live-sessions/${session.id}/register`, { isPresent: true }).expect(204);
  for (const student of [amal, badr, lapsed]) await student.post(`/api/lessons/${course.lessons[0].id}/complete`);
  await sit(amal, exam, [0]);
  best = await sit(amal, exam, [1]);
  await sit(badr, exam, [0]);
  essay = await sit(badr, written, ['مقال']);
  ({ columns } = await teacher.read(path));
});

const statesOf = ({ grades }) => grades.map(({ state }) => state);

it('shows every student against every item, and keeps those whose term has ended', async () => {
  site.setTime(hoursAfter(new Date(), 2));
  const { items, total } = await teacher.read(path);

  expect(columns.map(({ kind, intakeName }) => intakeName ?? kind)).toEqual(['lesson', 'quiz', 'quiz', 'الأولى']);
  expect([total, items.map(statesOf)]).toEqual([
    3,
    [
      ['done', 'done', 'new', 'done'],
      ['done', 'failed', 'waiting'],
      ['done', 'new', 'new'],
    ],
  ]);
  expect(items).toMatchObject([
    { id: amal.user.id, intakeName: 'الأولى', progress: 100, averageScore: 100, classesAttended: 1, classes: 1 },
    { id: badr.user.id, progress: 50, averageScore: 0, classes: 0, certificateCode: null, hasAccess: true },
    { id: lapsed.user.id, intakeName: null, progress: 50, averageScore: null, hasAccess: false },
  ]);
  expect(items[0].certificateCode).toBe((await amal.read('/api/user/certificates'))[0].code);
  expect([items[0].grades[1].workId, items[1].grades[2].workId]).toEqual([best.id, essay.id]);
});

it('pages, searches and filters', async () => {
  const read = (query) => teacher.read(`${path}?${encodeURI(query)}`);

  expect(await read('limit=2&page=2')).toMatchObject({ total: 3, items: [{ id: lapsed.user.id }] });
  expect(idsOf((await read('q=امل')).items)).toEqual([amal.user.id]);
  const ofSecond = await read(`intakeId=${second.id}`);
  expect([idsOf(ofSecond.items), ofSecond.columns.length]).toEqual([[badr.user.id], 3]);
  expect(await read('kind=live&limit=1')).toMatchObject({
    columns: [{ kind: 'live' }],
    items: [{ progress: 100, averageScore: 100, grades: [{ state: 'done' }] }],
  });
  expect((await teacher.read(`${path}/students/${badr.user.id}`)).columns).toHaveLength(3);
  await teacher.get(`${path}/students/${refunded.user.id}`).expect(404);
});

it('exports the same rows, with marks as numbers and titles as text', async () => {
  const file = async (query) => (await download(teacher, `${path}/export?${query}`).expect(200)).body;
  const [sheet] = (await new Workbook().xlsx.load(await file(`format=xlsx&kind=quiz&intakeId=${first.id}`))).worksheets;
  const lines = String(await file('format=csv'))
    .trim()
    .split('\r\n');

  expect(sheet.rowCount).toBe(2);
  expect(sheet.getRow(1).values.slice(10, 12)).toEqual(['=1+1', '=1+1 · الدرجة ٪']);
  expect(sheet.getRow(2).values.slice(2, 9)).toEqual([amal.user.email, 'الأولى', 'سارية', 100, 100, 1, 1]);
  expect(sheet.getRow(2).values.slice(10, 13)).toEqual(['مكتمل', 100, 'لم يبدأ']);
  expect(lines).toHaveLength(4);
  expect(lines[0]).toContain(",'=1+1,");
});

it('excuses a student once however often it is asked, and undoes it without taking the certificate', async () => {
  const exemption = (student, column) => `${path}/students/${student.user.id}/exemptions/${column.id}`;
  const row = () => teacher.read(`${path}/students/${badr.user.id}`);

  await atOnce(2, () => teacher.put(exemption(badr, columns[1])).expect(204));
  const excused = await row();
  expect(excused).toMatchObject({ progress: 100, averageScore: null, certificateCode: expect.any(String) });
  expect(statesOf(excused)[1]).toBe('excused');
  await atOnce(2, () => teacher.delete(exemption(badr, columns[1])).expect(204));
  expect(await row()).toMatchObject({ progress: 50, certificateCode: excused.certificateCode });

  const trail = await site.rows(
    `SELECT action FROM audit_entries WHERE actor_id = $1 AND subject_type = 'user' ORDER BY id`,
    [teacher.user.id],
  );
  expect(trail).toEqual([{ action: 'user.excused' }, { action: 'user.exemption_undone' }]);
  expect((await titlesInInbox(badr)).filter((title) => title.includes('=1+1') && title.includes('عف'))).toHaveLength(2);
  expect(await refusal(teacher.put(exemption(badr, columns[3])))).toEqual([404, 'ITEM_NOT_FOUND']);
  expect(await refusal(teacher.put(exemption(refunded, columns[1])))).toEqual([404, 'NOT_IN_GRADEBOOK']);
});
