import { isolate, markdownAsLine, type TextFormat } from '@mirqat/domain';
import type { Translate } from '@mirqat/ui-rtl';
import { text } from './text';

const LENGTH = 60;

/** The first words of a question or a passage, to tell its buttons from those of the next. */
export function shortName(written: string, format: TextFormat, t: Translate): string {
  const line = (format === 'markdown' ? markdownAsLine(written) : written).trim();
  return isolate(line.length > LENGTH ? `${line.slice(0, LENGTH)}…` : line || t(text.figure));
}
