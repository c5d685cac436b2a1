import { DEFAULT_BRAND_COLOR } from '@mirqat/domain';
import { getContrastRatio } from '@mui/material/styles';
import { paletteFor } from './palettes';

const LEVELS = ['00', '33', '66', '99', 'CC', 'FF'];
const COLORS = LEVELS.flatMap((red) => LEVELS.flatMap((green) => LEVELS.map((blue) => `#${red}${green}${blue}`)));

describe.each(['light', 'dark'])('the %s palette', (mode) => {
  function unreadablePairs(color) {
    const palette = paletteFor(mode, color);
    const { text, background, primary, secondary, brand, wash } = palette;
    const grounds = [background.default, background.paper, brand.tint];
    const pairs = [
      ...[text.primary, text.secondary, primary.main, palette.error.main].flatMap((ink) =>
        grounds.map((ground) => [ink, ground]),
      ),
      ...['success', 'warning', 'error'].map((tone) => [palette[tone].main, wash[tone]]),
      ...Object.values(palette.ink).flatMap((ink) =>
        [...grounds, ...Object.values(wash)].map((ground) => [ink, ground]),
      ),
      [text.secondary, wash.neutral],
      [primary.contrastText, primary.main],
      [primary.contrastText, primary.dark],
      [brand.onSurface, brand.surface],
      [secondary.main, brand.surface],
      [secondary.contrastText, secondary.main],
      [brand.onSurfaceMuted, brand.surface],
    ];
    return pairs.filter(([ink, ground]) => getContrastRatio(ink, ground) < 4.5);
  }

  it('keeps all text at WCAG AA contrast, whatever the main colour', () =>
    expect([DEFAULT_BRAND_COLOR, ...COLORS].flatMap(unreadablePairs)).toEqual([]));

  it('keeps a field’s border visible', () => {
    const { brand, background } = paletteFor(mode, DEFAULT_BRAND_COLOR);
    expect(getContrastRatio(brand.outline, background.paper)).toBeGreaterThanOrEqual(3);
  });
});
