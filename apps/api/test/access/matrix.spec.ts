import { useTrialGround } from '../support/trial-ground';
import { secretsOf } from '../support/world';
import { EVERYONE, ROUTES, STAFF_ROUTES } from './route-table';

const ground = useTrialGround();

/** Like 409, these say that the caller was let in, and that the request did not fit the record's state. */
const PAST_THE_DOOR = [
  'LINK_INVALID',
  'UNSUBSCRIBE_LINK_INVALID',
  'JOB_NOT_FOUND',
  'NELC_SPECIMEN_NOT_FOUND',
  'DOCUMENT_HAS_NO_XML',
];

/** Who may find each private text in any answer at all. An admin sees a message in the outbox of a site with no SMTP. */
const READERS = {
  lesson: ['buyer', 'owner', 'admin'],
  note: ['buyer'],
  message: ['buyer', 'owner', 'admin'],
  question: ['buyer', 'owner', 'admin'],
  essay: ['buyer', 'owner', 'admin'],
  work: ['buyer', 'owner', 'admin'],
  brief: ['buyer', 'owner', 'admin'],
  email: ['buyer', 'owner', 'admin'],
  iban: ['owner', 'admin'],
  passwordHash: [],
};

function verdictOf({ status, code }) {
  if (status < 400 || status === 409 || PAST_THE_DOOR.includes(code)) return 'let in';
  if (status === 401) return 'asked to sign in';
  if (['TEACHERS_ONLY', 'ADMINS_ONLY'].includes(code)) return code;
  return [403, 404].includes(status) ? 'refused' : `${status} ${code}`;
}

function expectedFor(person, { audience, may, name }) {
  if (may.includes(person)) return 'let in';
  // A gateway proves itself with a secret, and a private file looks missing even to a guest.
  if (name === 'POST /api/payments/webhook') return 'asked to sign in';
  if (name === 'GET /api/files/:code') return 'refused';
  if (['guest', 'suspended'].includes(person)) return 'asked to sign in';
  if (audience === 'admin') return 'ADMINS_ONLY';
  const isAdmitted = person === 'rival' || (person === 'admin' && audience === 'staff');
  return ['teacher', 'staff'].includes(audience) && !isAdmitted ? 'TEACHERS_ONLY' : 'refused';
}

function leaksTo(person, text = '') {
  return Object.entries(secretsOf(ground.records))
    .filter(([kind, secret]) => text.includes(secret) && !READERS[kind].includes(person))
    .map(([kind]) => kind);
}

it('every route of the API has a row', () => {
  expect([...ground.requests.keys()].sort()).toEqual(ROUTES.map(({ name }) => name).sort());
});

it.each(ROUTES)('$name lets in $may, and for the rest changes and shows nothing', async (route) => {
  const [found, expected] = [{}, {}];
  for (const person of EVERYONE) {
    const result = await ground.ask(person, ground.requests.get(route.name));
    const changed = result.status < 400 ? [] : result.changed;
    found[person] = { verdict: verdictOf(result), changed, leaks: leaksTo(person, result.answer.text) };
    expected[person] = { verdict: expectedFor(person, route), changed: [], leaks: [] };
  }
  expect(found).toEqual(expected);
});

it('of the routes about the owner’s course, a co-teacher and an assistant get only their part', async () => {
  const [found, expected] = [{}, {}];
  const aboutTheCourse = ROUTES.filter(({ name, may }) => name.includes('/teacher/') && !may.includes('rival'));
  for (const { name, may } of aboutTheCourse) {
    const isPersonal = !may.includes('admin');
    const isRead = name.startsWith('GET ');
    // The valid removal names the assistant, who may leave.
    const isLeaving = /^DELETE \S+\/staff/.test(name);
    const letIn = {
      coTeacher: !isPersonal && !STAFF_ROUTES.ownerOnly.test(name),
      assistant:
        !isPersonal &&
        (isRead ? !STAFF_ROUTES.buildersRead.test(name) : STAFF_ROUTES.assistantsWrite.test(name) || isLeaving),
    };
    for (const [person, isLetIn] of Object.entries(letIn)) {
      const result = await ground.ask(person, ground.requests.get(name));
      found[`${person} ${name}`] = [verdictOf(result), result.status < 400 ? [] : result.changed];
      expected[`${person} ${name}`] = [isLetIn || STAFF_ROUTES.everyMember.test(name) ? 'let in' : 'refused', []];
    }
  }
  expect(found).toEqual(expected);
});
