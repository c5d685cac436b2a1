import { styled } from '@mui/material/styles';
import { inkStyles } from '../inks';

const RULE = '0.065em solid';

/** A line from corner to corner, or across the middle. */
const strike = (towards: string): string =>
  `linear-gradient(to ${towards}, transparent calc(50% - 1px), currentColor 50%, transparent calc(50% + 1px))`;

/**
 * An Arabic formula is laid out left to right and turned over as a whole, and then each word and number is turned back.
 * So it needs no mirroring from the browser, which few can do, and its signs can never disagree with its order.
 * The markup sets sides physically, so the rules here use logical ones, which the right-to-left plugin leaves alone.
 */
export const FormulaBox = styled('span')(({ theme }) => ({
  // Unlike an inline block, a flex box keeps its baseline when it scrolls.
  display: 'inline-flex',
  alignItems: 'baseline',
  maxWidth: '100%',
  maxHeight: '40em',
  overflow: 'auto hidden',
  contain: 'paint',
  scrollbarWidth: 'thin',
  // Room for the tails and dots of letters, which the line need not make.
  padding: '0.3em 0.12em',
  marginBlock: '-0.12em',
  '&[data-display]': { display: 'flex', marginBlock: '0.4em', math: { marginInline: 'auto' } },
  // A phone shows no scroll bar, so a ground and a dotted edge say that there is more.
  '&[tabindex]': {
    background: theme.vars.palette.wash.neutral,
    borderInlineEnd: `3px dotted ${theme.vars.palette.brand.outline}`,
  },
  math: {
    flex: 'none',
    fontFamily: '"Noto Sans Math", math',
    fontSize: '1.1em',
    fontStyle: 'normal',
    fontWeight: 400,
    lineHeight: 'normal',
    letterSpacing: 'normal',
    overflowWrap: 'normal',
    whiteSpace: 'nowrap',
    textRendering: 'geometricPrecision',
  },
  '&[dir=rtl] math, &[dir=rtl] .upright': { transform: 'scaleX(-1)' },
  '[notation~=top], [notation~=longdiv]': { borderBlockStart: RULE, paddingBlockStart: '0.12em' },
  '[notation~=bottom]': { borderBlockEnd: RULE, paddingBlockEnd: '0.12em' },
  '[notation~=longdiv]': { borderInlineStart: RULE, paddingInline: '0.2em' },
  '[notation~=box], [notation~=circle]': { border: RULE, padding: '0.2em' },
  '[notation~=circle]': { borderRadius: '50%' },
  '[notation*=diagonalstrike]': { background: strike('top left') },
  '[notation~=horizontalstrike]': { background: strike('top') },
  '.tml-prime': { fontSize: '1em', transform: 'translateY(0.2em)' },
  '.drawn-arrow': { paddingBlockStart: '0.2em', '& > :last-child': { opacity: 0, fontSize: '0.4em' } },
  '.angle': { fontSize: '1.35em', paddingInline: '0.12em' },
  'mfrac, mtable': { paddingInline: '0.15em' },
  '.tml-hat-2, .tml-hat-3, .tml-hat-4': { transform: 'scaleX(3)' },
  '.tml-sml-pad, .tml-med-pad, .tml-lrg-pad': { paddingInlineStart: '0.08em' },
  // WebKit would otherwise align each symbol of a cell by itself.
  mtd: { paddingBlock: '0.25em', '& > *': { textAlign: 'start' } },
  ...inkStyles(theme.vars.palette),
  '.arabic': { fontFamily: theme.typography.fontFamily },
  // Arabic digits are small for their size, and the zero is only a dot.
  'mn.arabic': { fontWeight: 500 },
  'mroot > * + mn': { fontSize: '0.68em' },
  'msup, msub, msubsup': { '& > * + mn.arabic': { fontSize: '0.8em' } },
}));
