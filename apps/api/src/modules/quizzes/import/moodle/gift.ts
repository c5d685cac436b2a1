import { Problem, stripInvisible } from '@mirqat/domain';
import { mapPaced } from '../../../../platform';
import type { FilePictures } from '../file-pictures';
import { importProblems, type Reading } from '../import-problems';
import { typed, type Text } from '../question-texts';
import { labelsOf } from './conventions';
import { readAnswers } from './gift-answers';
import { escapeFormulas, formatOf, hideEscapes, unescaped } from './gift-text';
import { truthNames } from './keys';
import { readingOf } from './moodle-question';
import { TextReader } from './text-reader';

const BLANK = '_____';
const CATEGORY = '$CATEGORY:';
/** Moodle's export puts this above each question. Number 0 is a change of category. */
const EXPORT_COMMENT = /^\/\/ question: [1-9]\d* +name:/;
const TAG = /\[tag:([^[\]]*)\]/g;
/** A text that names no format is shown as it was typed, so that a question may be about tags. These are markup. */
const PLAINLY_HTML = /^\s*<p[\s>]|\S<su[bp]>[^<>]+<\/su[bp]>|@@PLUGINFILE@@/;

interface Paragraph {
  line: number;
  /** Empty where Moodle's export named a question but could not write it. */
  text: string;
  isExported: boolean;
  category: string;
  tags: string[];
}

/** What stands between empty lines, without comments and categories. */
export function paragraphsOf(text: string): Paragraph[] {
  const paragraphs: Paragraph[] = [];
  const lines = text.split('\n').map((line) => stripInvisible(line).trim());
  let current: Paragraph | null = null;
  let tags: string[] = [];
  let [isExported, category] = [false, ''];
  for (const [index, content] of lines.entries()) {
    if (content === '') [current, isExported, tags] = [null, false, []];
    else if (EXPORT_COMMENT.test(content)) {
      isExported = true;
      if (!lines[index + 1]) paragraphs.push({ line: index + 1, text: '', isExported, category, tags });
    } else if (content.startsWith('//')) for (const [, tag = ''] of content.matchAll(TAG)) tags.push(tag);
    else if (content.startsWith(CATEGORY)) category = content.slice(CATEGORY.length);
    else if (current) current.text += `\n${content}`;
    else paragraphs.push((current = { line: index + 1, text: content, isExported, category, tags }));
  }
  return paragraphs;
}

function readParagraph(paragraph: Paragraph, pictures: FilePictures): Omit<Reading, 'line'> | Problem {
  const { text, isExported, category, tags } = paragraph;
  if (text === '') return new Problem(importProblems.notExported);
  const [, title = '', body = ''] =
    /^(?:::(.*?)::)?(.*)$/s.exec(hideEscapes(isExported ? text : escapeFormulas(text))) ?? [];
  if (!/[{}]/.test(body)) return new Problem(importProblems.description);
  const [, before, block, after] = /^([^{}]*)\{([^{}]*)\}([^{}]*)$/.exec(body) ?? [];
  if (before === undefined || block === undefined || after === undefined) return new Problem(importProblems.braces);

  const format = formatOf(before) ?? (isExported || PLAINLY_HTML.test(body) ? 'moodle' : 'typed');
  const [asked, explained] = [new TextReader(pictures), new TextReader(pictures)];
  // A piece with no format of its own takes its question's.
  const readerOf =
    (reader: TextReader) =>
    (piece: string): Text =>
      reader.read(unescaped(piece), formatOf(piece) ?? format);
  const [ask, explain] = [readerOf(asked), readerOf(explained)];
  const blank = format === 'markdown' ? BLANK.replaceAll('_', '\\_') : BLANK;
  const stem = ask(ask(after).text === '' ? before + after : before + blank + after);
  const question = stem.text === '' ? typed(unescaped(title)) : stem;
  const generalAt = block.includes('####') ? block.lastIndexOf('####') : block.length;
  const answers = readAnswers(block.slice(0, generalAt).trim(), { ask, explain }, truthNames(question));
  if (answers instanceof Problem) return answers;
  return readingOf({
    question,
    answers,
    generalFeedback: explain(block.slice(generalAt + '####'.length)),
    labels: labelsOf(category, tags),
    losses: { asked: asked.losses, explained: explained.losses },
  });
}

/** Moodle's GIFT: a paragraph for each question, with its answers in braces. */
export function readGift(text: string, pictures: FilePictures): Promise<Reading[]> {
  return mapPaced(paragraphsOf(text), (paragraph) => {
    const reading = readParagraph(paragraph, pictures);
    return { line: paragraph.line, ...(reading instanceof Problem ? { result: reading } : reading) };
  });
}
