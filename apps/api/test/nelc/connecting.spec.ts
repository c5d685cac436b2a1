import { faultsOfJourney, gapsInJourney } from '@mirqat/stand-ins';
import { checkNelc } from '../../src/commands/doctor/nelc-check';
import { Config } from '../../src/platform';
import { buyerOf, listedCourse, refusal, signedIn } from '../support/fixtures';
import { addQuiz, sit } from '../support/exams/quizzes';
import { complete, DETAILS, giveNumber, newNumber, review, useReportingSite } from './reporting';

const reporting = useReportingSite();
const { site, nelc, work, roundAfter, restartWith, learnerOf, eventsOf } = reporting;
let admin, teacher, course;

const rehearse = (nationalId) => admin.post('/api/admin/nelc/rehearsal', { nationalId, ...DETAILS });

beforeAll(async () => {
  [admin, teacher] = [await signedIn(site, 'admin'), await signedIn(site, 'teacher')];
  expect(await refusal(rehearse(newNumber()))).toEqual([409, 'NELC_NO_COURSE']);
  course = await listedCourse(admin, teacher, { lessonCount: 2 });
});

describe('the variables', () => {
  const configWith = (changes) => {
    const { sessionSecret: SESSION_SECRET, proxySecret: PROXY_SECRET } = site.config;
    return new Config({ SESSION_SECRET, PROXY_SECRET, ...reporting.variables, ...changes });
  };

  it.each(['NELC_LRS_URL', 'NELC_SECRET', 'NELC_PLATFORM', 'NELC_NAME_AR', 'NELC_NAME_EN'])('need %s', (name) => {
    expect(() => configWith({ [name]: '' })).toThrow(`${name} is required when NELC_KEY is set`);
  });

  it.each([
    ['https://lrs.example/staging-lrs/xapi/', 'https://lrs.example/staging-lrs/xapi', true],
    ['https://lrs.example/lrs-license-stg/xapi/statements', 'https://lrs.example/lrs-license-stg/xapi', true],
    ['https://lrs.example/lrs-nelc/xapi?staging', 'https://lrs.example/lrs-nelc/xapi', false],
  ])('read the address %s', (NELC_LRS_URL, url, isStaging) => {
    expect(configWith({ NELC_LRS_URL }).nelc).toMatchObject({ url, isStaging });
  });

  it('send no number in the clear, and no demo to production', () => {
    expect(() => configWith({ NELC_LRS_URL: 'http://lrs.example/xapi' })).toThrow('must begin with https');
    expect(() => configWith({ NELC_LRS_URL: 'lrs' })).toThrow('NELC_LRS_URL must be');
    expect(() => configWith({ NELC_LRS_URL: nelc.urlOf('production'), DEMO: 'true' })).toThrow('DEMO=false');
  });
});

it('with no key collects and sends nothing; with one, an earlier student’s journey is whole', async () => {
  await restartWith({ NELC_KEY: '' });
  const student = await buyerOf(site, course);
  await sit(student, await addQuiz(teacher, course), [1, 1]);
  for (const lesson of course.lessons) await complete(student, lesson);
  await review(student, course, { rating: 5, comment: 'نافعة' });
  const identity = { nationalId: newNumber(), ...DETAILS };
  expect(await refusal(student.put('/api/user/national-id', identity))).toEqual([409, 'NELC_OFF']);
  expect(await student.read('/api/settings/public')).toMatchObject({ reportsToNelc: false });
  expect(await checkNelc(site.config)).toMatchObject({ state: 'off' });
  expect(await site.rows(`SELECT name FROM pgboss.job WHERE name LIKE '%nelc%'`)).toEqual([]);
  await roundAfter(0);
  for (const table of ['national_ids', 'nelc_stores', 'nelc_journeys'])
    expect(await site.rows(`SELECT FROM ${table}`)).toEqual([]);
  expect(nelc.calls).toEqual([]);

  await restartWith({});
  expect(await admin.read('/api/admin/nelc')).toMatchObject({ isStaging: true, learnersWithoutNumber: 1 });
  await giveNumber(student);
  expect(await eventsOf(student)).toEqual([
    ...['registered', 'initialized', 'attempted', 'completed lesson', 'progressed', 'completed lesson'],
    ...['completed module', 'progressed', 'completed course', 'earned', 'rated'],
  ]);
});

it.each([
  [11, false],
  [2, true],
])('catches up on what was learnt in %i minutes without the key', async (minutes, hadWorker) => {
  const student = await learnerOf(course);
  await roundAfter(0);
  await restartWith({ NELC_KEY: '' });
  await complete(student, course.lessons[0]);
  if (hadWorker) await roundAfter(1);
  await restartWith({});
  await roundAfter(minutes);

  expect(await eventsOf(student)).toEqual(['registered', 'initialized', 'completed lesson', 'progressed']);
});

describe('the staging journey', () => {
  it('passes the checklist each time it is run, with a certificate that anyone can open', async () => {
    const number = newNumber();
    await rehearse(number).expect(200);
    const { body } = await rehearse(number).expect(200);

    const journeys = nelc.journeysOf(number);
    expect(journeys.flatMap((journey) => [faultsOfJourney(journey), gapsInJourney(journey)])).toEqual([[], [], [], []]);
    expect(body.steps.map(({ id, state }) => [id, state])).toEqual(journeys[1].map(({ id }) => [id, 'sent']));
    expect(Object.values(journeys[1].at(-1).context.extensions)).toContain(body.certificateUrl);
    const { pathname } = new URL(body.certificateUrl);
    await site.visitor().get(pathname).expect(200).expect('content-type', 'application/pdf');
    await site.visitor().get(pathname.replace('nelc/specimens', 'certificates')).expect(404);
    await site
      .visitor()
      .get(`/api/nelc/specimens/${'A'.repeat(20)}`)
      .expect(404);
  });

  it('lets a second pass between registering and starting, by the store’s clock too', async () => {
    const arrivals = [];
    nelc.objection = () => (arrivals.push(performance.now()) > 1 ? 'That is enough' : null);
    await rehearse(newNumber()).expect(200);

    expect(arrivals[1] - arrivals[0]).toBeGreaterThanOrEqual(1000);
  });

  it('stops at a refusal, and shows its words', async () => {
    nelc.objection = ({ verb }) => (verb.id.endsWith('watched') ? 'The video is too short' : null);
    const { steps } = (await rehearse(newNumber()).expect(200)).body;

    expect(steps.slice(0, 4).map(({ state }) => state)).toEqual(['sent', 'sent', 'refused', 'behind_refused']);
    expect(steps[2].answer).toContain('The video is too short');
  });

  it('never reaches production, which gets every real journey from its beginning', async () => {
    const [student, invented] = [await learnerOf(course), { number: newNumber() }];
    await work();
    nelc.outage = 503;
    await rehearse(invented.number).expect(200);
    nelc.outage = null;
    await restartWith({ NELC_LRS_URL: nelc.urlOf('production') });
    expect(await refusal(rehearse(invented.number))).toEqual([409, 'NELC_NOT_STAGING']);
    expect(await checkNelc(site.config)).toMatchObject({ state: 'ok' });
    await roundAfter(0);

    expect([await eventsOf(student, 'production'), await eventsOf(invented, 'production')]).toEqual([
      ['registered'],
      [],
    ]);
  });
});
