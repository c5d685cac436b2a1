import type { Components, Theme } from '@mui/material/styles';
import type {} from '@mui/material/themeCssVarsAugmentation';

export const RADIUS = 12;
const TOUCH_TARGET = 44;

export const components: Components<Theme> = {
  MuiCssBaseline: {
    styleOverrides: (theme) => ({
      // A long word in someone's text must not push the page sideways.
      body: { overflowWrap: 'break-word' },
      ':focus-visible, .Mui-focusVisible': {
        outline: `2px solid ${theme.vars.palette.primary.light}`,
        outlineOffset: 2,
      },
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
      root: ({ theme }) => ({ '&.Mui-focusVisible': { outline: `2px solid ${theme.vars.palette.primary.light}` } }),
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
  MuiAlert: { styleOverrides: { root: { border: 0, fontSize: '0.9375rem' }, icon: { paddingTop: 10 } } },
  MuiOutlinedInput: {
    styleOverrides: {
      root: ({ theme }) => ({ backgroundColor: theme.vars.palette.background.paper }),
      notchedOutline: ({ theme }) => ({ borderColor: theme.vars.palette.brand.outline }),
      input: ({ theme }) => ({
        '&:not(textarea)': { paddingBlock: 12 },
        '&:focus-visible': { outline: 0 },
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
  MuiDialogActions: { styleOverrides: { root: { padding: '8px 24px 24px' } } },
  MuiMenuItem: { styleOverrides: { root: { gap: 12, '&&': { minHeight: TOUCH_TARGET } } } },
  MuiSkeleton: { defaultProps: { variant: 'rounded' } },
};
