import { htmlToText } from '@mirqat/domain/html';
import { escapeUTF8 } from 'entities';
import { typed, type Text } from '../../question-texts';
import { piecesIn, type Embedded, type Look, type Piece } from '../pieces';
import { throughout, without } from './marks';

/** A paper that is bold or blue throughout says nothing by it. */
const withoutHabits = (pieces: Piece[]): Piece[] =>
  without(
    pieces,
    (['bold', 'colour', 'highlight', 'italic'] as const).filter((feature) => throughout(pieces, feature)),
  );

function tagsOf({ bold, highlight, italic, underline, strike, script }: Look): string[] {
  const tags = [
    (bold === true || highlight !== undefined) && 'b',
    italic && 'i',
    underline && 'u',
    strike && 's',
    script,
  ];
  return tags.filter((tag) => typeof tag === 'string');
}

function embeddedHtml(embedded: Embedded, isInline: boolean): string {
  if (embedded.kind === 'picture' && typeof embedded.picture.address === 'string')
    return `<img src="${embedded.picture.address}" alt="${escapeUTF8(embedded.alt)}">`;
  if (embedded.kind === 'equation' && typeof embedded.equation.tex === 'string')
    return `<span class="math ${embedded.isDisplay && !isInline ? 'display' : 'inline'}">\\(${escapeUTF8(embedded.equation.tex)}\\)</span>`;
  if (embedded.kind !== 'table') return '';
  const rows = embedded.rows.map((row) =>
    row.map((cell) => `<td colspan="${cell.columns}">${htmlOf(withoutHabits(piecesIn(cell)), true)}</td>`),
  );
  return `<table>${rows.map((cells) => `<tr>${cells.join('')}</tr>`).join('')}</table>`;
}

function htmlOf(pieces: Piece[], isInline: boolean): string {
  const html = pieces.map(({ text, look, embedded }, index) => {
    if (embedded?.kind === 'picture' && embedded.isFloating && pieces[index - 1]?.text !== '\n')
      return `<br>${embeddedHtml(embedded, isInline)}`;
    if (embedded) return embeddedHtml(embedded, isInline);
    // Underlined spaces are a blank to fill in, and HTML would shrink them to one.
    const spaced =
      look.underline && text.trim() === '' ? text.replaceAll('\t', '    ').replaceAll(' ', '\u00a0') : text;
    let written = escapeUTF8(spaced).replaceAll('\n', '<br>');
    for (const tag of tagsOf(look)) written = `<${tag}>${written}</${tag}>`;
    if (look.colour) written = `<font color="#${look.colour}">${written}</font>`;
    return look.link ? `<a href="${escapeUTF8(look.link)}">${written}</a>` : written;
  });
  return html.join('');
}

/** Plain unless something in it needs Markdown. An option is `isInline`: it has no formula on a line of its own. */
export function writtenText(pieces: Piece[], isInline = false): Text {
  const shown = withoutHabits(pieces);
  const isPlain = shown.every(
    ({ look, embedded }) => !embedded && !look.colour && !look.link && tagsOf(look).length === 0,
  );
  if (isPlain)
    return typed(
      shown
        .map(({ text }) => text)
        .join('')
        .replaceAll('\t', ' '),
    );
  return htmlToText(htmlOf(shown, isInline), { picture: (address) => address });
}
