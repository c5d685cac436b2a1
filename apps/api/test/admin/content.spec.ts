import { idsOf, refusal, sampleFile, signedIn } from '../support/fixtures';
import { useSite } from '../support/site';

const site = useSite();
let admin, guest;

const create = async (fields) =>
  (
    await admin
      .post('/api/admin/content', { titleAr: 'عنوان', contentAr: 'نص', status: 'published', ...fields })
      .expect(201)
  ).body;
const change = ({ id }, fields) => admin.put(`/api/admin/content/${id}`, fields);
const set = (changes) => admin.put('/api/admin/settings', changes);
const frame = () => guest.read('/api/site/frame');
const upload = async () =>
  (await admin.post('/api/admin/media').attach('file', sampleFile('cover.png'), 'شعار.png').expect(201)).body;

beforeAll(async () => {
  [admin, guest] = [await signedIn(site, 'admin'), site.visitor()];
});

it('the starter refund policy sends a buyer to where refunds are asked for', async () => {
  const { content, contentAr } = await guest.read('/api/pages/refund');
  for (const wording of [content, contentAr]) expect(wording).toContain('](/orders)');
});

it('a page is public, in the footer and in the site map only while it is published', async () => {
  const page = await create({ title: 'Our Team!', status: 'draft' });
  const places = async () => [
    (await guest.get('/api/pages/our-team')).status === 200,
    idsOf((await frame()).footerLinks).includes(page.id),
    (await guest.read('/api/site/map')).some(({ path }) => path === '/pages/our-team'),
  ];

  expect(page).toMatchObject({ type: 'page', path: '/pages/our-team', createdBy: 'سارة المثال' });
  expect(await places()).toEqual([false, false, false]);
  await change(page, { status: 'published' }).expect(200);
  expect(await places()).toEqual([true, true, true]);
  expect(await guest.read('/api/pages/our-team')).not.toHaveProperty('createdBy');
  await change(page, { isInFooter: false }).expect(200);
  expect(await places()).toEqual([true, false, true]);
  await change(page, { status: 'archived' }).expect(200);
  expect(await places()).toEqual([false, false, false]);

  await admin.delete(`/api/admin/content/${page.id}`).expect(204);
  await change(page, {}).expect(404);
  const log = await site.rows("SELECT DISTINCT action FROM audit_entries WHERE subject_type = 'content' ORDER BY 1");
  expect(log.map(({ action }) => action)).toEqual(['content.created', 'content.deleted', 'content.updated']);
});

it('a page with only an Arabic title is addressed by it, and keeps its address when it is renamed', async () => {
  const page = await create({ titleAr: 'الأسئلةُ الشائعـة (٢٠٢٧)؟' });
  expect(page.slug).toBe('الأسئلة-الشائعة-2027');
  expect(page.path).toBe(encodeURI('/pages/الأسئلة-الشائعة-2027'));
  await change(page, { titleAr: 'أسئلة', title: 'Questions' }).expect(200);
  expect(await guest.read(`/api${page.path}`)).toMatchObject({ titleAr: 'أسئلة', path: page.path });
  expect((await guest.read('/api/site/map')).map(({ path }) => path)).toContain(page.path);

  expect((await create({ titleAr: 'كلمات '.repeat(30) })).slug).toBe(Array(10).fill('كلمات').join('-'));
  expect((await change(page, { slug: 'مَن-نحن' }).expect(200)).body.slug).toBe('من-نحن');
});

it('an address is made when none is given, and is never shared', async () => {
  const [first, second] = [
    await create({ type: 'policy', titleAr: '؟' }),
    await create({ type: 'policy', titleAr: '؟' }),
  ];

  expect([first.slug, second.slug]).toEqual(['policy', 'policy-2']);
  expect(await refusal(change(second, { slug: 'Terms' }))).toEqual([409, 'SLUG_TAKEN']);
  expect(await refusal(admin.post('/api/admin/content', { title: 'A', content: 'B', slug: 'policy' }))).toEqual([
    409,
    'SLUG_TAKEN',
  ]);
  await change(second, { slug: '../admin' }).expect(400);
  expect((await admin.post('/api/admin/content', { contentAr: 'نص' }).expect(400)).body.fields).toHaveProperty(
    'titleAr',
  );
});

