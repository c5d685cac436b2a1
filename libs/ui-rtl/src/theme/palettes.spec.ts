import { getContrastRatio } from '@mui/material/styles';
import { DARK, LIGHT } from './palettes';

describe.each([
  ['light', LIGHT],
  ['dark', DARK],
])('the %s palette', (_name, palette) => {
  const { text, background, primary, secondary, brand, wash } = palette;
  const grounds = [background.default, background.paper, brand.tint];

  it('keeps all text at WCAG AA contrast', () => {
    const pairs = [
      ...[text.primary, text.secondary, primary.main, palette.error.main].flatMap((ink) =>
        grounds.map((ground) => [ink, ground]),
      ),
      ...['success', 'warning', 'error'].map((tone) => [palette[tone].main, wash[tone]]),
      [text.secondary, wash.neutral],
      [primary.contrastText, primary.main],
      [secondary.contrastText, secondary.main],
      [brand.onSurfaceMuted, brand.surface],
    ];
    expect(pairs.filter(([ink, ground]) => getContrastRatio(ink, ground) < 4.5)).toEqual([]);
  });

  it('keeps a field’s border visible', () =>
    expect(getContrastRatio(brand.outline, background.paper)).toBeGreaterThanOrEqual(3));
});
