import fc from 'fast-check';
import { CatalogueService } from '../../src/modules/courses';
import { DatabaseService } from '../../src/platform';
import { draftCourse, idsOf, listedCourse, newPerson, refusal, signedIn } from '../support/fixtures';
import { routesOf, withIds } from '../support/routes';
import { useSite } from '../support/site';

const site = useSite();
let teacher, admin;

beforeAll(async () => {
  teacher = await signedIn(site, 'teacher');
  admin = await signedIn(site, 'admin');
});

const callerOf = ({ audience }) => (audience === 'admin' ? admin : audience === 'anyone' ? site.visitor() : teacher);
const postText = (text) => teacher.post('/api/teacher/courses').type('json').send(text);

describe('an error', () => {
  const signedOut = { statusCode: 401, error: 'Unauthorized', code: 'SIGN_IN_REQUIRED' };

  it('is in Arabic, even for a browser that prefers English', async () => {
    await site
      .visitor()
      .get('/api/auth/user')
      .set('accept-language', 'en-US,en;q=0.9')
      .expect(401, { ...signedOut, message: 'يجب تسجيل الدخول أولاً.' });
  });

  it('is in English when the app asks', async () => {
    await site
      .visitor()
      .get('/api/auth/user')
      .set('accept-language', 'en')
      .expect(401, { ...signedOut, message: 'You need to sign in first.' });
  });

  it.each([
    ['ar', 'الاسم الأول مطلوب', 'البريد الإلكتروني غير صحيح'],
    ['en', 'The first name is required', 'The e-mail address is not valid'],
  ])('names every bad field (%s)', async (language, firstName, email) => {
    await site
      .visitor()
      .post('/api/auth/register', newPerson({ firstName: ' ', email: 'sara@' }))
      .set('accept-language', language)
      .expect(400, {
        statusCode: 400,
        error: 'Bad Request',
        code: 'INVALID_INPUT',
        message: firstName,
        fields: { firstName, email },
      });
  });

  it('that nobody expected shows its request id and nothing of its cause', async () => {
    jest.spyOn(site.get(CatalogueService), 'categories').mockRejectedValue(new Error('secret cause'));
    const { body, headers, text } = await site.visitor().get('/api/categories').expect(500);

    expect(body).toMatchObject({ code: 'INTERNAL_ERROR', message: expect.stringContaining(headers['x-request-id']) });
    expect(text).not.toContain('secret cause');
  });

  it('from the database makes the health check fail', async () => {
    await site.visitor().get('/api/health').expect(200, { status: 'ok' });
    jest.spyOn(site.get(DatabaseService), 'ping').mockRejectedValue(new Error('connection lost'));

    expect(await refusal(site.visitor().get('/api/health'))).toEqual([503, 'DATABASE_UNAVAILABLE']);
  });
});

describe('a body', () => {
  it.each([
    ['cut short', '{"titleAr": "دورة"'],
    ['null', 'null'],
    ['a bare string', '"دورة"'],
    ['an array', '[{"titleAr": "دورة", "price": 1}]'],
    ['nested 100,000 deep', `{"titleAr": ${'['.repeat(100_000)}${']'.repeat(100_000)}}`],
  ])('that is %s is malformed', async (_, text) => {
    expect(await refusal(postText(text))).toEqual([400, 'MALFORMED_REQUEST']);
  });

  it.each([
    ['content-type', 'application/json; charset=koi8-r'],
    ['content-encoding', 'gzip'],
    ['content-encoding', 'unheard-of'],
  ])('that cannot be read as %s: %s is malformed', async (header, value) => {
    expect(await refusal(postText('{}').set(header, value))).toEqual([400, 'MALFORMED_REQUEST']);
  });

  it('over a megabyte is too large', async () => {
    expect(await refusal(postText(JSON.stringify({ titleAr: 'x'.repeat(1_100_000) })))).toEqual([
      413,
      'REQUEST_TOO_LARGE',
    ]);
  });

  it('that is missing is answered with the fields that it needs', async () => {
    expect((await teacher.post('/api/teacher/courses').expect(400)).body.fields).toHaveProperty('price');
  });

  it('may carry unknown fields, which change nothing', async () => {
    const extras = { id: 777, status: 'published', teacherId: admin.user.id, enrollmentCount: 9, colour: { a: 1 } };
    const course = await draftCourse(teacher, { lessonCount: 0, ...extras });

    expect(course).toMatchObject({ status: 'draft', teacherId: teacher.user.id, enrollmentCount: 0 });
    expect(course.id).not.toBe(777);
    expect(course).not.toHaveProperty('colour');
  });

  it('may carry fields named like JavaScript’s own', async () => {
    const text = '{"titleAr": "دورة", "price": 1, "constructor": 1, "toString": 1, "__proto__": {"isPublished": true}}';

    expect((await postText(text).expect(201)).body.status).toBe('draft');
  });
});