it('a page that the site links to keeps its address', async () => {
  const terms = await guest.read('/api/pages/terms');

  for (const call of [
    () => admin.delete(`/api/admin/content/${terms.id}`),
    () => change(terms, { slug: 'rules' }),
    () => change(terms, { type: 'announcement' }),
  ])
    expect(await refusal(call())).toEqual([409, 'PAGE_IS_BUILT_IN']);
});

it('the list is searched as people type, and filtered', async () => {
  const draft = await create({ titleAr: 'منحة البرمجة', status: 'draft', type: 'media' });
  const live = await create({ contentAr: 'تفاصيل مِنحة الصيف' });
  const found = async (query) => idsOf(await admin.read(`/api/admin/content?${new URLSearchParams(query)}`));

  expect(await found({ q: 'منحه' })).toEqual([live.id, draft.id]);
  expect(await found({ q: 'منحه', status: 'published' })).toEqual([live.id]);
  expect(await found({ q: 'منحه', sort: 'oldest' })).toEqual([draft.id, live.id]);
  expect(await found({ type: 'media' })).toEqual([draft.id]);
  expect(await found({ q: 'لاشيءهنا' })).toEqual([]);
});

it('published announcements fill the banner as plain text, until it is switched off', async () => {
  await create({ type: 'announcement', status: 'draft' });
  const { id } = await create({ type: 'announcement', contentAr: `## خصم\n[اليوم](/courses) ${'ن'.repeat(200)}` });

  expect((await frame()).announcements).toMatchObject([{ id, excerptAr: `خصم اليوم ${'ن'.repeat(140)}…` }]);
  expect(idsOf((await frame()).footerLinks)).not.toContain(id);
  expect(idsOf(await admin.read('/api/admin/content?pagesOnly=true'))).not.toContain(id);
  await set({ showAnnouncements: false }).expect(200);
  expect((await frame()).announcements).toEqual([]);
});

describe('site media', () => {
  it('is public, shared by all admins, and gone once deleted', async () => {
    const [picture, colleague] = [await upload(), await signedIn(site, 'admin')];

    await guest.get(picture.url).expect(200);
    expect(await colleague.read(`/api/admin/media?q=${encodeURIComponent('شعار')}`)).toEqual([picture]);
    await colleague.delete(`/api/admin/media/${picture.id}`).expect(204);
    await guest.get(picture.url).expect(404);
  });

  it('cannot be deleted while a setting or a page shows it', async () => {
    const picture = await upload();
    const remove = () => admin.delete(`/api/admin/media/${picture.id}`);
    const page = await create({ contentAr: `![](${picture.url})` });
    await set({ logoUrl: picture.url }).expect(200);

    expect((await guest.read('/api/settings/public')).logoUrl).toBe(picture.url);
    expect(await refusal(remove())).toEqual([409, 'MEDIA_IN_SETTINGS']);
    await set({ logoUrl: null }).expect(200);
    expect(await refusal(remove())).toEqual([409, 'MEDIA_IN_CONTENT']);
    await change(page, { contentAr: 'نص' }).expect(200);
    await remove().expect(204);
  });

  it('is only real pictures, and nobody else’s file can be the logo or be deleted here', async () => {
    const teacher = await signedIn(site, 'teacher');
    const { body: theirs } = await teacher
      .post('/api/teacher/upload/image')
      .attach('file', sampleFile('cover.png'))
      .expect(201);

    await admin.post('/api/admin/media').attach('file', Buffer.from('<html>'), 'logo.png').expect(400);
    expect(await refusal(set({ logoUrl: theirs.url }))).toEqual([400, 'NOT_SITE_MEDIA']);
    await admin.delete(`/api/admin/media/${theirs.id}`).expect(404);
  });
});
