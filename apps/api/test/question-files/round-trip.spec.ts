import { text as collect } from 'node:stream/consumers';
import { readFileOf } from './reading';
import { askedTexts, DIFFICULTIES, indexesOf, Problem, QUESTION_USES, readNumeric, readQuestion } from '@mirqat/domain';
import { DOMParser } from '@xmldom/xmldom';
import fc from 'fast-check';
import { writeMoodleXml } from '../../src/modules/quizzes/export/moodle-xml';

const readPicture = async (address) => (address.startsWith('/api/files/') ? Buffer.from(address) : null);
const write = (questions) => collect(writeMoodleXml(questions, readPicture));

/** Each picture's bytes are its address, so putting them back shows that the right ones came. */
async function readBack(xml) {
  const { questions, pictures, problems, warnings } = await readFileOf(xml);
  expect([problems, warnings]).toEqual([[], []]);
  const json = JSON.stringify(questions.map(({ question, use }) => ({ ...question, use })));
  return JSON.parse(json.replace(/picture:\w{32}/g, (address) => String(pictures.get(address))));
}

/** As Moodle would export it again. */
const withoutOriginals = (xml) => xml.replace(/<mirqat .*?<\/mirqat>/gs, '');

const pieces = (...all) => fc.array(fc.constantFrom(...all), { minLength: 1, maxLength: 5 });
const RICH = [
  '**غامق**',
  '$\\frac{س}{٢}<١$',
  'م[ن](style:red,underline)ه',
  'x[2](style:sup)',
  '`]]>`',
  '2\\*3',
  '![شكل](/api/files/a)',
  '![](/api/files/ab)',
];
const anyText = pieces(
  ...RICH,
  ...'س*<&"\\/$_|\n\t\r \ufeff\uffff😀',
  ']]>',
  '</text>',
  '&amp;',
  '\\(x\\)',
  '\n\n# ',
  '<mirqat>',
).map((all) => `ن${all.join('')}ص`);
const tidyPlain = pieces('2*3', ']]>', 'a<b', '&amp;', '5$ أو 10$', '😀', 'a\nb', '"<b>"').map((all) => all.join(' '));
const tidyRich = pieces(...RICH).map((all) => all.join(' و '));

function questionsOf({ format, text, label, skill }) {
  const several = (item) => fc.uniqueArray(item, { minLength: 2, maxLength: 10 });
  const places = fc.array(fc.nat(9), { minLength: 10, maxLength: 10 });
  const number = fc.constantFrom('٣/٤', '٠٫٧٥', '-2', '1 1/2', '3×10^8');
  const spelling = fc.constantFrom('a*b', '*', '\\*', 'س ]]> <ص>', 'C#');
  const key = fc.oneof(
    fc.record({ type: fc.constant('multiple_choice'), options: several(text), correctAnswer: fc.nat(1) }),
    fc.tuple(several(text), places).map(([options, picks]) => ({
      type: 'multiple_select',
      options,
      correctAnswer: picks.map((pick) => pick % (options.length - 1)),
    })),
    fc.record({ type: fc.constant('true_false'), correctAnswer: fc.nat(1) }),
    fc.record({
      type: fc.constant('short_answer'),
      correctAnswer: spelling,
      acceptedAnswers: fc.subarray(['2*3', 'ب']),
    }),
    fc.record({
      type: fc.constant('numeric'),
      correctAnswer: fc.oneof(number, fc.constantFrom(0, 0.1, 1e-7)),
      acceptedAnswers: fc.subarray(['١/٣', '9']),
      tolerance: fc.constantFrom(0, 0.01, 1e-9),
    }),
    fc.tuple(several(text), several(label), places).map(([prompts, options, picks]) => ({
      type: 'matching',
      prompts,
      options,
      correctAnswer: prompts.map((_, index) => picks[index] % options.length),
    })),
    fc.record({ type: fc.constant('ordering'), options: several(text) }),
    fc.constant({ type: 'essay' }),
  );
  const rest = fc.record({
    format,
    question: text,
    passage: fc.option(text, { freq: 2 }),
    explanation: fc.option(text, { freq: 2 }),
    points: fc.integer({ min: 1, max: 100 }),
    skill: fc.option(skill),
    difficulty: fc.option(fc.constantFrom(...DIFFICULTIES)),
  });
  const one = fc
    .tuple(key, rest, fc.constantFrom(...QUESTION_USES))
    .map(([a, b, use]) => [readQuestion({ ...a, ...b }), use])
    .filter(([question]) => !(question instanceof Problem))
    .map(([question, use]) => ({ ...question, use }));
  return fc.array(one, { minLength: 1, maxLength: 3 });
}

