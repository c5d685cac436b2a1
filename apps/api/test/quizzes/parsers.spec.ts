import 'reflect-metadata';
import { Problem, readQuestion } from '@mirqat/domain';
import fc from 'fast-check';
import { readAiken } from '../../src/modules/quizzes/import/aiken';
import { FilePictures } from '../../src/modules/quizzes/import/file-pictures';
import { paragraphsOf, readGift } from '../../src/modules/quizzes/import/moodle/gift';
import { readQuestionTable } from '../../src/modules/quizzes/import/question-table';
import { readQuestionHeader } from '../../src/modules/quizzes/import/table-columns';
import { findTableInText } from '../../src/platform/reading/table';

const holds = (...property) => fc.assert(fc.asyncProperty(...property), { seed: 5, numRuns: 300 });

/** Thick with what each format treats as its own. */
const unit = fc.constantFrom(...'سؤالxyN19 ~=#{}:\\*%->,;"\'.)[]/|');
const words = fc.string({ unit, maxLength: 12 }).map((text) => `نص${text}ه`);
const choice = fc
  .record({ question: words, options: fc.uniqueArray(words, { minLength: 2, maxLength: 6 }), pick: fc.nat() })
  .map(({ pick, ...rest }) => ({ ...rest, type: 'multiple_choice', correctAnswer: pick % rest.options.length }));
const anyQuestion = fc.oneof(
  choice,
  fc.record({ type: fc.constant('true_false'), question: words, correctAnswer: fc.constantFrom(0, 1) }),
  fc.record({ type: fc.constant('essay'), question: words }),
  fc.record({
    type: fc.constant('short_answer'),
    question: words,
    // An arrow would make it a matching question in GIFT, and a bar two spellings in a table.
    correctAnswer: words.filter((text) => !/->|\|/.test(text)),
  }),
);
const several = (question) => fc.array(question, { minLength: 1, maxLength: 5 });
const resultsOf = (readings) => readings.map(({ result }) => result);

const asAiken = ({ question, options, correctAnswer }, letters = 'ABCDEF') =>
  [question, ...options.map((text, index) => `${letters[index]}) ${text}`), `ANSWER: ${letters[correctAnswer]}`].join(
    '\n',
  );

const escaped = (text) => text.replace(/[\\~=#{}:*]/g, '\\$&');
function asGift({ type, question, options, correctAnswer }) {
  const block = {
    multiple_choice: () =>
      options.map((text, index) => (index === correctAnswer ? '=' : '~') + escaped(text)).join('\n'),
    true_false: () => (correctAnswer ? 'TRUE' : 'F'),
    short_answer: () => `=${escaped(correctAnswer)}`,
    essay: () => '',
  }[type]();
  return `${escaped(question)} {${block}}`;
}

it('Aiken gives back what was written, in either alphabet, with or without empty lines', async () => {
  await holds(
    several(choice),
    fc.constantFrom('ABCDEF', 'أبجدهو'),
    fc.constantFrom('\n', '\n\n'),
    async (questions, letters, gap) => {
      const text = questions.map((question) => asAiken(question, letters)).join(gap);
      expect(resultsOf(await readAiken(text))).toEqual(questions.map(readQuestion));
    },
  );
});

it('an Aiken question that loses its answer line is reported at its line, and its neighbours are untouched', async () => {
  await holds(several(choice), choice, several(choice), async (first, broken, last) => {
    const head = first.map((question) => asAiken(question)).join('\n');
    const text = [head, asAiken(broken).replace(/\n.*$/, ''), ...last.map((question) => asAiken(question))].join('\n');
    const readings = await readAiken(text);
    expect(readings.splice(first.length, 1)).toEqual([
      { line: head.split('\n').length + 1, result: expect.any(Problem) },
    ]);
    expect(resultsOf(readings)).toEqual([...first, ...last].map(readQuestion));
  });
});

it('GIFT gives back what was written, whatever had to be escaped', async () => {
  await holds(several(anyQuestion), async (questions) => {
    expect(resultsOf(await readGift(questions.map(asGift).join('\n\n'), new FilePictures()))).toEqual(
      questions.map(readQuestion),
    );
  });
});

it('a table gives back what was written, under any delimiter', async () => {
  await holds(several(anyQuestion), fc.constantFrom(',', ';', '\t'), async (questions, delimiter) => {
    const rows = questions.map(({ type, question, options, correctAnswer = '' }) =>
      options ? [type, question, 'ABCDEF'[correctAnswer], ...options] : [type, question, correctAnswer],
    );
    const text = [['type', 'question', 'answer', ...'ABCDEF'], ...rows]
      .map((cells) => cells.map((cell) => `"${String(cell).replaceAll('"', '""')}"`).join(delimiter))
      .join('\n');
    expect(resultsOf(await readQuestionTable(findTableInText(text, readQuestionHeader, { max: 10 })))).toEqual(
      questions.map(readQuestion),
    );
  });
});

it('any text at all gives problems or questions that can be saved, and nothing in it goes unreported', async () => {
  const piece = fc.oneof(
    unit,
    fc.constantFrom('\n', '\n\n', '\nA) ', '\nب- ', '\nANSWER: A\n', '::', '{=', '####', '[html]'),
  );
  await holds(fc.string({ unit: piece, maxLength: 60 }), async (text) => {
    const [aiken, gift] = [await readAiken(text), await readGift(text, new FilePictures())];
    for (const { result } of [...aiken, ...gift])
      if (!(result instanceof Problem)) expect(readQuestion(result)).toEqual(result);
    expect(aiken.length).toBeGreaterThanOrEqual(text.match(/^ANSWER:/gm)?.length ?? Math.sign(text.trim().length));
    expect(gift).toHaveLength(paragraphsOf(text).length);
  });
});
