import { definePhrases, isSlowToAutolink, markdownProblem, pinSigns } from '@mirqat/domain';
import { Alert, styled } from '@mui/material';
import { useMemo, type ReactNode } from 'react';
import renderMarkdown, { type Components } from 'react-markdown';
import remarkBreaks from 'remark-breaks';
import remarkGfm from 'remark-gfm';
import { useLocale } from '../locale/locale';
import { rehypeDirection } from './markdown-direction';

const text = definePhrases('markdown', {
  unformatted: {
    ar: 'تنسيق هذا النص أعقد من أن يُعرض، فنعرضه كما كُتب.',
    en: 'This text’s formatting is too complex to show, so it appears as it was typed.',
  },
});

const AsTyped = styled('div')({ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere', unicodeBidi: 'plaintext' });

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

interface Tree {
  type: string;
  children?: Tree[];
}

const COMPONENTS: Components = {
  // The page has its own `h1`.
  h1: 'h2',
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

/** Far more than a text within the limits reaches, and far less than a browser can lay out. */
const DEEPEST_ELEMENT = 250;

const isDeeperThan = (levels: number, node: Tree): boolean =>
  levels < 0 || (node.children ?? []).some((child) => isDeeperThan(levels - 1, child));

const refuseDeepTrees = () => (tree: Tree) => {
  if (isDeeperThan(DEEPEST_ELEMENT, tree)) throw new RangeError('The text is nested too deeply');
};

/** `remarkGfm` still links bare addresses, in its later pass over the parsed text. */
function skipAutolinkSearch(this: { data: () => object }): void {
  const disable = { null: ['wwwAutolink', 'protocolAutolink', 'emailAutolink'] };
  (this.data() as { micromarkExtensions: object[] }).micromarkExtensions.push({ disable });
}

/** Null if it cannot be formatted. It is called, not mounted, because no error boundary catches on the server. */
function formatted(markdown: string): ReactNode {
  if (markdownProblem(markdown)) return null;
  try {
    const shortcuts = isSlowToAutolink(markdown) ? [skipAutolinkSearch] : [];
    const remarkPlugins = [refuseDeepTrees, remarkGfm, remarkBreaks, ...shortcuts];
    return renderMarkdown({
      children: markdown,
      remarkPlugins,
      rehypePlugins: [rehypeDirection],
      components: COMPONENTS,
    });
  } catch {
    return null;
  }
}

/**
 * Someone's Markdown. HTML in it stays text, unsafe links lose their target, and code reads left to right. A text that
 * is past the limits, or that the parser fails on, is shown as it was typed.
 */
export function Markdown({ children }: { children: string }): ReactNode {
  const { t } = useLocale();
  const content = useMemo(() => formatted(children), [children]);
  if (content) return <Prose>{content}</Prose>;
  return (
    <div>
      <Alert role="note" severity="info" sx={{ mb: 2 }}>
        {t(text.unformatted)}
      </Alert>
      <AsTyped>{pinSigns(children)}</AsTyped>
    </div>
  );
}
