import { textDirection } from '@mirqat/domain';
import { styled } from '@mui/material';
import { createElement, type ReactNode } from 'react';
import ReactMarkdown, { type Components, type ExtraProps } from 'react-markdown';
import remarkBreaks from 'remark-breaks';
import remarkGfm from 'remark-gfm';

const Prose = styled('div')(({ theme: { vars, typography } }) => ({
  minWidth: 0,
  '&& > :not(* + *)': { marginTop: 0 },
  '& > :last-child': { marginBottom: 0 },
  h2: { ...typography.h2, margin: '32px 0 8px' },
  'h3, h4, h5, h6': { ...typography.h3, margin: '24px 0 8px' },
  'p, ul, ol, pre, blockquote, table': { margin: '0 0 16px' },
  'ul, ol': { paddingInlineStart: 24 },
  // Arabic is never slanted.
  em: { fontStyle: 'normal', fontWeight: 500 },
  a: { color: vars.palette.primary.main },
  img: { maxWidth: '100%', borderRadius: 8 },
  hr: { border: 0, borderTop: `1px solid ${vars.palette.divider}`, margin: '24px 0' },
  blockquote: { paddingInlineStart: 16, borderInlineStart: `3px solid ${vars.palette.secondary.main}` },
  code: { padding: '1px 6px', borderRadius: 6, background: vars.palette.wash.neutral, fontSize: '0.875em' },
  pre: { padding: 16, borderRadius: 12, background: vars.palette.wash.neutral, overflowX: 'auto' },
  'pre code': { padding: 0 },
  table: { display: 'block', overflowX: 'auto', borderCollapse: 'collapse' },
  'th, td': { padding: '6px 12px', border: `1px solid ${vars.palette.divider}`, textAlign: 'start' },
}));

type Block = ExtraProps & { children?: ReactNode };
type Node = NonNullable<ExtraProps['node']>['children'][number];

function textOf(node: Node): string {
  return node.type === 'element' ? node.children.map(textOf).join('') : node.value;
}

function directed(tag: string, extra?: (block: Block) => object): (block: Block) => ReactNode {
  return (block) =>
    createElement(tag, { dir: textDirection(block.node ? textOf(block.node) : ''), ...extra?.(block) }, block.children);
}

const COMPONENTS: Components = {
  // The page has its own `h1`.
  h1: directed('h2'),
  h2: directed('h2'),
  h3: directed('h3'),
  p: directed('p'),
  ul: directed('ul'),
  ol: directed('ol', ({ node }) => ({ start: node?.properties.start })),
  blockquote: directed('blockquote'),
  pre: ({ children }) => (
    <pre dir="ltr" tabIndex={0}>
      {children}
    </pre>
  ),
  code: ({ children }) => <code dir="ltr">{children}</code>,
  a: ({ href, children }) => (
    <a href={href} {...(!href?.startsWith('/') && { target: '_blank', rel: 'noopener noreferrer nofollow' })}>
      {children}
    </a>
  ),
};

/** Someone's Markdown. HTML in it stays text, unsafe links lose their target, and code reads left to right. */
export function Markdown({ children }: { children: string }): ReactNode {
  return (
    <Prose>
      <ReactMarkdown remarkPlugins={[remarkGfm, remarkBreaks]} components={COMPONENTS}>
        {children}
      </ReactMarkdown>
    </Prose>
  );
}
