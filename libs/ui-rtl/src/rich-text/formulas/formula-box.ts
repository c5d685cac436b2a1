import { styled } from '@mui/material/styles';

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
  marginBlock: '-0.2em',
  '&[data-display]': { display: 'flex', marginBlock: '0.4em', math: { marginInline: 'auto' } },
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
  },
  '&[dir=rtl] math, &[dir=rtl] .upright': { transform: 'scaleX(-1)' },
  '.arabic': { fontFamily: theme.typography.fontFamily },
}));
