import {
  account,
  button,
  course,
  field,
  fill,
  follow,
  list,
  network,
  openPage,
  press,
  refusal,
  reloadPage,
  wait,
} from '@mirqat/test-browser';
import { fireEvent, screen, within } from '@testing-library/dom';

const saved = {
  ...course({ descriptionAr: 'احسب 2*3*4', description: 'Work out 2*3*4' }),
  status: 'draft',
  reviewRemarks: null,
  approvedAt: null,
  myRole: 'owner',
  revision: '1',
};
const PATH = `/api/teacher/courses/${saved.id}`;
const NOT_YOURS = 'في النص صورة رفعها حساب آخر';

beforeEach(() => {
  network.on('GET /api/auth/user', account({ role: 'teacher' }));
  network.on('GET /api/categories', []);
  network.on(`GET ${PATH}`, saved);
  network.on('GET /api/teacher/students', list());
  network.on(`GET ${PATH}/intakes`, []);
  network.on(`PUT ${PATH}`, refusal(400, 'PICTURE_NOT_YOURS', NOT_YOURS));
});

const open = (page = 'edit') => openPage(`/teacher/courses/${saved.id}/${page}`);
const tabs = () =>
  within(screen.getByRole('navigation', { name: 'أجزاء الدورة' }))
    .getAllByRole('link')
    .map((link) => link.textContent);
async function openTab(name) {
  fireEvent.click(within(screen.getByRole('navigation', { name: 'أجزاء الدورة' })).getByRole('link', { name }));
  await wait();
}

it('leaves plain descriptions that nobody touched as they are', async () => {
  await open();
  await fill(/عنوان.*بالعربية/, 'عنوان جديد');
  await press('حفظ');

  expect(network.bodies(`PUT ${PATH}`)).toEqual([{ titleAr: 'عنوان جديد', expectedRevision: '1' }]);
});

it('saves the description that was edited as Markdown, and shows why it was refused', async () => {
  await open();
  await fill(/الوصف بالعربية/, 'وصف جديد');
  await press('حفظ');

  expect(network.bodies(`PUT ${PATH}`)).toEqual([
    { descriptionAr: 'وصف جديد', descriptionArFormat: 'markdown', expectedRevision: '1' },
  ]);
  expect(screen.getByRole('alert')).toHaveTextContent(NOT_YOURS);
});

it('keeps what was typed under each tab, and saves it all from any', async () => {
  network.on(`PUT ${PATH}`, { ...saved, titleAr: 'عنوان جديد', price: 90, revision: '2' });
  await open();
  await fill(/عنوان.*بالعربية/, 'عنوان جديد');
  await openTab('السعر');
  await fill(/^السعر\s*$/, '90');
  await openTab('الطلاب');
  await press('حفظ');

  expect(network.bodies(`PUT ${PATH}`)).toEqual([{ titleAr: 'عنوان جديد', price: '90', expectedRevision: '1' }]);
  expect(screen.queryByText('تعديلات لم تُحفظ')).toBeNull();
});

it('opens the tab of a field that stops the save', async () => {
  await open('price');
  await fill(/^السعر\s*$/, 'غالٍ');
  await openTab('التفاصيل');
  await press('حفظ');

  expect(location.pathname).toMatch(/price$/);
  expect(field(/^السعر\s*$/)).toBeInvalid();
  expect(network.sent(`PUT ${PATH}`)).toEqual([]);
});

it('asks before the editor is left with changes, and can discard them', async () => {
  await open();
  await fill(/عنوان.*بالعربية/, 'عنوان جديد');
  await follow('معاينة');
  await press('تابع التعديل');
  await press('تراجع');
  await press('التراجع عن التعديلات');

  expect(field(/عنوان.*بالعربية/)).toHaveValue(saved.titleAr);
  expect(button('حفظ')).toBeVisible();
});

it('gives an assistant only the students, and a co-teacher no price', async () => {
  network.on(`GET ${PATH}`, { ...saved, myRole: 'assistant' });
  await open('price');
  expect(location.pathname).toMatch(/students$/);
  expect(tabs()).toContain('الطلاب');
  expect(tabs()).not.toContain('المنهج');

  network.on(`GET ${PATH}`, { ...saved, myRole: 'co_teacher' });
  await reloadPage();
  expect(tabs()).toContain('المنهج');
  expect(tabs()).not.toContain('السعر');
});
