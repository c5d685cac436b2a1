import { definePhrases } from '../i18n/phrase';
import type { Field } from './field';
import { problems } from './problems';
import { formatRule } from './rules';

const text = definePhrases('revision', { label: { ar: 'رقم النسخة', en: 'Revision' } });

/** Says which version of a record an edit began from. */
export const revisionField: Field<string> = {
  label: text.label,
  rule: formatRule((typed) => (/^[\da-f]{16}$/.test(typed) ? typed : null), problems.invalid),
};

/** For a record that is made by its first save, such as a review: the edit began when there was none. */
export const NO_REVISION = '0'.repeat(16);
