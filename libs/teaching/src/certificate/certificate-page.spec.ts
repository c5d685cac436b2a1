import { account, course, field, network, openPage, press } from '@mirqat/test-browser';
import { screen } from '@testing-library/dom';

it('offers a teacher the lessons’ length without filling it in, and only shows them the accreditation', async () => {
  const saved = { ...course(), status: 'draft', reviewRemarks: null, approvedAt: null, revision: '1' };
  const path = `/api/teacher/courses/${saved.id}`;
  const accreditation = { number: '224-17', accreditorAr: 'المؤسسة العامة', accreditor: null };
  const terms = { hours: null, lessonSeconds: 13_800, accreditationSource: 'academy', accreditation, revision: '1' };
  network.on('GET /api/auth/user', account({ role: 'teacher' }));
  network.on('GET /api/categories', []);
  network.on(`GET ${path}`, saved);
  network.on(`GET ${path}/certificate`, terms);
  network.on(`PUT ${path}/certificate`, { ...terms, hours: 3, revision: '2' });
  await openPage(`/teacher/courses/${saved.id}/certificate`);
  expect(field(/الساعات التدريبية/)).toHaveValue('');
  expect(screen.getByRole('region', { name: 'الاعتماد' })).toHaveTextContent('224-17');
  expect(screen.queryByRole('combobox', { name: /الاعتماد/ })).toBeNull();

  await press('استخدمها: 3 ساعات');
  await press('حفظ');

  expect(network.bodies(`PUT ${path}/certificate`)).toEqual([{ hours: 3, expectedRevision: '1' }]);
});
