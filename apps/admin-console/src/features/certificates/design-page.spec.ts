import { account, chooseFiles, field, fill, network, openPage, press, refusal, wait } from '@mirqat/test-browser';
import { screen } from '@testing-library/dom';

const DESIGN = '/api/admin/certificate-design';

beforeEach(async () => {
  network.on('GET /api/auth/user', account({ role: 'admin' }));
  network.on(`GET ${DESIGN}`, { signatories: [], accreditation: null, revision: '1' });
  network.on(`POST ${DESIGN}/preview`, { svg: '<svg/>' });
  await openPage('/admin/certificates');
});

it('previews what is typed and uploaded, in the chosen language, before anything is saved', async () => {
  network.on(`POST ${DESIGN}/signature-pictures`, { id: 5 });
  await press('أضف موقّعاً');
  await fill('الاسم بالعربية', 'نورة السالم');
  await chooseFiles('ارفع صورة التوقيع', new File(['ink'], 'توقيع.png', { type: 'image/png' }));
  await press('الإنجليزية');
  await wait(500);

  expect(network.bodies(`POST ${DESIGN}/preview`).at(-1)).toMatchObject({
    language: 'en',
    signatories: [{ nameAr: 'نورة السالم', signatureId: 5 }],
  });
  expect(screen.getByRole('img', { name: /نموذج الشهادة/ })).toBeInTheDocument();
});

it('keeps a number that was refused for want of its body', async () => {
  const message = 'حقل «جهة الاعتماد بالعربية» مطلوب';
  network.on(`PUT ${DESIGN}`, refusal(400, 'INVALID_INPUT', message, { accreditorAr: message }));
  await fill(/رقم الاعتماد/, '224-17');
  await press('حفظ');

  expect(network.bodies(`PUT ${DESIGN}`)).toEqual([{ accreditationNumber: '224-17', expectedRevision: '1' }]);
  expect(field(/جهة الاعتماد بالعربية/)).toHaveAccessibleDescription(message);
  expect(field(/رقم الاعتماد/)).toHaveValue('224-17');
});
