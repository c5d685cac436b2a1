import { imageAtWidth } from '@mirqat/domain';
import { Formula, useLocale } from '@mirqat/ui-rtl';
import type { Node } from '@milkdown/kit/prose/model';
import type { NodeViewConstructor } from '@milkdown/kit/prose/view';
import { CircularProgress } from '@mui/material';
import { memo, type Dispatch, type ReactNode, type SetStateAction } from 'react';
import { createPortal } from 'react-dom';
import { schema, textAttribute } from '../document/schema';
import { text } from '../tools/text';

/** A formula or a picture. ProseMirror places its element, and React draws into it. */
export interface DrawnNode {
  key: number;
  dom: HTMLElement;
  node: Node;
}

let lastKey = 0;

export function drawnNodeViews(setDrawn: Dispatch<SetStateAction<DrawnNode[]>>): Record<string, NodeViewConstructor> {
  const create: NodeViewConstructor = (first) => {
    const [key, dom] = [++lastKey, document.createElement(first.isBlock ? 'div' : 'span')];
    dom.dataset['drawn'] = first.type.name;
    setDrawn((all) => [...all, { key, dom, node: first }]);
    return {
      dom,
      update(node) {
        if (node.type !== first.type) return false;
        setDrawn((all) => all.map((one) => (one.key === key ? { key, dom, node } : one)));
        return true;
      },
      ignoreMutation: ({ type }) => type !== 'selection',
      destroy: () => setDrawn((all) => all.filter((one) => one.key !== key)),
    };
  };
  return { formula: create, displayFormula: create, picture: create };
}

function Picture({ node }: { node: Node }): ReactNode {
  const { t } = useLocale();
  const [src, alt] = [textAttribute(node, 'src'), textAttribute(node, 'alt')];
  if (textAttribute(node, 'upload')) {
    return (
      <span role="status" className="waiting">
        <CircularProgress size={16} aria-hidden /> {t(text.uploading)}
      </span>
    );
  }
  return (
    <>
      <img src={src.includes('?') ? src : imageAtWidth(src, 1280)} alt={alt} />
      {!alt && <span className="undescribed">{t(text.addDescription)}</span>}
    </>
  );
}

const Drawn = memo(function Drawn({ dom, node }: Omit<DrawnNode, 'key'>): ReactNode {
  const isPicture = node.type === schema.nodes.picture;
  return createPortal(
    isPicture ? <Picture node={node} /> : <Formula tex={textAttribute(node, 'tex')} isDisplay={node.isBlock} />,
    dom,
  );
});

export const DrawnNodes = ({ nodes }: { nodes: DrawnNode[] }): ReactNode =>
  nodes.map(({ key, dom, node }) => <Drawn key={key} {...{ dom, node }} />);
