import { choiceRule, definePhrases, textRule } from '@mirqat/domain';
import { Input, SearchQuery } from '../../../platform';

/** `recording` is the videos and the sounds together. */
const SHELVES = ['video', 'audio', 'recording', 'image', 'document'] as const;
export type Shelf = (typeof SHELVES)[number];

const labels = definePhrases('library', {
  type: { ar: 'نوع الملف', en: 'File type' },
  fingerprint: { ar: 'بصمة الملف', en: 'Fingerprint' },
});

export class LibraryQuery extends SearchQuery {
  @Input({ label: labels.type, rule: choiceRule(SHELVES) }, 'optional') type?: Shelf;
  @Input({ label: labels.fingerprint, rule: textRule({ max: 200 }) }, 'optional') fingerprint?: string;
}
