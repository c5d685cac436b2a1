import { setImmediate as yieldToOthers } from 'node:timers/promises';
import { indexesOf, questionOf, readNumeric, type Question, type QuestionType, type QuestionUse } from '@mirqat/domain';
import { escapeUTF8 } from 'entities';
import { categoryOf, digestOf, ORIGINAL_ELEMENT, PASSAGE_CLASS, tagsOf } from '../import/moodle/conventions';
import { QuestionHtml, type ExportedPicture, type PictureReader } from './question-html';

export type ExportedQuestion = Question & { use: QuestionUse };

const NAME_LENGTH = 80;
/** XML forbids the last two, and readers drop the first. */
const UNWRITABLE = /[\ufeff\ufffe\uffff]/g;

const writable = (text: string): string => text.replace(UNWRITABLE, '').replace(/\r\n?/g, '\n');
const text = (content: string): string => `<text>${escapeUTF8(writable(content))}</text>`;

const file = ({ name, bytes }: ExportedPicture): string =>
  `<file name="${name}" path="/" encoding="base64">${bytes.toString('base64')}</file>`;

/** Moodle keeps each text's files apart, so a picture is written beside every text that shows it. */
const withFiles = (content: string, html: QuestionHtml): string =>
  text(content) + html.shownIn(content).map(file).join('');

/** Moodle takes only the fractions of its own list, which has every share of up to ten options to five decimals. */
const answer = (percent: number, content: string, format = 'html'): string =>
  `<answer fraction="${Number(percent.toFixed(5))}" format="${format}">${content}</answer>`;

const typedAnswer = (percent: number, content: string): string => answer(percent, content, 'moodle_auto_format');

/** The wrong options share a whole penalty, which makes Moodle's marks the same as ours. */
function choices({ type, options, correctAnswer }: Question, html: QuestionHtml): string[] {
  const isSingle = type === 'multiple_choice';
  const key = isSingle ? [correctAnswer] : indexesOf(correctAnswer);
  const penalty = isSingle ? 0 : -100 / (options.length - key.length);
  return [
    `<single>${String(isSingle)}</single>`,
    '<shuffleanswers>false</shuffleanswers>',
    '<answernumbering>none</answernumbering>',
    ...options.map((option, index) =>
      answer(key.includes(index) ? 100 / key.length : penalty, withFiles(html.of(option), html)),
    ),
  ];
}

/** Moodle shows the options in a drop-down list, and takes two that read the same for one. */
function pairs({ prompts, options, correctAnswer }: Question, html: QuestionHtml): string[] {
  const key = indexesOf(correctAnswer);
  const labels = options
    .map((option) => html.wordsOf(option))
    .map((words, index, all) => (words && all.indexOf(words) === index ? words : `${words} (${index + 1})`.trim()));
  const pair = (prompt: string, option = 0): string =>
    `<subquestion format="html">${withFiles(html.of(prompt), html)}<answer>${text(labels[option] ?? '')}</answer></subquestion>`;
  return [
    '<shuffleanswers>true</shuffleanswers>',
    ...prompts.map((prompt, index) => pair(prompt, key[index])),
    ...options.flatMap((_option, index) => (key.includes(index) ? [] : pair('', index))),
  ];
}

const keysOf = ({ correctAnswer, acceptedAnswers }: Question): string[] => [String(correctAnswer), ...acceptedAnswers];

