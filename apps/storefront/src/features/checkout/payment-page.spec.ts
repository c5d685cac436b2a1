import {
  button,
  company,
  course,
  field,
  fill,
  held,
  intake,
  list,
  network,
  NO_ANSWER,
  openPage,
  order,
  press,
  pressTwice,
  price,
  refusal,
  reloadPage,
  reply,
  toggle,
  type,
  wait,
} from '@mirqat/test-browser';
import { screen } from '@testing-library/dom';

const [PURCHASE, PRICE, ORDERS] = ['POST /api/course/purchase', 'GET /api/courses/3/price', 'GET /api/user/orders'];
const PAGE = '/course/3/payment';
const PAY = /^ادفع/;
const COUPONS = {
  RAMADAN: price({ amount: 150, discount: 50, couponCode: 'RAMADAN' }),
  FREE: price({ amount: 0, discount: 200, couponCode: 'FREE' }),
};

/** The API makes this order, which is the buyer's latest from then on. */
const ordering = (changes) => () => {
  network.on(ORDERS, list(order(changes)));
  return order(changes);
};

async function fillCard(number = '4111111111111111') {
  await fill(/اسم حامل البطاقة/, 'Sara Alqahtani');
  await fill(/رقم البطاقة/, number);
  await fill(/تاريخ الانتهاء/, '08/29');
  await fill(/رمز الأمان/, '987');
  await fill(/رقم الجوال/, '0501234567');
}

const stored = () => JSON.stringify([{ ...localStorage }, { ...sessionStorage }]);

beforeEach(() => {
  network.on('GET /api/courses/3', course());
  network.on('GET /api/courses/3/access', { hasAccess: false, endsAt: null });
  network.on('GET /api/payments/options', { gateway: 'sandbox', isTest: false, tokens: null });
  network.on(ORDERS, list());
  network.on(PURCHASE, ordering());
  network.on(PRICE, ({ query: { couponCode } }) =>
    couponCode ? (COUPONS[couponCode] ?? refusal(400, 'COUPON_EXPIRED', 'انتهت صلاحية رمز الخصم')) : price(),
  );
});

describe('the card', () => {
  beforeEach(() => openPage(PAGE));

  it('may be typed in Arabic-Indic digits, and is charged once for two presses', async () => {
    await fillCard('');
    await type(/رقم البطاقة/, '٤١١١١١١١١١١١١١١١');
    await fill(/تاريخ الانتهاء/, '٠٨٢٩');
    await fill(/رمز الأمان/, '۹۸۷');
    expect(field(/رقم البطاقة/)).toHaveValue('4111 1111 1111 1111');
    expect(screen.getByText('فيزا')).toBeVisible();

    await pressTwice(PAY);
    expect(network.bodies(PURCHASE)).toEqual([
      {
        courseId: 3,
        expectedAmount: 200,
        expectedTerm: 'lifetime',
        expectedStart: 'self-paced',
        cardDetails: { holderName: 'Sara Alqahtani', number: '4111111111111111', expiry: '08/29', cvv: '987' },
        customerInfo: { email: 'sara@example.com', phone: '0501234567' },
      },
    ]);
    expect(screen.getByRole('heading', { name: 'تم الدفع بنجاح' })).toBeVisible();
  });

  it('is not sent with a mistyped digit', async () => {
    await fillCard('4111111111111112');
    await press(PAY);
    expect(field(/رقم البطاقة/)).toHaveAccessibleDescription('رقم البطاقة غير صحيح؛ راجع أرقامه');
    expect(field(/رقم البطاقة/)).toHaveFocus();
    expect(network.sent(PURCHASE)).toEqual([]);
  });

  it('can be changed for another after the bank declines it', async () => {
    network.on(PURCHASE, ordering({ status: 'failed', message: 'الرصيد غير كافٍ' }), ordering({ id: 42 }));
    await fillCard();
    await press(PAY);
    expect(screen.getByText('الرصيد غير كافٍ')).toBeVisible();

    await fill(/رقم البطاقة/, '5555555555554444');
    await press(PAY);
    expect(network.bodies(PURCHASE)[1].cardDetails).toMatchObject({ number: '5555555555554444', cvv: '987' });
    expect(screen.getByRole('heading', { name: 'تم الدفع بنجاح' })).toBeVisible();
  });

  it('is not asked for again when the payment went through and only its answer was lost', async () => {
    network.on(PURCHASE, () => ordering()() && NO_ANSWER);
    await fillCard();
    await press(PAY);
    expect(screen.getByRole('heading', { name: 'تم الدفع بنجاح' })).toBeVisible();
    expect(network.sent(PURCHASE)).toHaveLength(1);
  });

  it('is never stored, though the name and the phone outlast a failure and a reload', async () => {
    network.on(PURCHASE, NO_ANSWER);
    await fillCard();
    await press(PAY);
    expect(screen.getByText(/حدث خطأ أثناء معالجة الدفع/)).toBeVisible();
    expect(stored()).not.toMatch(/4111|987|08\/29/);

    await reloadPage();
    expect(field(/اسم حامل البطاقة/)).toHaveValue('Sara Alqahtani');
    expect(field(/رقم الجوال/)).toHaveValue('0501234567');
    expect(field(/رقم البطاقة/)).toHaveValue('');
  });
});

