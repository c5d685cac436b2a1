import { account, course, fill, network, openPage, press, refusal } from '@mirqat/test-browser';
import { screen } from '@testing-library/dom';

const saved = {
  ...course({ descriptionAr: 'احسب 2*3*4', description: 'Work out 2*3*4' }),
  status: 'draft',
  reviewRemarks: null,
  approvedAt: null,
  revision: '1',
};
const PATH = `/api/teacher/courses/${saved.id}`;
const NOT_YOURS = 'في النص صورة رفعها حساب آخر';

beforeEach(async () => {
  network.on('GET /api/auth/user', account({ role: 'teacher' }));
  network.on('GET /api/categories', []);
  network.on(`GET ${PATH}`, saved);
  network.on(`PUT ${PATH}`, refusal(400, 'PICTURE_NOT_YOURS', NOT_YOURS));
  await openPage(`/teacher/courses/${saved.id}/edit`);
});

it('leaves plain descriptions that nobody touched as they are', async () => {
  await fill(/عنوان.*بالعربية/, 'عنوان جديد');
  await press('حفظ');

  expect(network.bodies(`PUT ${PATH}`)).toEqual([{ titleAr: 'عنوان جديد', expectedRevision: '1' }]);
});

it('saves the description that was edited as Markdown, and shows why it was refused', async () => {
  await fill(/الوصف بالعربية/, 'وصف جديد');
  await press('حفظ');

  expect(network.bodies(`PUT ${PATH}`)).toEqual([
    { descriptionAr: 'وصف جديد', descriptionArFormat: 'markdown', expectedRevision: '1' },
  ]);
  expect(screen.getByRole('alert')).toHaveTextContent(NOT_YOURS);
});