/** Moodle's name for each type, and the elements that hold its answers. */
const TYPES: Record<QuestionType, [string, (question: Question, html: QuestionHtml) => string[]]> = {
  multiple_choice: ['multichoice', choices],
  multiple_select: ['multichoice', choices],
  matching: ['matching', pairs],
  true_false: [
    'truefalse',
    ({ correctAnswer }) =>
      [1, 0].map((truth) => typedAnswer(truth === correctAnswer ? 100 : 0, text(String(truth === 1)))),
  ],
  short_answer: [
    'shortanswer',
    // A bare asterisk would be a wildcard.
    (question) => [
      '<usecase>0</usecase>',
      ...keysOf(question).map((key) => typedAnswer(100, text(key.replaceAll('*', '\\*')))),
    ],
  ],
  numeric: [
    'numerical',
    (question) =>
      keysOf(question).map((key) =>
        typedAnswer(100, `${text(String(readNumeric(key)))}<tolerance>${question.tolerance ?? 0}</tolerance>`),
      ),
  ],
  ordering: [
    'ordering',
    ({ options, correctAnswer }, html) => [
      '<layouttype>VERTICAL</layouttype>',
      '<selecttype>ALL</selecttype>',
      `<selectcount>${options.length}</selectcount>`,
      '<gradingtype>ABSOLUTE_POSITION</gradingtype>',
      '<showgrading>SHOW</showgrading>',
      ...indexesOf(correctAnswer).map((index, place) =>
        answer(place + 1, withFiles(html.of(options[index] ?? ''), html)),
      ),
    ],
  ],
  essay: ['essay', () => ['<responseformat>editor</responseformat>', '<responserequired>1</responserequired>']],
};

function originalOf(question: ExportedQuestion, html: QuestionHtml, digest: string, written: string): string {
  const pictures = Object.fromEntries(Array.from(html.pictures, ([address, { name }]) => [address, name]));
  const json = JSON.stringify({ question: questionOf(question), pictures }).replace(
    UNWRITABLE,
    (character) => `\\u${character.charCodeAt(0).toString(16)}`,
  );
  // A matching's options have no files in Moodle.
  const unwritten = [...html.pictures.values()].filter(({ name }) => !written.includes(`<file name="${name}"`));
  const content = json.replace(/[&<>]/g, escapeUTF8);
  return `<${ORIGINAL_ELEMENT} digest="${digest}"><text>${content}</text>${unwritten.map(file).join('')}</${ORIGINAL_ELEMENT}>`;
}

function questionXml(question: ExportedQuestion, category: string, html: QuestionHtml): string {
  const [type, answersOf] = TYPES[question.type];
  const name = Array.from(html.wordsOf(question.question).replace(/\s+/g, ' ')).slice(0, NAME_LENGTH).join('');
  const passage = question.passage === null ? '' : `<div class="${PASSAGE_CLASS}">${html.of(question.passage)}</div>`;
  const tags = tagsOf(question.difficulty, question.use).map((tag) => `<tag>${text(tag)}</tag>`);
  const written = [
    `<question type="${type}">`,
    `<name>${text(name || type)}</name>`,
    `<questiontext format="html">${withFiles(passage + html.of(question.question), html)}</questiontext>`,
    `<generalfeedback format="html">${withFiles(html.of(question.explanation ?? ''), html)}</generalfeedback>`,
    `<defaultgrade>${question.points}</defaultgrade>`,
    ...answersOf(question, html),
    `<tags>${tags.join('')}</tags>`,
    '',
  ].join('\n  ');
  return `${written}${originalOf(question, html, digestOf(category, written), written)}\n</question>\n`;
}

/** A Moodle XML file, a question at a time, so that only one question and its pictures are ever in memory. */
export async function* writeMoodleXml(
  questions: AsyncIterable<ExportedQuestion> | Iterable<ExportedQuestion>,
  readPicture: PictureReader,
): AsyncGenerator<string> {
  yield '<?xml version="1.0" encoding="UTF-8"?>\n<quiz>\n';
  let lastCategory: string | undefined;
  for await (const question of questions) {
    const category = writable(categoryOf(question.skill));
    if (category !== lastCategory)
      yield `<question type="category"><category>${text(category)}</category></question>\n`;
    lastCategory = category;
    const html = new QuestionHtml(question);
    await html.loadPictures(readPicture);
    yield questionXml(question, category, html);
    await yieldToOthers();
  }
  yield '</quiz>\n';
}
