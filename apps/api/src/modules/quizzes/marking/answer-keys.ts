import { asMarkdown, type Answer, type Question } from '@mirqat/domain';

/** A text without the escapes that it gained when its question became Markdown. */
const bare = (text: string): string => text.replace(/\\(?=[!-/:-@[-`{-~])/g, '');

/** An answer in words. An option is named by its text, because shuffling gives it another index in each attempt. */
export function wordsOf({ type, options, prompts }: Question, answer: Answer | null): string[] {
  if (type === 'multiple_choice') return [options[Number(answer)] ?? ''];
  if (!Array.isArray(answer)) return [String(answer)];
  const chosen = answer.map((index) => options[index] ?? '…');
  if (type === 'multiple_select') return chosen.sort();
  return chosen.map((option, place) => `${prompts[place] ?? place + 1}: ${option}`);
}

export function keyOf(question: Question): string[] {
  const { correctAnswer, acceptedAnswers, tolerance } = question;
  return [...wordsOf(question, correctAnswer), ...acceptedAnswers].map((key) =>
    tolerance ? `${key} ± ${tolerance}` : key,
  );
}

export const hasAll = (list: string[], items: string[]): boolean =>
  items.every((item) => list.some((one) => one === item || bare(one) === bare(item)));

export const isSameKey = (one: string[], other: string[]): boolean => hasAll(one, other) && hasAll(other, one);

/** The texts of the options that the key names. */
export const rightOptions = ({ options, correctAnswer }: Question): string[] =>
  options.length === 0 ? [] : [correctAnswer ?? []].flat().flatMap((index) => options[Number(index)] ?? []);

function placeOf(texts: string[], text: string): number {
  return texts.includes(text) ? texts.indexOf(text) : texts.map(bare).indexOf(bare(text));
}

/** Today's key by the indexes of an attempt's copy. Null when the copy did not offer what it needs. */
function keyWithin(today: Question, copy: Question): Answer | null {
  if (today.type !== copy.type) return null;
  if (today.options.length === 0) return today.correctAnswer;
  const right = rightOptions(today).map((option) => placeOf(copy.options, option));
  const key =
    today.type === 'matching' ? copy.prompts.map((prompt) => right[placeOf(today.prompts, prompt)] ?? -1) : right;
  if (key.includes(-1)) return null;
  if (today.type === 'multiple_choice') return key[0] ?? null;
  if (today.type === 'multiple_select') return key.length < copy.options.length ? key.sort((a, b) => a - b) : null;
  return today.type === 'matching' || key.length === copy.options.length ? key : null;
}

export const canRegrade = (today: Question, copy: Question): boolean => keyWithin(today, copy) !== null;

/**
 * An attempt's copy of a question with today's key and explanation. Its words and points stay as they were asked.
 * Gives null when the key is the same, or when today's right option was not among those that the attempt offered.
 */
export function withKeyOf(today: Question, copy: Question): Question | null {
  const correctAnswer = keyWithin(today, copy);
  if (correctAnswer === null || isSameKey(keyOf(today), keyOf(copy))) return null;
  const format = today.format === 'markdown' ? today.format : copy.format;
  const inFormat = (text: string, of: Question): string => (format === 'markdown' ? asMarkdown(text, of.format) : text);
  return {
    ...copy,
    format,
    passage: copy.passage === null ? null : inFormat(copy.passage, copy),
    question: inFormat(copy.question, copy),
    options: copy.options.map((option) => inFormat(option, copy)),
    prompts: copy.prompts.map((prompt) => inFormat(prompt, copy)),
    correctAnswer,
    acceptedAnswers: today.acceptedAnswers,
    tolerance: today.tolerance,
    explanation: today.explanation === null ? null : inFormat(today.explanation, today),
  };
}
