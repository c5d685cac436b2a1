import type { CSSObject, Theme } from '@mui/material/styles';

/** Colours whatever names one of the theme's inks in `data-ink`. */
export const inkStyles = ({ ink }: Theme['vars']['palette']): CSSObject =>
  Object.fromEntries(Object.entries(ink).map(([name, color]) => [`[data-ink=${name}]`, { color }]));
