import { dayOrMomentRule, readDayOrMoment } from '../fields/day-rule';
import type { Field } from '../fields/field';
import { booleanRule, formatRule, idRule, integerRule, textRule } from '../fields/rules';
import { definePhrases } from '../i18n/phrase';

export const MAX_INTAKES = 200;
const MAX_SEATS = 100_000;

/** How long a seat is kept for the next person on the waiting list. */
export const SEAT_OFFER_HOURS = 24;

/** Whether an intake takes students. `upcoming` is before its enrolment window, and `closed` is after it. */
export const INTAKE_STATES = ['upcoming', 'open', 'full', 'closed', 'ended'] as const;
export type IntakeState = (typeof INTAKE_STATES)[number];

/** What a page that showed no intake sends as `expectedStart`. */
export const SELF_PACED = 'self-paced';

const text = definePhrases('intakeFields', {
  id: { ar: 'الدفعة', en: 'Intake' },
  name: { ar: 'اسم الدفعة', en: 'Name of the intake' },
  startsAt: { ar: 'أول يوم', en: 'First day' },
  endsAt: { ar: 'آخر يوم', en: 'Last day' },
  seats: { ar: 'عدد المقاعد', en: 'Seats' },
  enrollmentOpensAt: { ar: 'بداية التسجيل', en: 'Enrolment opens' },
  enrollmentClosesAt: { ar: 'آخر يوم للتسجيل', en: 'Last day to enrol' },
  addsSeat: { ar: 'أضف له مقعداً في الدفعة', en: 'Add a seat to the intake for them' },
  notAStart: { ar: 'موعد بداية الدفعة غير صحيح', en: 'The start is an ISO 8601 time, or self-paced' },
});

export const intakeFields = {
  id: { label: text.id, rule: idRule },
  name: { label: text.name, rule: textRule({ max: 60 }) },
  startsAt: { label: text.startsAt, rule: dayOrMomentRule },
  endsAt: { label: text.endsAt, rule: dayOrMomentRule },
  seats: { label: text.seats, rule: integerRule(1, MAX_SEATS) },
  enrollmentOpensAt: { label: text.enrollmentOpensAt, rule: dayOrMomentRule },
  enrollmentClosesAt: { label: text.enrollmentClosesAt, rule: dayOrMomentRule },
  addsSeat: { label: text.addsSeat, rule: booleanRule },
  expectedStart: {
    label: text.startsAt,
    rule: formatRule((typed) => (typed === SELF_PACED ? typed : readDayOrMoment(typed)), text.notAStart),
  },
} satisfies Record<string, Field>;
