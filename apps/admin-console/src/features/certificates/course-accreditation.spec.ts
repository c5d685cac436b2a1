import { account, course, fill, network, openPage, press, select } from '@mirqat/test-browser';

it('lets an admin give a course its own accreditation, from the course’s editor', async () => {
  const saved = { ...course(), status: 'draft', reviewRemarks: null, approvedAt: null, myRole: 'admin', revision: '1' };
  const terms = { hours: null, lessonSeconds: 0, accreditationSource: 'academy', accreditation: null, revision: '1' };
  const SAVE = `PUT /api/admin/courses/${saved.id}/accreditation`;
  network.on('GET /api/auth/user', account({ role: 'admin' }));
  network.on('GET /api/categories', []);
  network.on(`GET /api/teacher/courses/${saved.id}`, saved);
  network.on(`GET /api/teacher/courses/${saved.id}/certificate`, terms);
  network.on(SAVE, terms);
  await openPage(`/teacher/courses/${saved.id}/certificate`);

  await select('الاعتماد على الشهادة', 'own');
  await fill('رقم الاعتماد', 'C-1');
  await fill('جهة الاعتماد بالعربية', 'الهيئة');
  await press('احفظ الاعتماد');

  expect(network.bodies(SAVE)).toMatchObject([
    { accreditationSource: 'own', accreditationNumber: 'C-1', accreditorAr: 'الهيئة', expectedRevision: '1' },
  ]);
});
