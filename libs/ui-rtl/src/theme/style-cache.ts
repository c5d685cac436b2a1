import createCache, { type EmotionCache } from '@emotion/cache';
import rtlPlugin from '@mui/stylis-plugin-rtl';
import { prefixer } from 'stylis';

export type StyleCaches = Record<'rtl' | 'ltr', EmotionCache>;

/** Styles are written left to right and flipped for Arabic. The server makes a fresh pair for each render. */
export function createStyleCaches(): StyleCaches {
  return {
    rtl: createCache({ key: 'rtl', stylisPlugins: [prefixer, rtlPlugin] }),
    ltr: createCache({ key: 'ltr', stylisPlugins: [prefixer] }),
  };
}