const SKILLS = ['الجبر', 'كم/س', '/أ//ب/', 'top', 'a & <b>'];
const anyQuestions = questionsOf({
  format: fc.constantFrom('plain', 'markdown'),
  text: anyText,
  label: anyText,
  skill: fc.constantFrom(...SKILLS, 'Default for x'),
});
const holds = (questions, check) => fc.assert(fc.asyncProperty(questions, check), { seed: 20, numRuns: 80 });

it('a round trip loses nothing', async () => {
  await holds(anyQuestions, async (questions) => {
    expect(await readBack(await write(questions))).toEqual(questions);
  });
});

it.each([
  ['plain', tidyPlain],
  ['markdown', tidyRich],
])('what Moodle itself reads of a %s question asks and marks the same', async (format, text) => {
  const label = fc.constantFrom('أ', 'ب', 'ج', 'د');
  // Moodle keeps no order among a matching's options, and no spelling of a number.
  const meaningOf = (question) => {
    const { type, options, correctAnswer, acceptedAnswers } = question;
    if (type === 'numeric')
      return {
        ...question,
        correctAnswer: readNumeric(correctAnswer),
        acceptedAnswers: acceptedAnswers.map(readNumeric),
      };
    if (type !== 'matching') return question;
    return {
      ...question,
      options: options.toSorted(),
      correctAnswer: indexesOf(correctAnswer).map((index) => options[index]),
    };
  };
  const hasFormatting = (question) =>
    [...askedTexts(question), question.explanation].some((one) => /[`[$]|\*\*/.test(one));
  const questions = questionsOf({ format: fc.constant(format), text, label, skill: fc.constantFrom(...SKILLS) });

  await holds(
    questions.filter((all) => format === 'plain' || all.every(hasFormatting)),
    async (all) => {
      expect((await readBack(withoutOriginals(await write(all)))).map(meaningOf)).toEqual(all.map(meaningOf));
    },
  );
});

it('the file is well formed, with only fractions that Moodle takes and a file for each picture', async () => {
  const shares = [0, ...Array.from({ length: 10 }, (_, index) => 1 / (index + 1))];
  const fail = (message) => {
    throw new Error(message);
  };
  await holds(anyQuestions, async (questions) => {
    const xml = await write(questions);
    const document = new DOMParser({ errorHandler: fail }).parseFromString(xml, 'text/xml');
    const all = (name, parent = document) => Array.from(parent.getElementsByTagName(name));

    expect(xml).not.toMatch(/]]>|[\ufffe\uffff]/);
    for (const answer of all('answer').filter(({ parentNode }) => parentNode.getAttribute('type') !== 'ordering')) {
      const fraction = Math.abs(answer.getAttribute('fraction') / 100);
      expect(shares.some((share) => Math.abs(share - fraction) < 1e-5)).toBe(true);
    }
    for (const { textContent, parentNode } of all('text'))
      for (const [, name] of textContent.matchAll(/@@PLUGINFILE@@\/([\w.]+)/g))
        expect(all('file', parentNode).filter((file) => file.getAttribute('name') === name)).toHaveLength(1);
  });
});

const QUESTION = {
  ...readQuestion({ question: 'قديم $س$', format: 'markdown', type: 'essay', skill: 'الجبر' }),
  use: 'exam',
};

it('an edit to the exported file counts', async () => {
  const xml = await write([QUESTION]);

  expect(xml).toContain('\\(س\\)');
  expect(await readBack(xml.replace('&gt;قديم', '&gt;جديد'))).toMatchObject([{ question: 'جديد $س$' }]);
  expect(await readBack(xml.replace('top/الجبر', 'top/الهندسة'))).toMatchObject([{ skill: 'الهندسة' }]);
});

it('takes the next question only when the last has been written', async () => {
  let taken = 0;
  function* endless() {
    for (;;) yield { ...QUESTION, points: ++taken };
  }
  for await (const piece of writeMoodleXml(endless(), readPicture)) if (piece.includes('<defaultgrade>3<')) break;

  expect(taken).toBe(3);
});
