import { SettingsService } from '../../src/modules/settings';
import { atOnce, idsOf, newPerson, refusal, signedIn, statusesOf } from '../support/fixtures';
import { itOnPostgres, useSite } from '../support/site';

const site = useSite();
const register = (details) => site.visitor().post('/api/auth/register', newPerson(details));
let admin;

beforeAll(async () => {
  admin = await signedIn(site, 'admin');
});
afterEach(() => site.get(SettingsService).update({ allowRegistration: true, passwordMinLength: 8 }));

describe('registration', () => {
  it('makes a student whatever the body says, and signs them in', async () => {
    const [visitor, person] = [site.visitor(), newPerson({ role: 'admin', isTeacherApproved: true })];
    const { body } = await visitor.post('/api/auth/register', person).expect(201);

    expect(body).toEqual({
      id: expect.any(Number),
      isAssistant: false,
      revision: expect.any(String),
      username: person.username,
      email: person.email,
      firstName: 'سارة',
      lastName: 'المثال',
      role: 'student',
      isTeacherApproved: false,
      isEmailVerified: false,
      phone: null,
      preferences: {
        language: 'ar',
        appearance: 'system',
        calendar: 'gregory',
        digits: 'latn',
        emailNotifications: true,
        newCourses: false,
        specialOffers: true,
      },
      profileImageUrl: null,
      consoleUrl: null,
      createdAt: expect.any(String),
    });
    expect(await visitor.read('/api/auth/user')).toEqual(body);
  });

  it('stores the password only as an Argon2id hash', async () => {
    const { body } = await register({ password: 'a-memorable-phrase' }).expect(201);
    const [user] = await site.rows('SELECT * FROM users WHERE id = $1', [body.id]);

    expect(user.password_hash).toMatch(/^\$argon2id\$/);
    expect(JSON.stringify(user)).not.toContain('a-memorable-phrase');
  });

  it.each([
    ['username', 'Layla.K', ' LAYLA.k ', 'USERNAME_TAKEN'],
    ['username', 'سارة_١٢', '\u200fسارة_12', 'USERNAME_TAKEN'],
    ['email', 'huda@example.com', '\u200eHuda@Example.COM ', 'EMAIL_TAKEN'],
  ])('takes the %s %s and %j for the same', async (field, first, second, code) => {
    expect((await register({ [field]: first }).expect(201)).body[field]).toBe(first);

    const { body } = await register({ [field]: second }).expect(409);
    expect(body).toMatchObject({ code, fields: { [field]: body.message } });
  });

  it.each([
    ['username', 'ab'],
    ['username', 'two words'],
    ['username', 'someone@example.com'],
    ['email', 'no-at-sign.example.com'],
    ['email', 'a@b'],
    ['firstName', '\u200f\u200f'],
    ['lastName', 'x'.repeat(61)],
    ['password', 'x'.repeat(201)],
    ['password', 12345678],
  ])('refuses the %s %j', async (field, value) => {
    expect(Object.keys((await register({ [field]: value }).expect(400)).body.fields)).toEqual([field]);
  });

  it('keeps a name that looks like markup as it was typed', async () => {
    const name = { firstName: '<img src=x onerror=alert(1)>', lastName: '=1+1' };

    expect((await register(name).expect(201)).body).toMatchObject(name);
  });

  it('when closed is 403, while an admin can still create accounts', async () => {
    await site.get(SettingsService).update({ allowRegistration: false });

    expect(await refusal(register())).toEqual([403, 'REGISTRATION_CLOSED']);
    expect((await site.visitor().read('/api/settings/public')).allowRegistration).toBe(false);
    await admin.post('/api/admin/users', newPerson({ role: 'student' })).expect(201);
  });

  itOnPostgres('of one username by five people at once makes one account', async () => {
    expect(statusesOf(await atOnce(5, () => register({ username: 'contested' })))).toEqual([201, 409, 409, 409, 409]);
  });
});

describe.each([
  ['registration', register],
  ['an admin’s new account', (details) => admin.post('/api/admin/users', newPerson({ role: 'student', ...details }))],
])('the password in %s', (_, create) => {
  it.each([8, 6, 12])('needs the configured %i characters, and the message says so', async (length) => {
    await site.get(SettingsService).update({ passwordMinLength: length });

    const { body } = await create({ password: 'x'.repeat(length - 1) }).expect(400);
    expect(body.fields.password).toContain(String(length));
    await create({ password: 'x'.repeat(length) }).expect(201);
  });

  it('may be a common one on a trial site', () => create({ password: 'football' }).expect(201));

  it('is refused in production when it is easy to guess, and may be long or of any letters', async () => {
    jest.replaceProperty(site.config, 'refusesGuessablePasswords', true);

    for (const password of [
      '12345678',
      '٨٧٦٥٤٣٢١',
      'aaaaaaaa',
      'abababab',
      'Qwertyuiop',
      'P@ssw0rd',
      'Password123!',
      'Mirqat@2027',
      'مِرقاة١٢٣',
      'كلمة المرور',
      'football',
      'Bismillah',
      'trustno1',
      '١١٢٢٣٣٤٤',
      'Sunshine2027!',
    ])
      expect([password, (await create({ password })).body.fields]).toEqual([
        password,
        { password: expect.stringContaining('سهلة التخمين') },
      ]);
    for (const password of ['نخلة على شاطئ بعيد', 'my password is a long sentence '.padEnd(200, 'z'), '80417396'])
      await create({ password }).expect(201);
  });
});

describe('an account that an admin creates', () => {
  it('is verified and audited, and leaves the admin signed in as themselves', async () => {
    const { body: user } = await admin.post('/api/admin/users', newPerson({ role: 'admin' })).expect(201);

    expect(user.role).toBe('admin');
    expect((await admin.read('/api/auth/user')).id).toBe(admin.user.id);
    expect(
      await site.rows('SELECT 1 FROM users WHERE id = $1 AND email_verified_at IS NOT NULL', [user.id]),
    ).toHaveLength(1);
    expect(
      await site.rows(`SELECT actor_id, details FROM audit_entries WHERE action = 'user.created' AND subject_id = $1`, [
        user.id,
      ]),
    ).toEqual([{ actor_id: admin.user.id, details: { role: 'admin' } }]);
  });

  it('as a teacher is already approved', async () => {
    const person = newPerson({ role: 'teacher' });
    const { body: user } = await admin.post('/api/admin/users', person).expect(201);

    expect(user.isTeacherApproved).toBe(true);
    expect(await admin.read(`/api/admin/teachers?q=${person.username}`)).toMatchObject([
      { userId: user.id, isApproved: true },
    ]);
  });

  it('needs a known role and a free e-mail address', async () => {
    await admin.post('/api/admin/users', newPerson({ role: 'owner' })).expect(400);
    const taken = newPerson({ role: 'student', email: admin.user.email.toUpperCase() });

    expect(await refusal(admin.post('/api/admin/users', taken))).toEqual([409, 'EMAIL_TAKEN']);
  });

  it('is found in the list by a folded name and by role', async () => {
    const create = async (role) => (await admin.post('/api/admin/users', newPerson({ role, firstName: 'أسامة' }))).body;
    const [student, teacher] = [await create('student'), await create('teacher')];

    expect(idsOf(await admin.read(encodeURI('/api/admin/users?q=اسامه')))).toEqual([teacher.id, student.id]);
    expect(await admin.read(encodeURI('/api/admin/users?q=اسامه&role=student'))).toEqual([
      { ...student, phone: null, status: 'active', revision: expect.any(String) },
    ]);
  });
});
