import type { Node } from '@milkdown/kit/prose/model';
import { Plugin, type PluginSpec } from '@milkdown/kit/prose/state';
import { DecorationSet, type Decoration } from '@milkdown/kit/prose/view';

/** A transaction with this in its meta has every block decorated again. */
export const REDRAW = 'redraw';

/** Decorates a document block by block. An edit costs only the outermost blocks that it changed. */
export function blockDecorations(
  draw: (block: Node, at: number) => Decoration[],
  view?: PluginSpec<DecorationSet>['view'],
): Plugin<DecorationSet> {
  function redrawn(set: DecorationSet, doc: Node, kept: Set<Node>): DecorationSet {
    const [stale, fresh]: [Decoration[], Decoration[]] = [[], []];
    doc.forEach((outer, start) => {
      if (kept.has(outer)) return;
      const end = start + outer.nodeSize;
      stale.push(...set.find(start + 1, end - 1));
      doc.nodesBetween(start, end, (block, at) => {
        fresh.push(...draw(block, at));
        return !block.isTextblock;
      });
    });
    return set.remove(stale).add(doc, fresh);
  }

  const plugin: Plugin<DecorationSet> = new Plugin({
    view,
    props: { decorations: (state) => plugin.getState(state) },
    state: {
      init: (_config, { doc }) => redrawn(DecorationSet.empty, doc, new Set()),
      apply(tr, set) {
        if (tr.getMeta(REDRAW)) return redrawn(DecorationSet.empty, tr.doc, new Set());
        if (!tr.docChanged) return set;
        // A block that was moved is the same node, but has lost its decorations.
        const kept = new Set<Node>();
        tr.before.forEach((block, at) => {
          if (!tr.mapping.mapResult(at + 1).deleted) kept.add(block);
        });
        return redrawn(set.map(tr.mapping, tr.doc), tr.doc, kept);
      },
    },
  });
  return plugin;
}
