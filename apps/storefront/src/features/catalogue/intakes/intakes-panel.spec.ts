import { course, intake, list, network, openPage, press, wait } from '@mirqat/test-browser';
import { screen } from '@testing-library/dom';

const [INTAKES, JOIN] = ['GET /api/courses/3/intakes', 'POST /api/courses/3/waiting-list'];
const full = intake({ state: 'full', seatsLeft: 0 });
const panel = () => screen.getByRole('region', { name: 'الدفعات' });

/** The panel's code arrives after the page's. */
async function openCourse() {
  await openPage('/course/3');
  await wait(1000);
}

beforeEach(() => {
  network.on('GET /api/courses/3', {
    ...course({ hasIntakes: true, accessTerm: 'P2M' }),
    teacherProfile: null,
    coTeachers: [],
  });
  network.on('GET /api/courses/3/access', { hasAccess: false, endsAt: null });
  network.on('GET /api/courses/3/trial-status', null);
  network.on('GET /api/user/shelf', { enrolledIds: [], wishedIds: [] });
  for (const part of ['related', 'items']) network.on(`GET /api/courses/3/${part}`, []);
  network.on('GET /api/courses/3/reviews', list());
  network.on('GET /api/courses/3/reviews/stats', { averageRating: null, totalReviews: 0, spread: [0, 0, 0, 0, 0] });
});

it('shows the term, and gives a place in line for a full intake', async () => {
  const waiting = { intakeId: 7, place: 4, offeredUntil: null };
  network.on(INTAKES, { intakes: [full], mine: null, waiting: null }, { intakes: [full], mine: null, waiting });
  network.on(JOIN, null);
  await openCourse();
  expect(document.body).toHaveTextContent('وصول لمدة شهرين من بداية الدفعة');
  expect(document.body).not.toHaveTextContent('مدى الحياة');
  await press('انضم إلى قائمة الانتظار');

  expect(network.bodies(JOIN)).toEqual([{ intakeId: 7 }]);
  expect(panel()).toHaveTextContent('ترتيبك في قائمة الانتظار: 4');
});

it('says until when an offered seat is held, and leads to its checkout', async () => {
  const waiting = { intakeId: 7, place: null, offeredUntil: '2099-01-02T09:00:00.000Z' };
  network.on(INTAKES, { intakes: [intake({ seatsLeft: 1 })], mine: null, waiting });
  await openCourse();

  expect(panel()).toHaveTextContent('مقعدك محجوز حتى');
  expect(screen.getByRole('link', { name: 'سجّل في هذه الدفعة' })).toHaveAttribute('href', '/course/3/payment?intake=7');
});
