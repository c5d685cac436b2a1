import { formatProblem, markdownAsLine, type Descriptions, type TextFormat } from '@mirqat/domain';
import { invalidInput } from '../../platform';
import type { Course } from './course.entity';

type Columns = Pick<Course, 'descriptionAr' | 'description' | 'markdownAr' | 'markdown'>;

/** A picture or link, bold words, code, a formula, an escaped sign, a heading or a table's row. */
const FORMATTED_PIECE = /\]\([^)\s]+\)|\*\*[^*\n]+\*\*|`[^`\n]+`|\$[^$\s][^$\n]*\$|\\[^\p{L}\p{N}\s]|^(?:#+ |\|).+/gmu;

/** The descriptions as they were written. */
export function descriptionsOf({ descriptionAr, description, markdownAr, markdown }: Columns): Descriptions {
  return {
    descriptionAr: markdownAr ?? descriptionAr,
    descriptionArFormat: markdownAr === null ? 'plain' : 'markdown',
    description: markdown ?? description,
    descriptionFormat: markdown === null ? 'plain' : 'markdown',
  };
}

/**
 * A caller that knows of no formats sends plain text, unless it is sending back the Markdown that it was given,
 * perhaps with some words changed.
 */
function unstatedFormat(text: string, storedMarkdown: string | null): TextFormat {
  const isEcho = text === storedMarkdown || storedMarkdown?.match(FORMATTED_PIECE)?.some((each) => text.includes(each));
  return isEcho ? 'markdown' : 'plain';
}

/** The columns that hold the descriptions after these changes. */
export function descriptionColumns(course: Columns, changes: Partial<Descriptions>): Columns {
  const written = descriptionsOf(course);
  function store(name: 'descriptionAr' | 'description', stored: string | null): [string | null, string | null] {
    const text = changes[name] === undefined ? written[name] : changes[name];
    if (text === null) return [null, null];
    const format = changes[`${name}Format`] ?? unstatedFormat(text, stored);
    const problem = text !== stored && formatProblem(text, format);
    if (problem) throw invalidInput({ [name]: problem });
    return format === 'markdown' ? [markdownAsLine(text) || null, text] : [text, null];
  }
  const [descriptionAr, markdownAr] = store('descriptionAr', course.markdownAr);
  const [description, markdown] = store('description', course.markdown);
  return { descriptionAr, description, markdownAr, markdown };
}
