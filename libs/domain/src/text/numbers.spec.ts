import { parseDuration } from '../courses/duration';
import { parseField, Problem } from '../fields/field';
import { idRule } from '../fields/rules';
import { teacherGoalFields } from '../people/teacher-fields';
import { parseAmount } from '../money/money';
import { typedNumber } from './numbers';

it.each(['1000', '1,000', '١٬٠٠٠', '١,٠٠٠', '١،٠٠٠', '۱٬۰۰۰', '1 000', '1\u202f000', '\u200f1,000 '])(
  'every kind of number field reads «%s» as a thousand',
  (typed) => {
    expect(parseField(teacherGoalFields.earnings, typed)).toBe(1000);
    expect(typedNumber(typed)).toBe(1000);
    expect(parseAmount(`${typed} ر.س`)).toBe(100_000);
    expect(parseDuration(`${typed} دقيقة`)).toEqual({ amount: 1000, unit: 'minutes' });
  },
);

it('reads several groups, and decimals after them', () => {
  expect(['1,250,000', '١٬٢٥٠٫٥', '1,5', '0,500'].map(typedNumber)).toEqual([1_250_000, 1250.5, 1.5, 0.5]);
  expect(parseDuration('1,5 ساعة')).toEqual({ amount: 90, unit: 'minutes' });
});

it.each(['1,5', '١٬٥', '1,50', '1.000', '10,00', '1,0000', ',100', '1,,000', '1,000 000', '1 5', '-1,000', '1e3'])(
  'a whole number is not guessed from «%s»',
  (typed) => expect(parseField(teacherGoalFields.earnings, typed)).toBeInstanceOf(Problem),
);

it('an id has no groups', () => {
  expect(idRule.parse('1200')).toBe(1200);
  expect(idRule.parse('1,200')).toBeInstanceOf(Problem);
});