describe('hostile input never causes a 500', () => {
  const VALUES = [
    '"a\\u0000b"',
    '"\\ud800"',
    'null',
    '-1',
    '1e400',
    '99999999999999999999',
    '[[]]',
    '{"constructor": 1}',
    '{"constructor": null, "toString": 1}',
    '[{"constructor": {"name": "x"}}]',
  ];
  let document, course;

  beforeAll(async () => {
    document = await site.visitor().read('/api/openapi.json');
    course = await listedCourse(admin, teacher, { lessonCount: 1 });
  });

  const operationOf = ({ method, path }) => document.paths[path.replace(/:(\w+)/g, '{$1}')][method.toLowerCase()];

  function bodySchemaOf(route) {
    const name = operationOf(route).requestBody?.content['application/json']?.schema.$ref.split('/').at(-1);
    return name ? document.components.schemas[name].properties : {};
  }

  const bodyFieldsOf = (route) => Object.keys(bodySchemaOf(route));
  const isAllClearable = (route) => Object.values(bodySchemaOf(route)).every(({ nullable }) => nullable);

  it.each(['abc', '99999999999999999999', '2147483648', '0', '-1', '1.5', '%00', '%E0%A4%A'])(
    'an id of %s is 400 or 404 on every route',
    async (id) => {
      for (const route of routesOf(site).filter(({ path }) => path.includes(':'))) {
        const { status } = await callerOf(route).request(route.method, withIds(route.path, id));
        expect(`${route.name} ${status}`).toMatch(/ 40[04]$/);
      }
    },
  );

  it.each(VALUES)('%s in every field of every JSON body is 400, unless it clears them', async (value) => {
    for (const route of routesOf(site).filter((candidate) => bodyFieldsOf(candidate).length > 0)) {
      const text = `{${bodyFieldsOf(route).map((field) => `"${field}": ${value}`)}}`;
      const path = withIds(route.path, route.path.includes('sandbox') ? crypto.randomUUID() : '999999');
      const { status } = await callerOf(route).request(route.method, path).type('json').send(text);
      expect(`${route.name} ${status}`).toBe(`${route.name} ${value === 'null' && isAllClearable(route) ? 200 : 400}`);
    }
  });

  it.each(['=%00', '=a&NAME=b'])('%s in any query parameter is 400, naming it', async (value) => {
    for (const route of routesOf(site)) {
      for (const { name } of operationOf(route).parameters.filter((parameter) => parameter.in === 'query')) {
        const path = `${withIds(route.path, String(course.id))}?${name}${value.replace('NAME', name)}`;
        const { body } = await callerOf(route).request(route.method, path);
        expect([path, Object.keys(body.fields ?? {})]).toEqual([path, [name]]);
      }
    }
  });

  it('any JSON in any one field of a course or a lesson is saved or refused', async () => {
    const targets = [
      ['/api/teacher/courses/:id', course.id],
      ['/api/teacher/lessons/:id', course.lessons[0].id],
    ].flatMap(([path, id]) => bodyFieldsOf({ method: 'PUT', path }).map((field) => [withIds(path, id), field]));
    const values = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.string({ unit: 'binary' }), fc.nat(), fc.double());

    await fc.assert(
      fc.asyncProperty(fc.constantFrom(...targets), values, async ([path, field], value) => {
        expect([200, 400]).toContain((await teacher.put(path, { [field]: value })).status);
      }),
      { seed: 1, numRuns: 150 },
    );
  });
});

describe('an answer', () => {
  it('with nothing to report is JSON null', async () => {
    await admin.get('/api/teacher/application').expect('content-type', /json/).expect(200, 'null');
  });

  it('carries a request id that the caller cannot choose, and is not cached', async () => {
    const ask = (path) => site.visitor().get(path).set('x-request-id', 'chosen');
    const replies = [await ask('/api/health'), await ask('/api/health'), await ask('/nowhere')];

    expect(new Set(replies.map(({ headers }) => headers['x-request-id'])).size).toBe(3);
    for (const { headers } of replies)
      expect(headers).toMatchObject({ 'cache-control': 'no-store', 'x-content-type-options': 'nosniff' });
  });
});

describe('a list', () => {
  let owner, newestFirst;

  beforeAll(async () => {
    owner = await signedIn(site, 'teacher');
    const rows = await site.rows(
      `INSERT INTO courses (teacher_id, title, price, created_at, updated_at)
       SELECT $1, 'Course ' || n, 0, now(), now() FROM generate_series(1, 205) AS n RETURNING id`,
      [owner.user.id],
    );
    newestFirst = idsOf(rows).reverse();
  });

  it.each([
    ['', 0, 50],
    ['page=2', 50, 100],
    ['page=3&limit=100', 200, 205],
    ['limit=1000', 0, 200],
    ['page=2&limit=1000', 200, 205],
    ['page=٢&limit=٣', 3, 6],
    ['page=2147483647&limit=200', 0, 0],
  ])('?%s gives rows %i to %i, and the whole total', async (query, from, to) => {
    const { body } = await owner
      .get(encodeURI(`/api/teacher/courses?${query}`))
      .expect(200)
      .expect('x-total-count', '205');

    expect(idsOf(body)).toEqual(newestFirst.slice(from, to));
  });

  it.each(['page=0', 'limit=0', 'page=-1', 'limit=ten'])('refuses ?%s', async (query) => {
    await owner.get(`/api/teacher/courses?${query}`).expect(400);
  });

  it('that is empty has a total of 0', async () => {
    await owner.get('/api/user/orders').expect(200, []).expect('x-total-count', '0');
  });
});
