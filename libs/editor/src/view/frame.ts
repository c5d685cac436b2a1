import { styled } from '@mui/material';

/** The editor's box. The text inside is styled by `Prose`, and only what editing adds is styled here. */
export const Frame = styled('div')(({ theme: { vars, shape, breakpoints } }) => {
  const { palette } = vars;
  const line = `1px solid ${palette.divider}`;
  return {
    '--edge': palette.brand.outline,
    position: 'relative',
    minWidth: 0,
    // Room for its label when it is scrolled to.
    scrollMarginTop: 40,
    border: '1px solid var(--edge)',
    borderRadius: shape.borderRadius,
    background: palette.background.paper,
    '&:focus-within': { '--edge': palette.primary.main, boxShadow: '0 0 0 1px var(--edge)' },
    '&[data-invalid=true]': { '--edge': palette.error.main },

    '& > [role=toolbar]': { padding: 4 },
    '& > [role=toolbar]:first-of-type': { borderBottom: line },
    '& > div + [role=toolbar]': { borderTop: line },
    '&[data-size=line] > [role=toolbar]': { padding: 0, borderBottom: 0 },
    // It floats, so that nothing moves under the pointer when the focus comes or goes. On a phone it would cover the
    // box above, so there it stands under the text and stays once it has appeared.
    [breakpoints.up('sm')]: {
      '&[data-size=line] > [role=toolbar]': {
        position: 'absolute',
        zIndex: 2,
        bottom: 'calc(100% + 4px)',
        insetInlineEnd: -1,
        flexWrap: 'nowrap',
        border: line,
        borderRadius: 8,
        background: palette.background.paper,
        boxShadow: vars.shadows[2],
      },
      '&[data-size=line]:not(:focus-within, :has([aria-expanded=true])) > [role=toolbar]': { display: 'none' },
    },

    '.ProseMirror': {
      position: 'relative',
      boxSizing: 'content-box',
      minHeight: 'calc(var(--rows) * 1.75em)',
      // A long text scrolls inside, so that the toolbar stays in reach.
      maxHeight: '60vh',
      overflowY: 'auto',
      padding: '10px 14px',
      outline: 0,
      whiteSpace: 'pre-wrap',
      overflowWrap: 'anywhere',
      '&[aria-placeholder]::before': {
        content: 'attr(aria-placeholder)',
        position: 'absolute',
        color: palette.text.secondary,
        pointerEvents: 'none',
      },
      '& > :not(* + *)': { marginTop: 0 },
      '& > :last-child, & :is(th, td) > p, [data-loose=false] > li > *': { marginBottom: 0 },
      'th, td': { minWidth: 64 },
      '.selectedCell': { background: palette.brand.tint },
      'li[data-task]': { position: 'relative', listStyle: 'none' },
      'li[data-task]::before': { content: '"☐"', position: 'absolute', insetInlineStart: -22, cursor: 'pointer' },
      'li[data-task=done]::before': { content: '"☑"' },
      '[data-kind=footnoteMark]': { verticalAlign: 'super', fontSize: '0.75em', color: palette.primary.main },
      '[data-kind=footnote]': { display: 'flex', flexWrap: 'wrap', columnGap: 8, fontSize: '0.875em' },
      '[data-kind=footnote]::before': { content: 'attr(data-label)', color: palette.primary.main },
      'img.ProseMirror-separator': { display: 'inline', margin: 0, border: 0 },
    },

    '[data-drawn]': { borderRadius: 6, cursor: 'pointer', whiteSpace: 'normal' },
    '[data-drawn$=ormula]:hover': { background: palette.brand.tint },
    '[data-drawn=picture]': { position: 'relative', display: 'inline-block', maxWidth: '100%' },
    '.waiting, .undescribed': { padding: '2px 8px', borderRadius: 6, background: palette.wash.neutral, fontSize: 13 },
    '.waiting': { display: 'inline-flex', alignItems: 'center', gap: 8 },
    '.undescribed': { display: 'block', width: 'fit-content', marginTop: 2, color: palette.text.secondary },

    // The classes that ProseMirror sets.
    '.ProseMirror-focused .ProseMirror-selectednode': { outline: `2px solid ${palette.primary.light}` },
    '.ProseMirror-hideselection': { caretColor: 'transparent', '*::selection': { background: 'transparent' } },
    '.ProseMirror-focused .ProseMirror-gapcursor': { position: 'absolute', width: 20, borderTop: '1px solid' },
  };
});
