import { SettingsService } from '../../src/modules/settings';
import { PASSWORD, purchase } from './fixtures';

export const IBAN = 'SA0380000000608010167519';
export const SELLER = { sellerName: 'أكاديمية المثال', sellerAddress: 'الرياض 12211', vatNumber: '310122393500003' };

/** A paid order. */
export async function bought(student, course, fields = {}) {
  const { body } = await purchase(student, course, fields).expect(200);
  expect(body.status).toBe('paid');
  return body;
}

export const refund = (admin, order, fields = {}) =>
  admin.post(`/api/admin/orders/${order.id}/refund`, { reason: 'طلب الطالب', ...fields });

export const addBankAccount = (teacher, fields = {}) =>
  teacher.put('/api/teacher/bank-account', {
    iban: IBAN,
    holderName: 'سارة المثال',
    currentPassword: PASSWORD,
    ...fields,
  });

/** Takes all that is payable to the teacher's bank. */
export async function payOut(admin, teacher) {
  await addBankAccount(teacher).expect(200);
  const { id } = (await teacher.post('/api/teacher/payouts', {}).expect(201)).body;
  for (const step of [`${id}/approve`, 'export', `${id}/paid`])
    await admin.post(`/api/admin/payouts/${step}`, {}).expect(200);
}

export const earningsOf = async (teacher) => (await teacher.read('/api/teacher/earnings')).stats.totalEarnings;

export const changeSettings = (site, changes) => site.get(SettingsService).update(changes);

export const titlesInInbox = async (visitor) =>
  (await visitor.read('/api/user/notifications')).map(({ title }) => title);

/** The ledger balances, and agrees with the orders, the documents and the gateway. */
export async function expectSoundBooks(admin) {
  expect((await admin.read('/api/admin/books/check')).faults).toEqual([]);
  const everything = 'from=2020-01-01&to=2099-01-01&limit=100';
  expect((await admin.read(`/api/admin/books/gateway-check?${everything}`)).faults).toEqual([]);
}
