import { readQuestion } from '@mirqat/domain';
import { dealOptions } from '../../src/modules/quizzes';
import { buyerOf, listedCourse, signedIn } from '../support/fixtures';
import { addToBank, choices, reply, startRound } from '../support/exams/practice';
import { useSite } from '../support/site';

const site = useSite();
const CITIES = ['جدة', 'الرياض', 'أبها'];

/** The places whose option never moved. An option that may move stays put in all the deals less than once in 10^30. */
function fixedPlaces(options, fields) {
  const question = readQuestion({ question: 'اختر', options, correctAnswer: 0, ...fields });
  const deals = Array.from({ length: 100 }, () => dealOptions(question, true));
  for (const dealt of deals) expect(dealt.options[dealt.correctAnswer]).toBe(options[0]);
  return [...options.keys()].filter((place) => deals.every((dealt) => dealt.options[place] === options[place]));
}

it.each([
  'كل ما سبق',
  'جميع ما سبق صحيح.',
  'كلُّ ماسبق',
  'لا شيء مما سبق',
  'لا شئ مما ذُكر',
  'جميع الإجابات صحيحة',
  'ليس أي من الخيارات السابقة',
  'غير ذلك',
  'كلاهما',
  '**All of the above**',
  'None of these',
])('«%s» keeps its place while the others move', (last) => {
  expect(fixedPlaces([...CITIES, last])).toEqual([3]);
});

it('keeps above «كل ما سبق» the options that were above it', () => {
  expect(fixedPlaces([...CITIES, 'كل ما سبق', 'تبوك'])).toEqual([3, 4]);
});

it.each([
  'أ وب معاً',
  'أ و ب',
  '(أ) و(ج)',
  'أ، ب صحيحتان',
  'الإجابتان أ و ج',
  'كل من أ و ب',
  'أ + ب',
  'الخياران الأول والثاني',
  'الإجابتان ١ و ٢',
  'Both A and C',
  'a & b only',
])('no option moves beside «%s»', (last) => {
  expect(fixedPlaces([...CITIES, last])).toEqual([0, 1, 2, 3]);
});

it.each(['الإجابة الصحيحة هي (أ)', 'الخيار ب خطأ', 'الخيار الثاني خطأ', 'The answer is A.', 'Option (b) is wrong'])(
  'no option moves when the explanation says «%s»',
  (explanation) => {
    expect(fixedPlaces(CITIES, { explanation })).toEqual([0, 1, 2]);
  },
);

it.each([[['أ', 'ب', 'ج']], [['A) red', 'B) blue', 'C) green']]])(
  'options that carry their letters stay: %j',
  (all) => {
    expect(fixedPlaces(all)).toEqual([0, 1, 2]);
  },
);

it.each(['2 و 3', 'كل الطلاب', 'دمشق وبغداد', 'A cat and a dog', 'جميع الأعداد الصحيحة', 'اليوم السابق'])(
  '«%s» is an ordinary option',
  (last) => {
    expect(fixedPlaces([...CITIES, last], { explanation: 'الإجابة 4، والجواب جدة. The answer is a city.' })).toEqual(
      [],
    );
  },
);

it('practice shuffles options, and marks the one that was picked', async () => {
  const teacher = await signedIn(site, 'teacher');
  const course = await listedCourse(await signedIn(site, 'admin'), teacher, { lessonCount: 1 });
  const options = [...CITIES, 'تبوك', 'حائل', 'نجران', 'كل ما سبق'];
  await addToBank(site, teacher, course, choices(10, { options, correctAnswer: 0 }));
  const student = await buyerOf(site, course);
  const round = await startRound(student, course);

  const places = round.questions.map((question) => question.options.indexOf('جدة'));
  expect(new Set(places).size).toBeGreaterThan(1);
  for (const [index, question] of round.questions.entries()) {
    expect(question.options.at(-1)).toBe('كل ما سبق');
    const { body } = await reply(student, round, question.id, places[index]);
    expect(body.review).toMatchObject({ earnedPoints: 1, correctAnswer: places[index] });
  }
});
