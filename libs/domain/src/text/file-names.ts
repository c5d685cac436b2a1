import { toAsciiDigits } from './digits';
import { stripInvisible } from './fold';

const MAX_TITLE_LENGTH = 200;
const collator = new Intl.Collator('ar', { numeric: true, sensitivity: 'base' });

const stemOf = (fileName: string): string => stripInvisible(fileName).replace(/\.[a-z\d]{2,4}$/i, '');

/** As a person would order them: 2 before 10, in any digits, and `1` before `1.1`. */
export function compareFileNames(one: string, other: string): number {
  return collator.compare(toAsciiDigits(stemOf(one)), toAsciiDigits(stemOf(other)));
}

/** `03 - الحلقات_التكرارية.mp4` gives `الحلقات التكرارية`. A number that may be part of the title stays. */
export function titleFromFileName(fileName: string): string {
  const stem = stemOf(fileName);
  const unnumbered = stem.replace(/^(?:\p{Nd}{1,3}(?:\.\p{Nd}+)*\s*[-–_.)]|[0٠]\p{Nd}+\s)[\s_-]*(?=\p{L})/u, '');
  const title = unnumbered.replace(/[_\s]+/g, ' ').trim() || fileName;
  return title.slice(0, MAX_TITLE_LENGTH).replace(/\p{Cs}/gu, '');
}
