import { createFormatter } from './format';
import { createI18n, createSpeaker } from './speaker';
import { counts } from './vocabulary';

const riyadh = { language: 'ar', timeZone: 'Asia/Riyadh', currency: 'SAR' };
const plain = (text) => text.replace(/[\u200e\u200f\u061c]/g, '').replaceAll('\u00a0', ' ');

it('shows Gregorian dates with Arabic month names and Latin digits, in the site’s zone', () => {
  expect(plain(createFormatter(riyadh).date('2027-01-14T21:30:00Z'))).toBe('15 يناير 2027');
});

it('words midnight as a day for an opening, and as the night before for a deadline', () => {
  const { opening, deadline, lastDay } = createFormatter(riyadh);
  const [midnight, noon] = ['2027-01-14T21:00:00Z', '2027-01-15T09:00:00Z'];
  expect(plain(opening(midnight))).toBe('15 يناير 2027');
  expect(plain(deadline(midnight))).toMatch(/^14 يناير 2027.*11:59\sم$/);
  expect([midnight, noon].map(lastDay).map(plain)).toEqual(['14 يناير 2027', '15 يناير 2027']);
  for (const shown of [opening(noon), deadline(noon)]) expect(plain(shown)).toMatch(/^15 يناير 2027.*12:00\sم$/);
});

it('keeps a date on one line', () => {
  const format = createFormatter(riyadh);
  for (const shown of [format.date('2027-01-15'), format.day('2027-01-15'), format.dateTime('2027-01-15')])
    expect(shown).toContain('15\u00a0يناير\u00a02027');
});

it('can show Umm al-Qura dates in Arabic-Indic digits', () => {
  const format = createFormatter({ ...riyadh, calendar: 'islamic-umalqura', digits: 'arab' });
  expect(plain(format.date('2018-12-08T09:00:00Z'))).toBe('١ ربيع الآخر ١٤٤٠ هـ');
});

it.each([
  [{}, 1299, '1,299 ر.س'],
  [{}, 149.5, '149.50 ر.س'],
  [{ digits: 'arab' }, 149.5, '١٤٩٫٥٠ ر.س'],
  [{ language: 'en' }, 200, '200 SAR'],
  [{ currency: 'AED' }, 200, '200 د.إ'],
])('shows money with %j', (options, amount, shown) =>
  expect(plain(createFormatter({ ...riyadh, ...options }).money(amount))).toBe(shown),
);

it('shows lengths as a player does', () => {
  expect([0, 15, 245, 3845].map(createFormatter(riyadh).clock)).toEqual(['0:00', '0:15', '4:05', '1:04:05']);
});

it('counts lessons in all six Arabic forms', () => {
  const { t } = createSpeaker(createI18n('ar'));
  expect([0, 1, 2, 3, 11, 100].map((count) => t(counts.lessons, { count }))).toEqual([
    'لا دروس',
    'درس واحد',
    'درسان',
    '3 دروس',
    '11 درساً',
    '100 درس',
  ]);
});