describe('a company', () => {
  const [BOX, LAST] = [/فاتورة ضريبية باسم منشأة/, 'GET /api/payments/last-company'];

  beforeEach(() => {
    network.on(PRICE, ({ query }) => ({ ...(COUPONS[query.couponCode] ?? price()), vatPercent: 15 }));
    network.on(LAST, company());
  });

  it('is not offered by a site without VAT', async () => {
    network.on(PRICE, price());
    await openPage(PAGE);
    expect(screen.queryByLabelText(BOX)).toBeNull();
  });

  it('is not offered for a free order', async () => {
    await openPage(`${PAGE}?coupon=FREE`);
    expect(button('احصل على الدورة')).toBeVisible();
    expect(screen.queryByLabelText(BOX)).toBeNull();
  });

  it('is folded away, then filled in from the last time, and sent', async () => {
    await openPage(PAGE);
    expect(screen.queryByLabelText(/اسم المنشأة/)).toBeNull();
    await toggle(BOX);
    await fillCard();
    await fill(/المدينة/, 'الدمام');
    await press(PAY);
    expect(network.bodies(PURCHASE)).toMatchObject([{ company: company({ city: 'الدمام' }) }]);
  });

  it('keeps what was typed while the last one was on its way', async () => {
    const last = held();
    network.on(LAST, last);
    await openPage(PAGE);
    await toggle(BOX);
    await fill(/اسم المنشأة/, 'مؤسسة أخرى');
    await last.release(company());
    await wait();
    expect(field(/اسم المنشأة/)).toHaveValue('مؤسسة أخرى');
  });

  it('stops the payment while it is wrong, and is left out once the box is cleared', async () => {
    await openPage(PAGE);
    await fillCard();
    await toggle(BOX);
    await fill(/رقم المبنى/, '12');
    await press(PAY);
    expect(field(/رقم المبنى/)).toHaveAccessibleDescription(/من 4 أرقام/);

    await toggle(BOX);
    await press(PAY);
    expect(network.bodies(PURCHASE)).toHaveLength(1);
    expect(network.bodies(PURCHASE)[0]).not.toHaveProperty('company');
  });

  it('outlasts a failure and a reload', async () => {
    network.on(PURCHASE, NO_ANSWER);
    await openPage(PAGE);
    await fillCard();
    await toggle(BOX);
    await fill(/اسم المنشأة/, 'مؤسسة أخرى');
    await press(PAY);
    await reloadPage();
    expect(field(BOX)).toBeChecked();
    expect(field(/اسم المنشأة/)).toHaveValue('مؤسسة أخرى');
  });

  it('is still there for a buyer whom the bank sends back', async () => {
    network.on(ORDERS, list(order({ status: 'failed', company: company({ name: 'مؤسسة أخرى' }) })));
    await openPage(`${PAGE}?order=41`);
    await fillCard();
    await press(PAY);
    expect(network.bodies(PURCHASE)).toMatchObject([{ company: company({ name: 'مؤسسة أخرى' }) }]);
  });
});

describe('a coupon', () => {
  it('that is refused stops the payment until it is cleared', async () => {
    await openPage(PAGE);
    await fillCard();
    await fill('رمز الخصم', 'OLD');
    await press(PAY);
    expect(screen.getByText(/انتهت صلاحية رمز الخصم\. لم يُخصم أي مبلغ/)).toBeVisible();
    expect(network.sent(PURCHASE)).toEqual([]);

    await fill('رمز الخصم', '');
    await press(PAY);
    expect(network.bodies(PURCHASE)).toMatchObject([{ expectedAmount: 200 }]);
    expect(network.bodies(PURCHASE)[0]).not.toHaveProperty('couponCode');
  });

  it('that is typed and not applied still counts', async () => {
    await openPage(PAGE);
    await fillCard();
    await fill('رمز الخصم', 'RAMADAN');
    await press(PAY);
    expect(network.bodies(PURCHASE)).toMatchObject([{ expectedAmount: 150, couponCode: 'RAMADAN' }]);
  });

  it('never raises the charge above what the button said, if the price rises while it is checked', async () => {
    await openPage(PAGE);
    await fillCard();
    await fill('رمز الخصم', 'RAMADAN');
    network.on(PRICE, price({ amount: 250, discount: 50, couponCode: 'RAMADAN' }));
    await press(/^ادفع.*200/);
    expect(network.bodies(PURCHASE)).toMatchObject([{ expectedAmount: 200 }]);
  });

  it('that covers the price outlasts a reload and needs no card', async () => {
    network.on(PURCHASE, held());
    await openPage(PAGE);
    await fill('رمز الخصم', 'FREE');
    await press('طبّق');
    await reloadPage();
    expect(screen.queryByLabelText(/رقم البطاقة/)).toBeNull();
    await press('احصل على الدورة');
    expect(network.bodies(PURCHASE)).toEqual([
      { courseId: 3, expectedAmount: 0, expectedTerm: 'lifetime', expectedStart: 'self-paced', couponCode: 'FREE' },
    ]);
  });
});

