import { Problem } from '../fields/field';
import { endOfTerm, termFields } from './access-term';

it.each([
  ['2027-03-01T00:00+03:00', 'P1M', '2027-04-01T00:00+03:00'],
  ['2027-01-31T10:00+03:00', 'P1M', '2027-02-28T10:00+03:00'],
  ['2027-11-15T23:30+03:00', 'P14M', '2029-01-15T23:30+03:00'],
  ['2027-02-20T08:00+03:00', 'P30D', '2027-03-22T08:00+03:00'],
])('a term from %s of %s ends at %s', (start, term, end) => {
  expect(endOfTerm(new Date(start), term, 'Asia/Riyadh')).toEqual(new Date(end));
});

it.each(['P0D', 'P121M', 'P3651D', 'P1Y', 'P01D', '30', 'lifetime'])('%s is no term to sell', (typed) => {
  expect(termFields.accessTerm.rule.parse(typed)).toBeInstanceOf(Problem);
});
