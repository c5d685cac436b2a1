import fc from 'fast-check';
import { Problem } from '../fields/field';
import { readNumeric } from './numeric-answers';
import { pointsFor, quizScore } from './points';
import { readQuestion } from './read-question';

const question = (fields) => readQuestion({ question: 'سؤال', ...fields });

it.each([
  [0.75, ['٣/٤', '٠٫٧٥', '0,75', '.75', '٫٧٥', '¾', '3 ÷ 4', '\u200f٣ / ٤\u200f', '7.5e-1', '۰.۷۵', '+0.75']],
  [-1.5, ['-1.5', '−١٫٥', '١٫٥-', '-1 1/2', '-1½', '- 3/2', 'ـ١٫٥']],
  [1200, ['1,200', '١٬٢٠٠', '1.2×10^3', '١٫٢ × ١٠³']],
  [50, ['50%', '٪٥٠', '50°']],
])('reads %p as people type it', (value, spellings) => {
  for (const typed of spellings) expect([typed, readNumeric(typed)]).toEqual([typed, expect.closeTo(value, 12)]);
});

it.each([
  '',
  '3/',
  '1/0',
  '1/2/3',
  '--1',
  '-1-',
  '2^3',
  '10²',
  '5 سم',
  '1.2.3',
  '1 2',
  '1e999',
  'Infinity',
  '0x10',
  [1],
  true,
])('reads no number in %p', (typed) => expect(readNumeric(typed)).toBeNull());

it.each([
  [0.7, 0.1, '0.8', 1],
  [0.7, 0.1, '0.801', 0],
  ['1/3', 0, '٢/٦', 1],
  ['1/3', 0, '0.333', 0],
  [0, 0, '-0', 1],
  [0, 0, '0.0000001', 0],
  ['1.6e-19', 0, '0', 0],
])('with the key %p and the tolerance %p, %p earns %p', (correctAnswer, tolerance, answer, points) => {
  expect(pointsFor(question({ type: 'numeric', correctAnswer, tolerance }), answer)).toBe(points);
});

it('ticking everything earns nothing, and a wrong tick never helps', () => {
  const flags = fc.array(fc.record({ isRight: fc.boolean(), isTicked: fc.boolean() }), { minLength: 2, maxLength: 10 });
  fc.assert(
    fc.property(flags, (options) => {
      const where = (name) => options.flatMap((option, index) => (option[name] ? [index] : []));
      const [key, ticked] = [where('isRight'), where('isTicked')];
      const asked = question({ type: 'multiple_select', options: Object.keys(options), correctAnswer: key, points: 5 });
      if (key.length === 0 || key.length === options.length) return expect(asked).toBeInstanceOf(Problem);
      expect(pointsFor(asked, [...options.keys()])).toBe(0);
      expect(pointsFor(asked, ticked) === 5).toBe(ticked.join() === key.join());
      expect(pointsFor(asked, ticked)).toBeLessThanOrEqual(
        pointsFor(
          asked,
          ticked.filter((index) => key.includes(index)),
        ),
      );
    }),
    { seed: 20 },
  );
});

it('lets two prompts share an option, but gives nothing for one option everywhere', () => {
  const asked = question({
    type: 'matching',
    prompts: ['٢', '٣', '٤', '٥'],
    options: ['زوجي', 'فردي'],
    correctAnswer: [0, 1, 0, 1],
  });
  expect(
    [
      [0, 1, 0, 1],
      [0, 0, 0, 0],
      [0, 1, 1, 0],
      [0, -1, -1, -1],
    ].map((answer) => pointsFor(asked, answer)),
  ).toEqual([1, 0, 0.5, 0.25]);
});

it('keeps a key’s meaning when blank options and prompts are dropped', () => {
  expect(question({ type: 'multiple_select', options: ['', 'أ', 'ب', 'ج'], correctAnswer: [3, 1] })).toMatchObject({
    correctAnswer: [0, 2],
  });
  expect(question({ type: 'matching', prompts: ['١', '', '٣'], options: ['أ', '', 'ج', 'د'] })).toMatchObject({
    prompts: ['١', '٣'],
    correctAnswer: [0, 1],
  });
});

it('does not round a score down by a binary fraction', () => {
  expect([quizScore(0.29, 1), quizScore(0.57, 1), quizScore(2, 3)]).toEqual([29, 57, 66.6]);
});