it('gives the card only to a real gateway, and takes a new token for each try', async () => {
  const url = 'https://gateway.example/tokens';
  network.on('GET /api/payments/options', { gateway: 'moyasar', isTest: false, tokens: { url, publishableKey: 'pk' } });
  network.on(`POST ${url}`, NO_ANSWER, reply(201, { id: 'token_1' }), reply(201, { id: 'token_2' }));
  network.on(PURCHASE, ordering({ status: 'failed', message: 'رُفضت البطاقة' }), ordering({ id: 42 }));
  await openPage(PAGE);
  await fillCard();
  await press(PAY);
  expect(screen.getByText(/تعذّر الاتصال ببوابة الدفع، ولم يُخصم أي مبلغ/)).toBeVisible();

  await press(PAY);
  await press(PAY);
  expect(network.bodies(`POST ${url}`)[2]).toMatchObject({ number: '4111111111111111', month: 8, cvc: '987' });
  expect(network.bodies(PURCHASE).map(({ paymentToken }) => paymentToken)).toEqual(['token_1', 'token_2']);
  expect(JSON.stringify(network.bodies(PURCHASE))).not.toContain('4111');
});

it('offers no second payment while the bank decides, and the form again once it refuses', async () => {
  const pending = order({ status: 'pending', message: 'بانتظار البنك', couponCode: 'RAMADAN' });
  const failed = { ...pending, status: 'failed', message: 'لم يكتمل التحقق' };
  network.on(ORDERS, list(pending), list(failed));
  network.on('GET /api/user/orders/41', pending, failed);
  await openPage(PAGE);
  expect(screen.getByText('عملية الدفع لم تكتمل بعد')).toBeVisible();
  expect(screen.queryByText(PAY)).toBeNull();

  await wait(3000);
  expect(screen.getByText('لم يكتمل التحقق')).toBeVisible();
  expect(button(PAY)).toHaveTextContent('150');
});

describe('a seat in an intake', () => {
  const INTAKES = 'GET /api/courses/3/intakes';
  const offer = (...intakes) => ({ intakes, mine: null, waiting: null });

  beforeEach(() => {
    network.on('GET /api/courses/3', course({ hasIntakes: true }));
    network.on(INTAKES, offer(intake(), intake({ id: 8, name: 'دفعة شعبان' })));
  });

  it('is shown and paid for as chosen', async () => {
    await openPage(`${PAGE}?intake=8`);
    expect(screen.getByRole('region', { name: 'ملخص الطلب' })).toHaveTextContent('دفعة شعبان');
    await fillCard();
    await press(PAY);

    expect(network.bodies(PURCHASE)).toMatchObject([{ intakeId: 8, expectedStart: intake().startsAt }]);
  });

  it('says that nothing was charged when the last seat went to another', async () => {
    await openPage(`${PAGE}?intake=7`);
    await fillCard();
    network.on(PURCHASE, refusal(409, 'INTAKE_FULL', 'اكتملت مقاعد هذه الدفعة'));
    network.on(INTAKES, offer(intake({ state: 'full', seatsLeft: 0 })));
    await press(PAY);

    expect(screen.getByRole('heading', { level: 1 })).toHaveTextContent('اكتملت مقاعد الدفعة');
    expect(screen.getByText(/لم يُخصم أي مبلغ/)).toBeVisible();
  });
});

describe('a renewal', () => {
  const [END, NEW_END] = ['2099-01-10T09:00:00.000Z', '2099-04-10T09:00:00.000Z'];

  beforeEach(async () => {
    network.on('GET /api/courses/3', course({ accessTerm: 'P3M' }));
    network.on('GET /api/courses/3/access', { hasAccess: true, endsAt: END });
    network.on(ORDERS, list(order({ id: 40 })));
    network.on(PRICE, price({ accessTerm: 'P3M', accessEndsAt: NEW_END, renewsFrom: END }));
    await openPage(`${PAGE}?renew=${END}`);
  });

  it('shows its term, and sends the term and the end that were shown', async () => {
    expect(screen.getByRole('region', { name: 'ملخص الطلب' })).toHaveTextContent('وصول لمدة 3 أشهر');
    expect(document.body).not.toHaveTextContent('مدى الحياة');
    await fillCard();
    await press(PAY);

    expect(network.bodies(PURCHASE)).toMatchObject([{ expectedTerm: 'P3M', renewsFrom: END }]);
  });

  it('cannot be paid again from the same page once it went through unanswered', async () => {
    await fillCard();
    network.on(PURCHASE, NO_ANSWER);
    network.on(ORDERS, list(order()));
    network.on('GET /api/courses/3/access', { hasAccess: true, endsAt: NEW_END });
    await press(PAY);

    expect(screen.getByRole('heading', { level: 1 })).toHaveTextContent('تم الدفع بنجاح');
    expect(document.body).not.toHaveTextContent('مدى الحياة');
  });
});
