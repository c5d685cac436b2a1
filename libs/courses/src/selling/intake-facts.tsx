import type { IntakeResponse } from '@mirqat/api-client';
import { definePhrases, wordTerm, type AccessTerm, type IntakeState } from '@mirqat/domain';
import { isolate, StatusChip, useLocale, type Locale, type Option, type Tone, type Translate } from '@mirqat/ui-rtl';
import type { ReactNode } from 'react';

const text = definePhrases('intakeFacts', {
  upcoming: { ar: 'التسجيل لم يبدأ', en: 'Not open yet' },
  open: { ar: 'التسجيل مفتوح', en: 'Open' },
  full: { ar: 'اكتملت المقاعد', en: 'Full' },
  closed: { ar: 'التسجيل مغلق', en: 'Closed' },
  ended: { ar: 'انتهت', en: 'Ended' },
  from: { ar: 'تبدأ في {{start}}', en: 'Starts on {{start}}' },
  fromTo: { ar: 'من {{start}} إلى {{end}}', en: '{{start}} to {{end}}' },
  opens: { ar: 'يبدأ التسجيل في {{day}}', en: 'Enrolment opens on {{day}}' },
  closes: { ar: 'التسجيل حتى {{day}}', en: 'Enrol by {{day}}' },
  seatsLeft: {
    ar: {
      zero: 'لم يبقَ مقعد',
      one: 'بقي مقعد واحد',
      two: 'بقي مقعدان',
      few: 'بقيت {{count}} مقاعد',
      many: 'بقي {{count}} مقعداً',
      other: 'بقي {{count}} مقعد',
    },
    en: { one: '1 seat left', other: '{{count}} seats left' },
  },
});

const TONES: Record<IntakeState, Tone> = {
  upcoming: 'neutral',
  open: 'success',
  full: 'warning',
  closed: 'neutral',
  ended: 'neutral',
};

export function IntakeStateChip({ state }: { state: IntakeState }): ReactNode {
  return <StatusChip tone={TONES[state]}>{useLocale().t(text[state])}</StatusChip>;
}

export function intakeDates({ startsAt, endsAt }: IntakeResponse, { t, format }: Locale): string {
  const start = format.date(startsAt);
  return endsAt ? t(text.fromTo, { start, end: format.date(endsAt) }) : t(text.from, { start });
}

/** When it takes students, and how many more. Empty once enrolment is over. */
export function enrollmentLine(intake: IntakeResponse, { t, format }: Locale): string {
  const { state, enrollmentOpensAt, enrollmentClosesAt, seatsLeft } = intake;
  if (state === 'upcoming' && enrollmentOpensAt) return t(text.opens, { day: format.date(enrollmentOpensAt) });
  if (state !== 'open' && state !== 'full') return '';
  const closes = t(text.closes, { day: format.date(enrollmentClosesAt) });
  return seatsLeft ? `${closes} · ${t(text.seatsLeft, { count: seatsLeft })}` : closes;
}

/** The intakes in which staff can place a student, for a select. */
export function placeOptions(intakes: IntakeResponse[], { t, format }: Locale): Option[] {
  return intakes
    .filter(({ state }) => state !== 'ended')
    .map(({ id, name, startsAt, seatsLeft }) => {
      const parts = [
        isolate(name),
        format.date(startsAt),
        seatsLeft !== null && t(text.seatsLeft, { count: seatsLeft }),
      ];
      return { value: String(id), label: parts.filter(Boolean).join(' · ') };
    });
}

/** «وصول لمدة 3 أشهر». */
export function termLabel(term: AccessTerm, t: Translate): string {
  const { phrase, values } = wordTerm(term);
  return t(phrase, values);
}

/** The page that renews a term. It names the end that it extends, so that opening it again after paying renews nothing. */
export const renewalPath = (courseId: number, endsAt: string): string =>
  `/course/${courseId}/payment?${new URLSearchParams({ renew: endsAt }).toString()}`;

/** The part of a course's page on which an intake is chosen. */
export const intakesPath = (courseId: number): string => `/course/${courseId}#intakes`;
