import { remarkSyntax, stylesOf } from '@mirqat/domain/rich-text';
import type { Mark, Node } from '@milkdown/kit/prose/model';
import type { Definition, PhrasingContent, RootContent, Table } from 'mdast';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { visit } from 'unist-util-visit';
import { schema } from './schema';

const { nodes, marks } = schema;
const parser = unified().use(remarkParse).use(remarkSyntax);

interface Target {
  url: string;
  title?: string | null;
}

function marksOfLink({ url, title }: Target): Mark[] {
  const styles = stylesOf(url);
  if (!styles) return [marks.link.create({ href: url, title: title ?? '' })];
  return styles.map((name) =>
    name === 'underline' || name === 'sup' || name === 'sub' ? marks[name].create() : marks.colour.create({ name }),
  );
}

/** Every line end in a text is a line break. */
export function linesOf(text: string, active: readonly Mark[] = []): Node[] {
  return text
    .split(/\r\n?|\n/)
    .flatMap((line, at) => [
      ...(at > 0 ? [nodes.lineBreak.create(null, null, active)] : []),
      ...(line ? [schema.text(line, active)] : []),
    ]);
}

class Reader {
  constructor(private readonly definitions: Definition[]) {}

  blocks(children: RootContent[]): Node[] {
    const blocks = children.flatMap((child) => this.block(child) ?? []);
    return blocks.length > 0 ? blocks : [nodes.paragraph.create()];
  }

  private block(node: RootContent): Node | null {
    switch (node.type) {
      case 'paragraph':
        return nodes.paragraph.create(null, this.inlines(node.children));
      case 'heading':
        return nodes.heading.create({ level: node.depth }, this.inlines(node.children));
      case 'html':
        return nodes.paragraph.create(null, linesOf(node.value));
      case 'blockquote':
        return nodes.quote.create(null, this.blocks(node.children));
      case 'list': {
        const isLoose = node.spread === true || node.children.some(({ spread }) => spread);
        const items = this.blocks(node.children);
        return node.ordered
          ? nodes.numbers.create({ isLoose, start: node.start ?? 1 }, items)
          : nodes.bullets.create({ isLoose }, items);
      }
      case 'listItem': {
        const task = node.checked === true ? 'done' : node.checked === false ? 'open' : '';
        return nodes.item.create({ task }, this.blocks(node.children));
      }
      case 'code': {
        const code = node.value ? schema.text(node.value.replace(/\r\n?/g, '\n')) : null;
        return nodes.codeBlock.create({ language: node.lang ?? '', meta: node.meta ?? '' }, code);
      }
      case 'math':
        return nodes.displayFormula.create({ tex: node.value });
      case 'thematicBreak':
        return nodes.rule.create();
      case 'footnoteDefinition':
        return nodes.footnote.create({ label: node.label ?? node.identifier }, this.blocks(node.children));
      case 'table':
        return this.table(node);
      default:
        return null;
    }
  }

  private table({ children: rows, align }: Table): Node {
    const columns = Math.max(...rows.map(({ children }) => children.length));
    return nodes.table.create(
      null,
      rows.map(({ children: cells }, at) =>
        nodes.table_row.create(
          null,
          Array.from({ length: columns }, (_, column) =>
            (at === 0 ? nodes.table_header : nodes.table_cell).create(
              { align: align?.[column] ?? '' },
              nodes.paragraph.create(null, this.inlines(cells[column]?.children ?? [])),
            ),
          ),
        ),
      ),
    );
  }

  private inlines(children: PhrasingContent[], active: readonly Mark[] = []): Node[] {
    return children.flatMap((child) => this.inline(child, active));
  }

  private target(node: Target | { identifier: string }): Target {
    if ('url' in node) return node;
    return this.definitions.find(({ identifier }) => identifier === node.identifier) ?? { url: '' };
  }

  private inline(node: PhrasingContent, active: readonly Mark[]): Node[] {
    const adding = (...added: Mark[]): readonly Mark[] => added.reduce((set, mark) => mark.addToSet(set), active);
    switch (node.type) {
      case 'text':
      case 'html':
        return linesOf(node.value, active);
      case 'break':
        return linesOf('\n', active);
      case 'inlineCode':
        return linesOf(node.value.replace(/\r\n?|\n/g, ' '), adding(marks.code.create()));
      case 'strong':
        return this.inlines(node.children, adding(marks.bold.create()));
      case 'emphasis':
        return this.inlines(node.children, adding(marks.emphasis.create()));
      case 'delete':
        return this.inlines(node.children, adding(marks.strike.create()));
      case 'link':
      case 'linkReference':
        return this.inlines(node.children, adding(...marksOfLink(this.target(node))));
      case 'image':
      case 'imageReference': {
        const { url, title } = this.target(node);
        return [nodes.picture.create({ src: url, alt: node.alt ?? '', title: title ?? '' }, null, active)];
      }
      case 'inlineMath':
        return [nodes.formula.create({ tex: node.value }, null, active)];
      case 'footnoteReference':
        return [nodes.footnoteMark.create({ label: node.label ?? node.identifier }, null, active)];
      default:
        return [];
    }
  }
}

export function readMarkdown(markdown: string): Node {
  const tree = parser.parse(markdown);
  const definitions: Definition[] = [];
  visit(tree, 'definition', ({ type, identifier, label, url, title }) => {
    definitions.push({ type, identifier, label, url, title });
  });
  return nodes.doc.create({ definitions }, new Reader(definitions).blocks(tree.children));
}
