import {
  asMarkdown,
  readQuestion,
  type Problem,
  type Question,
  type RawQuestion,
  type TextFormat,
} from '@mirqat/domain';
import { formulasToMarkdown } from '@mirqat/domain/html';

/** One of a question's texts. In a file each has a format of its own, while a question has one for them all. */
export interface Text {
  text: string;
  format: TextFormat;
}

/** Far more than any of a question's texts may be, so a longer one is not worth converting. */
export const MAX_TEXT_LENGTH = 30_000;

export const plain = (text: string): Text => ({ text: text.trim(), format: 'plain' });

/** Text as someone typed it, which stays plain unless it has a formula. */
export function typed(text: string): Text {
  const markdown = text.length > MAX_TEXT_LENGTH ? null : formulasToMarkdown(text.trim());
  return markdown === null ? plain(text) : { text: markdown, format: 'markdown' };
}

const formatOf = (texts: (Text | undefined)[]): TextFormat =>
  texts.some((one) => one?.format === 'markdown' && one.text !== '') ? 'markdown' : 'plain';

const written = ({ text, format }: Text, wanted: TextFormat): string =>
  wanted === 'markdown' ? asMarkdown(text, format) : text;

/** `separator` defaults to the end of a paragraph. Empty texts are left out. */
export function joinTexts(texts: Text[], separator?: string): Text {
  const format = formatOf(texts);
  const pieces = texts.map((one) => written(one, format)).filter(Boolean);
  return { format, text: pieces.join(separator ?? (format === 'plain' ? '\n' : '\n\n')) };
}

/** Bars part a typed answer's spellings. Those with nothing on one side belong to it, as in |x| and a || b. */
export function spellingsOf(answer: string): Pick<RawQuestion, 'correctAnswer' | 'acceptedAnswers'> {
  const spellings = answer.split('|');
  const [correctAnswer, ...acceptedAnswers] = spellings.every((one) => one.trim()) ? spellings : [answer];
  return { correctAnswer, acceptedAnswers };
}

export interface Draft extends Omit<RawQuestion, 'format'> {
  question: Text;
  passage?: Text;
  options?: Text[];
  prompts?: Text[];
  explanation?: Text;
}

/** The question is Markdown only if one of its texts needs that, and then the others are escaped. */
export function questionFrom(draft: Draft): Question | Problem {
  const { question, passage, options = [], prompts = [], explanation } = draft;
  const format = formatOf([question, passage, ...options, ...prompts, explanation]);
  const write = (text: Text | undefined): string | undefined => text && written(text, format);
  return readQuestion({
    ...draft,
    format,
    question: write(question),
    passage: write(passage),
    options: options.map(write),
    prompts: prompts.map(write),
    explanation: write(explanation),
  });
}
