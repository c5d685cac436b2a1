import { styled } from '@mui/material';

const STROKE = '1.5px solid';

/** The sides here are logical, so that they follow the formula's direction and not the page's. */
export const SlotSheet = styled('div')(({ theme: { vars, typography } }) => ({
  display: 'flex',
  alignItems: 'center',
  minHeight: 96,
  padding: 12,
  overflowX: 'auto',
  border: `1px solid ${vars.palette.brand.outline}`,
  borderRadius: 12,
  fontFamily: `"IBM Plex Sans Arabic", "Noto Sans Math", ${String(typography.fontFamily)}`,
  fontSize: 22,
  lineHeight: 1.5,
  cursor: 'text',
  '&:focus-within': { borderColor: vars.palette.primary.main, boxShadow: `0 0 0 1px ${vars.palette.primary.main}` },
  '.row, .shape': { display: 'flex', flex: 'none', alignItems: 'center', justifyContent: 'center' },

  // The unseen copy of a box's text gives the box its width.
  '.box': { position: 'relative', minWidth: 8, paddingInline: 2, borderRadius: 4, whiteSpace: 'pre' },
  // Only the sliver before a shape, which Tab passes over, is narrower than a fingertip needs.
  '.box:has(input[tabindex="0"])': { minWidth: 24 },
  '.box::before': { content: 'attr(data-text) "\\200b"', visibility: 'hidden' },
  '.box:focus-within': { background: vars.palette.brand.tint },
  '.box[data-text=""]:only-child': { minWidth: 30, margin: 2, outline: `1.5px dashed ${vars.palette.primary.main}` },
  input: {
    position: 'absolute',
    inset: 0,
    width: '100%',
    padding: 0,
    border: 0,
    outline: 0,
    background: 'none',
    color: 'inherit',
    font: 'inherit',
    textAlign: 'center',
  },

  '.slots': { display: 'grid', gridTemplateColumns: 'repeat(var(--columns), auto)', columnGap: 12 },
  // A phone zooms in on a box whose text is under 16 px.
  '.power, .index, .nthRoot > .row, & :is(.sum, .integral, .limit, .arabicLimit) > .row': { fontSize: 16 },
  '.power': { marginBottom: 26 },
  '.index': { marginTop: 26 },
  '.fraction > .slots > :first-of-type': { borderBottom: STROKE },
  '& :is(.root, .nthRoot, .segment, .ray, .line, .arc) > .slots': { borderTop: STROKE, marginTop: 4 },
  '.nthRoot > .row': { marginBottom: 22, marginInlineEnd: -6 },
  '.arc > .slots': { borderRadius: '50% 50% 0 0 / 8px 8px 0 0' },
  '.ray, .line': { position: 'relative' },
  '.ray::after, .line::after, .line::before': {
    content: '""',
    position: 'absolute',
    top: 0,
    borderBlock: '4.5px solid transparent',
  },
  '.ray::after, .line::after': { insetInlineEnd: -2, borderInlineStart: '8px solid' },
  '.line::before': { insetInlineStart: -2, borderInlineEnd: '8px solid' },
  '& :is(.brackets, .choose, .pmatrix, .absolute, .vmatrix, .bmatrix) > .slots': {
    borderInline: STROKE,
    paddingInline: 4,
  },
  '& :is(.brackets, .choose, .pmatrix) > .slots': { borderRadius: '10px / 50%' },
  '.bmatrix': { position: 'relative' },
  '.bmatrix::before, .bmatrix::after': { content: '""', position: 'absolute', insetBlock: 0, width: 7 },
  '.bmatrix::before': { insetInlineStart: 0, borderBlock: STROKE },
  '.bmatrix::after': { insetInlineEnd: 0, borderBlock: STROKE },
  '.cases > .slots > .row': { justifyContent: 'start' },
  '.words': { borderBottom: '1px dotted' },
  '.sum, .integral': { flexDirection: 'column-reverse' },
  '.limit, .arabicLimit': { flexDirection: 'column', marginTop: 24 },

  '.stroke': { position: 'relative', alignSelf: 'stretch', width: 14, marginTop: 4 },
  svg: { position: 'absolute', width: '100%', height: '100%', fill: 'none', stroke: 'currentColor', strokeWidth: 1.5 },
  '&[dir=rtl] :is(svg, .sign)': { scale: '-1 1' },
}));
