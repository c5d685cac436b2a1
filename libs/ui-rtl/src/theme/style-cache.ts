import createCache, { type EmotionCache } from '@emotion/cache';
import rtlPlugin from '@mui/stylis-plugin-rtl';
import { prefixer } from 'stylis';

export type StyleCaches = Record<'rtl' | 'ltr', EmotionCache>;

// On the server, Emotion remembers compiled styles for as long as it is given the same list of plugins.
const PLUGINS = { rtl: [prefixer, rtlPlugin], ltr: [prefixer] };

/** Styles are written left to right and flipped for Arabic. The server makes a fresh pair for each render. */
export function createStyleCaches(): StyleCaches {
  return {
    rtl: createCache({ key: 'rtl', stylisPlugins: PLUGINS.rtl }),
    ltr: createCache({ key: 'ltr', stylisPlugins: PLUGINS.ltr }),
  };
}
