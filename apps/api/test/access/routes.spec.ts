import { APP_SECRET_HEADER } from '@mirqat/domain';
import { AUDIENCE } from '../../src/platform';
import { draftCourse, newPerson, refusal, signedIn } from '../support/fixtures';
import { Seat } from '../support/rooms';
import { gatewaysOf, routesOf, withIds } from '../support/routes';
import { useSite } from '../support/site';
import { ROUTES, SOCKETS } from './route-table';

const site = useSite({ STOREFRONT_URL: 'https://academy.example', TEACHER_URL: 'https://teach.academy.example' });
const UNUSED_ID = '999999';
let student, teacher, admin;

beforeAll(async () => {
  student = await signedIn(site, 'student');
  teacher = await signedIn(site, 'teacher');
  admin = await signedIn(site, 'admin');
});

function call(visitor, route) {
  const [method, path] = route.split(' ');
  return visitor.request(method, withIds(path, UNUSED_ID));
}

describe('the list of routes', () => {
  it('matches the committed table, audience for audience', () => {
    const declared = routesOf(site).map(({ name, audience }) => `${name} ${audience}`);
    const committed = ROUTES.map(({ name, audience }) => `${name} ${audience}`);

    expect(declared.sort()).toEqual(committed.sort());
  });

  it('has every socket too, with its audience', () => {
    expect(gatewaysOf(site).map(({ path, audience }) => ({ path, audience }))).toEqual(SOCKETS);
  });

  it('keeps everything under /api/admin for admins, and nothing else', () => {
    const strays = routesOf(site).filter(
      ({ path, audience }) => path.startsWith('/api/admin') !== (audience === 'admin'),
    );

    expect(strays).toEqual([]);
  });

  it('gives each operation its own id', () => {
    const operations = routesOf(site).map(({ operation }) => operation);

    expect(operations.filter((operation, index) => operations.indexOf(operation) !== index)).toEqual([]);
  });

  it('is what the OpenAPI document describes', async () => {
    const { paths } = await site.visitor().read('/api/openapi.json');
    const documented = Object.entries(paths).flatMap(([path, operations]) =>
      Object.entries(operations).map(
        ([method, { operationId, 'x-access': audience }]) =>
          `${method.toUpperCase()} ${path.replace(/\{(\w+)\}/g, ':$1')} ${audience} ${operationId}`,
      ),
    );

    const declared = routesOf(site).map(({ name, audience, operation }) => `${name} ${audience} ${operation}`);
    expect(documented.sort()).toEqual(declared.sort());
  });

  it('can be browsed at /api/docs, whose scripts are served too', async () => {
    const { text } = await site.visitor().get('/api/docs').expect(200).expect('content-type', /html/);
    const scripts = [...text.matchAll(/<script src=['"]([^'"]+)/g)].map(([, source]) => source);

    expect(scripts).not.toEqual([]);
    for (const source of scripts)
      await site
        .visitor()
        .get(new URL(source, `${site.url}/api/docs`).pathname)
        .expect(200);
  });
});

it('a route that declares no audience is refused to everyone', async () => {
  const { handler, audience } = routesOf(site).find(({ name }) => name === 'GET /api/health');
  Reflect.deleteMetadata(AUDIENCE, handler);
  try {
    for (const visitor of [site.visitor(), student, teacher, admin])
      expect(await refusal(visitor.get('/api/health'))).toEqual([403, 'FORBIDDEN']);
  } finally {
    Reflect.defineMetadata(AUDIENCE, audience, handler);
  }
});

it('a gateway that declares no audience is refused to everyone', async () => {
  for (const { path, handler, audience } of gatewaysOf(site)) {
    Reflect.deleteMetadata(AUDIENCE, handler);
    try {
      for (const visitor of [site.visitor(), student, teacher, admin])
        expect(await new Seat(visitor, `${path}/${UNUSED_ID}`).closed).toContain('403');
    } finally {
      Reflect.defineMetadata(AUDIENCE, audience, handler);
    }
  }
});

it.each(ROUTES.filter(({ audience }) => audience === 'admin'))(
  '$name looks like an unknown address outside the console, even to an admin',
  async ({ name }) => {
    const { body: unknown } = await site.visitor().get('/api/nothing-here').expect(404);

    for (const visitor of [site.visitor(), admin.through('storefront'), admin.through('teacher')])
      await call(visitor, name).expect(404, unknown);
    for (const secret of ['', 'wrong', site.config.proxySecret.slice(1)])
      await call(admin, name).set(APP_SECRET_HEADER, secret).expect(404, unknown);
  },
);

it('the console gives an admin no teacher’s route', async () => {
  for (const { name } of ROUTES.filter(({ audience }) => audience === 'teacher'))
    expect(await refusal(call(admin, name))).toEqual([403, 'TEACHERS_ONLY']);
});

it.each([
  '/API/ADMIN/USERS',
  '/api/Admin/users/',
  '/api//admin/users',
  '//api/admin/users',
  '/api/%61dmin/users',
  '/api/admin%2Fusers',
  '/api/courses/..%2Fadmin%2Fusers',
  '/api/admin/users;x',
  '/api/admin/users?app=admin',
])('the spelling %s does not reach the console’s routes from the storefront', async (path) => {
  for (const method of ['GET', 'HEAD', 'OPTIONS', 'POST'])
    await admin.through('storefront').request(method, path).expect(404);
});

it('an admin reads a draft’s page, lessons and video only through the console', async () => {
  const course = await draftCourse(teacher, { lessonCount: 1, withVideo: true });
  const lesson = `/api/lessons/${course.lessons[0].id}`;

  for (const path of [`/api/courses/${course.id}`, `/api/courses/${course.id}/lessons`, lesson, `${lesson}/video`]) {
    await admin.get(path).expect(200);
    await admin.through('storefront').get(path).expect(404);
    await admin.through('teacher').get(path).expect(404);
    await admin.get(path).set(APP_SECRET_HEADER, 'wrong').expect(404);
  }
});

describe('Origin', () => {
  it('refuses every write that comes from another site', async () => {
    for (const { name } of routesOf(site).filter(({ method }) => method !== 'GET'))
      expect(await refusal(call(admin, name).set('origin', 'https://other.example'))).toEqual([403, 'FOREIGN_ORIGIN']);
  });

  it.each(['null', 'https://academy.example.other.example', 'https://teach.academy.example', 'http://academy.example'])(
    '%s is foreign to the storefront, and nothing is saved',
    async (origin) => {
      const person = newPerson();
      await site.visitor().post('/api/auth/register', person).set('origin', origin).expect(403);

      expect(await admin.read(`/api/admin/users?q=${person.username}`)).toEqual([]);
    },
  );

  it('accepts the app’s configured address, and the address that the browser used', async () => {
    for (const origin of ['https://academy.example', site.url])
      await site.visitor().post('/api/auth/register', newPerson()).set('origin', origin).expect(201);
  });

  it('lets another site send a read but not see its answer', async () => {
    const { headers } = await student.get('/api/auth/user').set('origin', 'https://other.example').expect(200);

    expect(headers).not.toHaveProperty('access-control-allow-origin');
  });
});
