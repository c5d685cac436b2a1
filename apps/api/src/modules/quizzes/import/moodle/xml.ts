import { foldText, isolate, Problem } from '@mirqat/domain';
import { quoted } from '../../../../platform';
import { refuseBeyondLimit } from '../file-limit';
import type { FilePictures } from '../file-pictures';
import { importProblems, importWarnings, moodleTypeNames, type Reading } from '../import-problems';
import { joinTexts, plain, typed, type Text } from '../question-texts';
import { labelsOf, PASSAGE_CLASS, PLUGIN_FILE, type Labels } from './conventions';
import type { Feedback } from './keys';
import { MAX_ANSWERS, readingOf } from './moodle-question';
import { TextReader, type MoodleFormat } from './text-reader';
import { ANSWER_READERS, type XmlQuestion } from './xml-answers';
import { childOf, childrenOf, entriesOf, valueOf, type XmlElement } from './xml-entries';
import { readOriginal } from './xml-original';

const FORMATS = new Map<string | undefined, MoodleFormat>([
  ['html', 'html'],
  ['moodle_auto_format', 'moodle'],
  ['markdown', 'markdown'],
  ['plain_text', 'plain'],
]);

const PASSAGE = new RegExp(`^<div class="${PASSAGE_CLASS}">(.*?)</div>(.*)$`, 's');

const filesOf = (element: XmlElement | undefined): Map<string, string> =>
  new Map(childrenOf(element, 'file').map(({ attributes: { path = '/', name = '' }, text }) => [path + name, text]));

/** What Moodle fills these with by itself, folded. */
const STOCK_FEEDBACK = /^(your answer is|(ال)?اجاب(تك|ه)) ?(partially |in|غير )?(correct|صحيحه|خاطيه)( جزييا)?\.?$/;
const OUTCOMES = [
  { name: 'correctfeedback', ar: 'إن أصبت', en: 'If you were right' },
  { name: 'partiallycorrectfeedback', ar: 'إن أصبت في بعضها', en: 'If you were partly right' },
  { name: 'incorrectfeedback', ar: 'إن أخطأت', en: 'If you were wrong' },
];

function outcomeFeedback({ element, question, explain }: XmlQuestion): Feedback[] {
  const language = /\p{Script=Arabic}/u.test(question.text) ? 'ar' : 'en';
  return OUTCOMES.map((outcome) => ({
    answer: plain(outcome[language]),
    text: explain(childOf(element, outcome.name)),
    standsAlone: false,
  })).filter(({ text }) => !STOCK_FEEDBACK.test(foldText(text.text)));
}

function unsupported(type: string): Problem {
  if (type === 'description') return new Problem(importProblems.moodleDescription);
  const [, name] =
    Object.entries(moodleTypeNames).find(([start]) => type.replace('multianswer', 'cloze').startsWith(start)) ?? [];
  return new Problem(importProblems.moodleType, {
    type: quoted(type),
    name: new Problem(name ?? moodleTypeNames.other),
  });
}

/** Before Moodle 2, a question's one picture stood outside its text. */
function oldPicture(element: XmlElement, reader: TextReader): Text {
  if (valueOf(childOf(element, 'image')) === '') return plain('');
  return reader.read(
    `<img src="${PLUGIN_FILE}/old">`,
    'html',
    new Map([['/old', valueOf(childOf(element, 'image_base64'))]]),
  );
}

function readEntry(element: XmlElement, labels: Labels, pictures: FilePictures): Omit<Reading, 'line'> | Problem {
  const { type = '' } = element.attributes;
  const readAnswers = ANSWER_READERS.get(type);
  if (!readAnswers) return unsupported(type);
  if (childrenOf(element, 'answer').length + childrenOf(element, 'subquestion').length > MAX_ANSWERS)
    return new Problem(importProblems.tooManyAnswers);

  const stem = childOf(element, 'questiontext');
  const format = FORMATS.get(stem?.attributes.format) ?? 'html';
  const [asked, explained] = [new TextReader(pictures), new TextReader(pictures)];
  // A text with no format of its own takes its question's.
  const readerOf =
    (reader: TextReader) =>
    (part: XmlElement | undefined): Text =>
      reader.read(valueOf(part), FORMATS.get(part?.attributes.format) ?? format, filesOf(part));
  const [, passageSource = '', source = valueOf(stem)] = PASSAGE.exec(valueOf(stem)) ?? [];
  const passage = asked.read(passageSource, format, filesOf(stem));
  const own = joinTexts([asked.read(source, format, filesOf(stem)), oldPicture(element, asked)]);
  const question = own.text === '' ? typed(valueOf(childOf(element, 'name'))) : own;

  const xml: XmlQuestion = { element, question, ask: readerOf(asked), explain: readerOf(explained) };
  const answers = readAnswers(xml);
  if (answers instanceof Problem) return answers;
  answers.feedback.push(...outcomeFeedback(xml));
  if (childrenOf(element, 'hint').some(valueOf)) answers.warnings.push(new Problem(importWarnings.hints));
  const grade = valueOf(childOf(element, 'defaultgrade')) || '1';
  const points = Math.min(100, Math.max(1, Math.round(Number(grade)) || 1));
  if (points !== Number(grade))
    answers.warnings.push(new Problem(importWarnings.points, { grade: isolate(String(Number(grade) || 0)), points }));
  const generalFeedback = xml.explain(childOf(element, 'generalfeedback'));
  const losses = { asked: asked.losses, explained: explained.losses };
  return readingOf({ question, passage, answers, generalFeedback, labels, points, losses });
}

/** A quick count, so that a file with too many is refused before any is converted. */
export const countQuestions = (xml: string): number => xml.match(/<question type="(?!category")/g)?.length ?? 0;

/** Moodle XML, whole or in pieces. */
export async function readMoodleXml(xml: string | AsyncIterable<string>, pictures: FilePictures): Promise<Reading[]> {
  const readings: Reading[] = [];
  let category = '';
  for await (const entry of entriesOf(xml)) {
    const { element, line, isBroken } = entry;
    if (isBroken) readings.push({ line, result: new Problem(importProblems.brokenXml) });
    else if (element.attributes.type === 'category') category = valueOf(childOf(element, 'category'));
    else {
      const labels = labelsOf(category, childrenOf(childOf(element, 'tags'), 'tag').map(valueOf));
      const original = readOriginal(entry, category, pictures);
      const reading = original ? { result: original, use: labels.use } : readEntry(element, labels, pictures);
      readings.push({ line, ...(reading instanceof Problem ? { result: reading } : reading) });
    }
    refuseBeyondLimit(readings.length);
  }
  return readings;
}
