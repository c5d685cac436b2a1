import type { Components, Theme } from '@mui/material/styles';
import type {} from '@mui/material/themeCssVarsAugmentation';

export const RADIUS = 12;
const TOUCH_TARGET = 44;

/** A dark ground sets `--focus-ring`, because the usual colour is faint there. */
const focusRing = ({ vars }: Pick<Theme, 'vars'>): string =>
  `2px solid var(--focus-ring, ${vars.palette.primary.light})`;

/** For a control that fills a box which would clip a ring outside it. */
const RING_INSIDE = { '&.Mui-focusVisible': { outlineOffset: -2 } };

export const components: Components<Theme> = {
  MuiCssBaseline: {
    styleOverrides: (theme) => ({
      // A long word in someone's text must not push the page sideways.
      body: { overflowWrap: 'break-word' },
      // No word is left alone on a last line.
      'h1, p': { textWrapStyle: 'pretty' },
      ':focus-visible, .Mui-focusVisible': { outline: focusRing(theme), outlineOffset: 2 },
      'main:focus-visible': { outline: 0 },
      // Keeps what has the focus clear of a bar that sticks to the bottom.
      html: { scrollPaddingBottom: 96 },
      'svg.lucide': { flexShrink: 0 },
      '[dir=rtl] .mirrored': { scale: '-1 1' },
      '@media (prefers-reduced-motion: reduce)': {
        '*': { animation: 'none !important', transition: 'none !important' },
      },
    }),
  },
  MuiButtonBase: {
    defaultProps: { disableRipple: true },
    styleOverrides: {
      root: ({ theme }) => ({ '&.Mui-focusVisible': { outline: focusRing(theme) } }),
    },
  },
  MuiButton: {
    defaultProps: { disableElevation: true },
    styleOverrides: {
      root: { minHeight: TOUCH_TARGET, paddingInline: 16, lineHeight: 1.4 },
      sizeLarge: { minHeight: 52, paddingInline: 24, fontSize: '1.0625rem', fontWeight: 700 },
      sizeSmall: { paddingInline: 12, fontSize: '0.875rem', '@media (pointer: fine)': { minHeight: 36 } },
    },
  },
  MuiIconButton: { styleOverrides: { root: { width: TOUCH_TARGET, height: TOUCH_TARGET, borderRadius: RADIUS } } },
  MuiPaper: { defaultProps: { variant: 'outlined', elevation: 0 } },
  MuiLink: { defaultProps: { underline: 'hover' } },
  MuiStack: { defaultProps: { useFlexGap: true } },
  MuiTypography: { defaultProps: { variantMapping: { subtitle1: 'p', subtitle2: 'p' } } },
  MuiChip: { styleOverrides: { root: { fontWeight: 500 } } },
  MuiAlert: {
    styleOverrides: {
      root: ({
        theme: {
          vars: { palette },
        },
      }) => ({
        border: 0,
        fontSize: '0.9375rem',
        // The grounds that MUI works out from such dark status colours are muddy.
        variants: (['success', 'warning', 'error', 'info'] as const).map((severity) => ({
          props: { severity },
          style: { backgroundColor: severity === 'info' ? palette.brand.tint : palette.wash[severity] },
        })),
      }),
      icon: { paddingTop: 10 },
    },
  },
  MuiOutlinedInput: {
    styleOverrides: {
      root: ({ theme }) => ({ backgroundColor: theme.vars.palette.background.paper }),
      notchedOutline: ({ theme }) => ({ borderColor: theme.vars.palette.brand.outline }),
      input: ({ theme }) => ({
        '&:not(textarea)': { paddingBlock: 12 },
        '&:focus-visible': { outline: 0 },
        '&:placeholder-shown': { textOverflow: 'ellipsis' },
        '&::placeholder': { color: theme.vars.palette.text.secondary, opacity: 1 },
      }),
      multiline: { paddingBlock: 12, lineHeight: 1.75 },
    },
  },
  MuiNativeSelect: { styleOverrides: { select: { '&&&&': { paddingRight: 40 } }, icon: { right: 10 } } },
  MuiFormHelperText: { styleOverrides: { root: { marginInline: 0, fontSize: '0.8125rem' } } },
  MuiLinearProgress: {
    styleOverrides: {
      root: ({ theme }) => ({ height: 8, borderRadius: 4, backgroundColor: theme.vars.palette.brand.tint }),
    },
  },
  MuiDialog: {
    styleOverrides: {
      paper: { margin: 16, maxHeight: 'calc(100% - 32px)' },
      paperFullWidth: { width: 'calc(100% - 32px)' },
    },
  },
  MuiDialogTitle: { defaultProps: { variant: 'h2' }, styleOverrides: { root: { paddingTop: 24 } } },
  MuiDialogActions: {
    defaultProps: { disableSpacing: true },
    styleOverrides: {
      // A long form scrolls under this line.
      root: ({ theme }) => ({
        flexWrap: 'wrap',
        gap: 8,
        padding: '16px 24px',
        borderTop: `1px solid ${theme.vars.palette.divider}`,
      }),
    },
  },
  MuiMenuItem: { styleOverrides: { root: { gap: 12, '&&': { minHeight: TOUCH_TARGET }, ...RING_INSIDE } } },
  MuiTab: { styleOverrides: { root: { ...RING_INSIDE, borderRadius: 8 } } },
  MuiPopover: { styleOverrides: { paper: ({ theme }) => ({ boxShadow: theme.vars.shadows[4] }) } },
  // The thumb rides within a solid track, so that a switch that is off shows on a white card.
  MuiSwitch: {
    styleOverrides: {
      root: { width: 64, height: TOUCH_TARGET, padding: 10 },
      switchBase: ({ theme }) => ({
        padding: 13,
        '&.Mui-focusVisible': { outlineOffset: -6 },
        '&&& + .MuiSwitch-track': { opacity: 1 },
        '&&&.Mui-disabled + .MuiSwitch-track': { opacity: 0.4 },
        '.MuiSwitch-thumb': { color: theme.vars.palette.background.paper },
      }),
      thumb: { width: 18, height: 18, boxShadow: 'none' },
      track: ({ theme }) => ({ borderRadius: 12, backgroundColor: theme.vars.palette.brand.outline }),
    },
  },
  MuiSkeleton: { defaultProps: { variant: 'rounded' } },
};
