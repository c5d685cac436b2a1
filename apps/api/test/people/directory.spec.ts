import { download } from '../support/files';
import { applicant, APPLICATION, idsOf, signedIn } from '../support/fixtures';
import { useSite } from '../support/site';

const site = useSite();
let admin, teacher;

beforeAll(async () => {
  [admin, teacher] = [await signedIn(site, 'admin'), await signedIn(site, 'teacher')];
});

const pathOf = ({ user }, rest = '') => `/api/admin/users/${user.id}${rest}`;
const listed = (query) => admin.read(`/api/admin/users?${new URLSearchParams(query)}`);

describe('the list', () => {
  let badr, amal, jamal, dalal, before;
  const ids = (...people) => people.map(({ user }) => user.id);

  beforeAll(async () => {
    before = await admin.read('/api/admin/users/stats');
    const named = (firstName, letter) => ({ firstName, lastName: 'القائمة', email: `${letter}@list.example` });
    badr = await signedIn(site, 'student', named('بدر', 'd'));
    amal = await applicant(site, named('أمل', 'c'));
    jamal = await signedIn(site, 'teacher', named('جمال', 'a'));
    dalal = await signedIn(site, 'student', named('دلال', 'b'));
    await admin.post(pathOf(dalal, '/suspend')).expect(200);
    await admin.put(pathOf(badr), { phone: '٠٥٠١٢٣٤٥٦٧' }).expect(200);
    await admin.delete(pathOf(await signedIn(site, 'student', named('هالة', 'e')))).expect(204);
  });

  it('counts each role, without deleted accounts', async () => {
    expect(await admin.read('/api/admin/users/stats')).toEqual({
      total: before.total + 4,
      students: before.students + 3,
      teachers: before.teachers + 1,
      admins: before.admins,
    });
  });

  it('sorts and pages', async () => {
    const sorted = async (query) => idsOf(await listed({ q: 'القائمه', ...query }));

    expect(await sorted({})).toEqual(ids(dalal, jamal, amal, badr));
    expect(await sorted({ sort: 'oldest' })).toEqual(ids(badr, amal, jamal, dalal));
    expect(await sorted({ sort: 'name' })).toEqual(ids(amal, badr, jamal, dalal));
    expect(await sorted({ sort: 'email', limit: 2, page: 2 })).toEqual(ids(amal, badr));
  });

  it('filters by role and by the status that each row shows', async () => {
    const expected = { active: [jamal, badr], pending: [amal], suspended: [dalal], invited: [] };
    for (const [status, people] of Object.entries(expected))
      expect(await listed({ q: 'القائمة', status })).toMatchObject(ids(...people).map((id) => ({ id, status })));
    expect(idsOf(await listed({ q: 'القائمة', role: 'student', status: 'active' }))).toEqual(ids(badr));
  });

  it('finds a mobile number however it is typed', async () => {
    expect(await listed({ q: '050 123 4567' })).toMatchObject([{ id: badr.user.id, phone: '+966501234567' }]);
  });

  it('is exported as filtered, with a name that is no formula', async () => {
    const { user } = await signedIn(site, 'student', { firstName: '=1+1', lastName: 'التجريبية' });
    const { body } = await download(admin, `/api/admin/users/export?q=${user.username}`).expect(200);
    const [header, ...rows] = body.toString().trimEnd().split('\r\n');

    expect(header).toMatch(/^\ufeffالاسم الأول,/);
    expect(rows).toEqual([expect.stringContaining(`'=1+1,التجريبية,${user.email},,${user.username},طالب,نشط,`)]);
  });
});

describe('teachers', () => {
  it('are counted once each, by their latest application', async () => {
    const before = await admin.read('/api/admin/teachers/stats');
    const [again, rejected] = [await applicant(site), await applicant(site)];
    for (const { user } of [again, rejected]) await admin.put(`/api/admin/teachers/${user.id}/reject`).expect(200);
    await again.post('/api/teacher/apply', APPLICATION).expect(201);

    expect(await admin.read('/api/admin/teachers/stats')).toEqual({
      total: before.total + 2,
      pending: before.pending + 1,
      approved: before.approved,
      rejected: before.rejected + 1,
      approvalRate: Math.round((100 * before.approved) / (before.total + 2)),
    });
  });

  it('are sorted by date, name or address', async () => {
    const ids = [];
    for (const [firstName, letter] of [
      ['بدر', 'c'],
      ['جمال', 'a'],
      ['أمل', 'b'],
    ])
      ids.push((await applicant(site, { firstName, lastName: 'المرتب', email: `${letter}@sorted.example` })).user.id);
    const sorted = async (sort) =>
      (await admin.read(encodeURI(`/api/admin/teachers?q=المرتب&sort=${sort}`))).map(({ userId }) =>
        ids.indexOf(userId),
      );

    expect(await sorted('newest')).toEqual([2, 1, 0]);
    expect(await sorted('oldest')).toEqual([0, 1, 2]);
    expect(await sorted('name')).toEqual([2, 0, 1]);
    expect(await sorted('email')).toEqual([1, 2, 0]);
  });

  it('are found by the specialization that they now give, in either language', async () => {
    const { user } = await applicant(site, { firstName: 'لمى' }, { ...APPLICATION, specialization: 'marketing' });
    await teacher.put('/api/teacher/profile', { specialization: 'languages' }).expect(200);
    const found = async (q) => (await admin.read(encodeURI(`/api/admin/teachers?q=${q}`))).map(({ userId }) => userId);

    for (const q of ['تسويق', 'Marketing', 'لمى التسويق']) expect(await found(q)).toEqual([user.id]);
    expect(await found('اللغات')).toEqual([teacher.user.id]);
  });
});
