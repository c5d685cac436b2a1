import { Problem, readQuestion, readTruth, stripInvisible, toAsciiDigits, type Question } from '@mirqat/domain';
import { formatOf, hasRichContent, hideEscapes, plainText } from './gift-text';
import { importProblems, importWarnings, type Reading } from './import-problems';

const BLANK = '_____';

interface Paragraph {
  line: number;
  text: string;
}

/** What stands between empty lines, without comments and categories. */
export function paragraphsOf(text: string): Paragraph[] {
  const paragraphs: Paragraph[] = [];
  let current: Paragraph | null = null;
  for (const [index, line] of text.split('\n').entries()) {
    const content = stripInvisible(line).trim();
    if (content === '') current = null;
    else if (content.startsWith('//') || content.startsWith('$CATEGORY:')) continue;
    else if (current) current.text += `\n${content}`;
    else paragraphs.push((current = { line: index + 1, text: content }));
  }
  return paragraphs;
}

interface Choice {
  /** Percent of the question's points. */
  weight: number;
  text: string;
  feedback: string;
}

function choicesIn(block: string, separator: RegExp): Choice[] {
  return block
    .split(separator)
    .filter((piece) => piece.trim() !== '')
    .map((piece) => {
      const [, marker, weight, rest = ''] = /^([~=]?)\s*(?:%(-?[\d.]+)%)?(.*)$/s.exec(piece.trim()) ?? [];
      const [text = '', ...feedback] = rest.split('#');
      return { weight: Number(weight ?? (marker === '~' ? 0 : 100)), text, feedback: feedback.join('#') };
    });
}

type Key = Pick<Question, 'type'> & Partial<Question>;

function readChoices(block: string, format?: string): Key | Problem {
  const choices = choicesIn(block, /(?=[~=])/);
  const credited = choices.filter(({ weight }) => weight > 0);
  const [right] = credited;
  if (credited.length > 1 || (right && right.weight !== 100)) return new Problem(importProblems.weights);
  return {
    type: 'multiple_choice',
    options: choices.map(({ text }) => plainText(text, format)),
    correctAnswer: right ? choices.indexOf(right) : null,
    explanation: right?.feedback,
  };
}

function readSpellings(block: string): Key | Problem {
  const credited = choicesIn(block, /(?==)/).filter(({ weight }) => weight > 0);
  if (credited.some(({ weight }) => weight !== 100)) return new Problem(importProblems.weights);
  if (credited.some(({ text }) => text.includes('*'))) return new Problem(importProblems.wildcard);
  const [correctAnswer, ...acceptedAnswers] = credited.map(({ text }) => plainText(text));
  return { type: 'short_answer', correctAnswer, acceptedAnswers, explanation: credited[0]?.feedback };
}

function readKey(block: string, format?: string): Key | Problem {
  if (block === '') return { type: 'essay' };
  if (block.startsWith('#')) return new Problem(importProblems.numerical);
  if (block.includes('~')) return readChoices(block, format);
  if (block.includes('=') && block.includes('->')) return new Problem(importProblems.matching);
  const [word = '', whenWrong, whenRight] = block.split('#');
  // A bare 1 or 0 is a short answer here, not true or false.
  const truth = /\d/.test(toAsciiDigits(word)) ? null : readTruth(word);
  if (truth === null) return readSpellings(block);
  return { type: 'true_false', correctAnswer: truth, explanation: whenWrong?.trim() ? whenWrong : whenRight };
}

function readParagraph(paragraph: string): Reading['result'] {
  const [, title = '', body = ''] = /^(?:::(.*?)::)?(.*)$/s.exec(hideEscapes(paragraph)) ?? [];
  if (!/[{}]/.test(body)) return new Problem(importProblems.description);
  const [, before, block, after] = /^([^{}]*)\{([^{}]*)\}([^{}]*)$/.exec(body) ?? [];
  if (before === undefined || block === undefined || after === undefined) return new Problem(importProblems.braces);
  const format = formatOf(before);
  if (body.includes('[html]') && hasRichContent(body)) return new Problem(importProblems.richContent);

  const [answers = '', generalFeedback] = block.split('####');
  const key = readKey(answers.trim(), format);
  if (key instanceof Problem) return key;
  const stem = plainText(plainText(after, format) === '' ? before : before + BLANK + after);
  return readQuestion({
    ...key,
    question: stem || plainText(title),
    explanation: plainText(generalFeedback ?? key.explanation ?? '', format),
  });
}

/** Nobody writes feedback that is empty, so the # in `{=C# ~Java}` was meant as part of the answer. */
function hasEmptyFeedback(paragraph: string): boolean {
  const [answers = ''] = (/\{([^{}]*)\}/.exec(hideEscapes(paragraph))?.[1] ?? '').split('####');
  return /[^\s#]#\s*([~=]|$)/.test(answers);
}

/** Moodle's GIFT: a paragraph for each question, with its answers in braces. */
export function readGift(text: string): Reading[] {
  return paragraphsOf(text).map(({ line, text: paragraph }) => ({
    line,
    result: readParagraph(paragraph),
    warning: hasEmptyFeedback(paragraph) ? new Problem(importWarnings.emptyFeedback) : undefined,
  }));
}
