import { styled, type CSSObject } from '@mui/material/styles';
import { inkStyles } from '../inks';

/** Selects these blocks, and the spans that stand for them in a label. */
const blocks = (...tags: string[]): string => tags.flatMap((tag) => [tag, `[data-as=${tag}]`]).join(', ');

const tokens = (...kinds: string[]): string => kinds.map((kind) => `.hljs-${kind}`).join(', ');

const IN_A_LABEL: CSSObject = {
  '[data-as]': { display: 'block' },
  '[data-as=li]': { display: 'list-item' },
  '[data-as=ol]': { listStyleType: 'decimal', counterReset: 'list-item' },
  '[data-as=thead], [data-as=tbody]': { display: 'table-row-group' },
  '[data-as=tr]': { display: 'table-row' },
  '[data-as=th], [data-as=td]': { display: 'table-cell' },
  '[data-as=th], [data-as^=h]': { fontWeight: 700 },
  '[data-as=pre]': { whiteSpace: 'pre' },
  '& > [data-as] + [data-as]': { marginTop: 8 },
};

export const Prose = styled('div')(({ theme: { vars, typography } }) => ({
  minWidth: 0,
  '&& > :not(* + *)': { marginTop: 0 },
  '&& > :last-child': { marginBottom: 0 },
  h2: { ...typography.h2, margin: '32px 0 8px' },
  'h3, h4, h5, h6': { ...typography.h3, margin: '24px 0 8px' },
  'p, ul, ol, pre, blockquote, table': { margin: '0 0 16px' },
  ...IN_A_LABEL,
  [blocks('ul', 'ol')]: { paddingInlineStart: 24 },
  // Arabic is never slanted.
  em: { fontStyle: 'normal', fontWeight: 500 },
  a: { color: vars.palette.primary.main },
  '.unbroken': { whiteSpace: 'nowrap', '& > *': { maxWidth: 'calc(100% - 0.5em)' } },
  'sup, sub': { lineHeight: 0 },
  // Below the dots and tails of Arabic letters.
  u: { textUnderlineOffset: '0.45em', textDecorationSkipInk: 'none' },
  ...inkStyles(vars.palette),
  // A figure is often black lines on nothing, which a dark page would swallow.
  img: { maxWidth: '100%', borderRadius: 8, backgroundColor: vars.palette.common.white, verticalAlign: 'middle' },
  [blocks('hr')]: { border: 0, borderTop: `1px solid ${vars.palette.divider}`, margin: '24px 0' },
  [blocks('blockquote')]: { paddingInlineStart: 16, borderInlineStart: `3px solid ${vars.palette.secondary.main}` },
  code: { padding: '1px 6px', borderRadius: 6, background: vars.palette.wash.neutral, fontSize: '0.875em' },
  [blocks('pre')]: {
    padding: 16,
    borderRadius: 12,
    background: vars.palette.wash.neutral,
    overflowX: 'auto',
    textAlign: 'start',
    code: { padding: 0 },
  },
  [tokens('comment', 'quote', 'meta')]: { color: vars.palette.text.secondary },
  [tokens('keyword', 'selector-tag', 'name')]: { color: vars.palette.ink.purple },
  [tokens('string', 'regexp')]: { color: vars.palette.ink.green },
  [tokens('number', 'literal', 'variable', 'symbol')]: { color: vars.palette.ink.orange },
  [tokens('title', 'built_in', 'type', 'attr', 'attribute', 'selector-class')]: { color: vars.palette.ink.blue },
  [blocks('table')]: { display: 'block', overflowX: 'auto', borderCollapse: 'collapse' },
  [blocks('th', 'td')]: {
    padding: '6px 12px',
    border: `1px solid ${vars.palette.divider}`,
    textAlign: 'start',
    // A narrow screen scrolls the table, and breaks neither its words nor its formulas.
    overflowWrap: 'normal',
    '[data-part][dir]': { maxWidth: 'none' },
  },
  [blocks('th')]: { background: vars.palette.wash.neutral },
}));
