import { Problem, readQuestion, type Question } from '@mirqat/domain';
import { z } from 'zod';
import type { FilePictures } from '../file-pictures';
import { digestOf, ORIGINAL_ELEMENT } from './conventions';
import { childOf, valueOf, type XmlElement, type XmlEntry } from './xml-entries';

const originalSchema = z.object({
  question: z.record(z.string(), z.unknown()),
  /** The name of each picture's file, by its address on the site that exported it. */
  pictures: z.record(z.string(), z.string()),
});

/** A picture's address in Markdown: after `](`, or after `]:` where a reference defines it. */
const ADDRESS = /(?<=\]\(\s?<?|\]:\s?<?)[^\s()<>]+/g;

const filesIn = (element: XmlElement): XmlElement[] =>
  element.name === 'file' ? [element] : element.children.flatMap(filesIn);

function parsed(json: string): z.infer<typeof originalSchema> | undefined {
  try {
    return originalSchema.parse(JSON.parse(json));
  } catch {
    return undefined;
  }
}

/** The question exactly as our export found it. Null unless the entry is from there, and is unchanged since. */
export function readOriginal(
  { element: entry, source }: XmlEntry,
  category: string,
  pictures: FilePictures,
): Question | null {
  const element = childOf(entry, ORIGINAL_ELEMENT);
  if (!element || element !== entry.children.at(-1)) return null;
  if (element.attributes.digest !== digestOf(category, source.slice(0, element.start - entry.start))) return null;
  const original = parsed(valueOf(element));
  const question = original && readQuestion(original.question);
  if (!question || question instanceof Problem) return null;

  const files = new Map(filesIn(entry).map(({ attributes, text }) => [attributes.name, text]));
  const placeholders = new Map<string | undefined, string>();
  for (const [name, base64] of files) placeholders.set(name, pictures.add(Buffer.from(base64, 'base64')));
  const names = new Map(Object.entries(original.pictures));
  const swap = (text: string): string =>
    text.replace(ADDRESS, (address) => (names.has(address) && placeholders.get(names.get(address))) || address);
  return {
    ...question,
    question: swap(question.question),
    passage: question.passage && swap(question.passage),
    options: question.options.map(swap),
    prompts: question.prompts.map(swap),
    explanation: question.explanation && swap(question.explanation),
  };
}
