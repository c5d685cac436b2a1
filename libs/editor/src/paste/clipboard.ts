import { markdownProblem } from '@mirqat/domain';
import { formulasToMarkdown } from '@mirqat/domain/html';
import { DOMSerializer, type Mark, type Node } from '@milkdown/kit/prose/model';
import { Plugin, Selection } from '@milkdown/kit/prose/state';
import { isInTable } from '@milkdown/kit/prose/tables';
import type { EditorView } from '@milkdown/kit/prose/view';
import type { EditorSize } from '../box-props';
import { linesOf, readMarkdown } from '../document/read-markdown';
import { schema } from '../document/schema';
import { insertPictures } from '../pictures/insert-pictures';
import type { Services } from '../view/services';
import { asOneParagraph, sliceOf, withoutHeadings } from './fit';
import { readHtml } from './read-html';

const { nodes } = schema;

/** Marks what is copied from one of our editors, which needs no converting. */
const OURS = 'data-mirqat-copy';

class MarkingSerializer extends DOMSerializer {
  override serializeFragment(...given: Parameters<DOMSerializer['serializeFragment']>): HTMLElement | DocumentFragment {
    const [, , parent] = given;
    const copy = super.serializeFragment(...given);
    if (!parent) copy.firstElementChild?.setAttribute(OURS, '');
    return copy;
  }
}

const serializer = new MarkingSerializer(DOMSerializer.nodesFromSchema(schema), DOMSerializer.marksFromSchema(schema));

function readText(text: string, marks: readonly Mark[]): Node {
  const markdown = formulasToMarkdown(text);
  // Markdown would drop a space at either end, and the words would run into their neighbours.
  const [before, after] = [text.startsWith(' '), text.endsWith(' ')].map((isSpace) => (isSpace ? '&#32;' : ''));
  if (markdown && !markdownProblem(markdown))
    return readMarkdown(markdown.includes('\n') ? markdown : [before, markdown, after].join(''));
  const paragraphs = text.split(/(?:\r?\n){2,}/).map((lines) => nodes.paragraph.create(null, linesOf(lines, marks)));
  return nodes.doc.create(null, paragraphs);
}

/** Word and Excel offer a picture of the copied text beside the text itself, and then the text is what is meant. */
function filesIn(transfer: DataTransfer | null): File[] {
  if (!transfer?.files.length) return [];
  const html = transfer.getData('text/html');
  const { body } = new DOMParser().parseFromString(html, 'text/html');
  return body.textContent.trim() || html.includes('msEquation') ? [] : [...transfer.files];
}

/** Pasting and dropping. No foreign HTML reaches the page: it is read into Markdown, and the Markdown is shown. */
export function clipboard(size: EditorSize, services: () => Services): Plugin {
  function takeFiles(view: EditorView, event: Event, files: File[]): boolean {
    if (files.length === 0) return false;
    event.preventDefault();
    view.focus();
    return insertPictures(files, services().upload)(view.state, view.dispatch);
  }

  return new Plugin({
    props: {
      clipboardSerializer: serializer,
      clipboardTextParser: (text, $caret) => sliceOf(readText(text, $caret.marks())),
      transformPastedHTML(html) {
        if (html.includes(OURS)) return html;
        const { content, openStart, openEnd } = sliceOf(readHtml(html, services()));
        const holder = document.createElement('div');
        holder.append(serializer.serializeFragment(content));
        holder.firstElementChild?.setAttribute('data-pm-slice', `${String(openStart)} ${String(openEnd)} []`);
        return holder.innerHTML;
      },
      transformPasted(slice, { state }) {
        const isCells = slice.content.content.every(({ type }) => 'tableRole' in type.spec);
        if (state.selection.$from.parent.type === nodes.codeBlock) return slice;
        if (size === 'line' || (isInTable(state) && !isCells)) return asOneParagraph(slice);
        return size === 'block' ? withoutHeadings(slice) : slice;
      },
      handleDOMEvents: {
        paste: (view, event) => takeFiles(view, event, filesIn(event.clipboardData)),
        drop(view, event) {
          const files = view.dragging ? [] : filesIn(event.dataTransfer);
          const place = files.length > 0 && view.posAtCoords({ left: event.clientX, top: event.clientY });
          if (place) view.dispatch(view.state.tr.setSelection(Selection.near(view.state.doc.resolve(place.pos))));
          return takeFiles(view, event, files);
        },
      },
    },
  });
}
