import { markdownProblem } from '../fields/markdown-rule';
import type { Field, Problem } from '../fields/field';
import { choiceRule } from '../fields/rules';
import { definePhrases } from '../i18n/phrase';

/** Plain text is shown as it was typed, so `2*3*4` keeps its stars. */
export const TEXT_FORMATS = ['plain', 'markdown'] as const;
export type TextFormat = (typeof TEXT_FORMATS)[number];

const text = definePhrases('textFormat', { label: { ar: 'صيغة النص', en: 'Text format' } });

export const textFormatField: Field<TextFormat> = { label: text.label, rule: choiceRule(TEXT_FORMATS) };

/** Why a text cannot be shown in its format, or null. */
export const formatProblem = (typed: string, format: TextFormat): Problem | null =>
  format === 'markdown' ? markdownProblem(typed) : null;

/** A bare address is read letter for letter, backslashes too, unless the sign that makes it an address is escaped. */
const keepEscapesInAddress = (word: string): string =>
  word.includes('\\') ? word.replace(/:(?=\/\/)|(?<=www)\.|@/gi, '\\$&') : word;

/** Markdown that looks as the text does. */
export function asMarkdown(typed: string, format: TextFormat): string {
  if (format === 'markdown') return typed;
  return typed
    .replace(/[\\`*_[\]<>|~$&]/g, '\\$&')
    .replace(/\S+/g, keepEscapesInAddress)
    .replace(/^([ \t]*)([#+=-])/gm, '$1\\$2')
    .replace(/^([ \t]*\d+)([.)])/gm, '$1\\$2')
    .replace(/^[ \t]+/gm, (indent) => '\u00a0'.repeat(indent.replaceAll('\t', '    ').length));
}
