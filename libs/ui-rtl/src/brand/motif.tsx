import { Box } from '@mui/material';
import { useId, type ReactNode } from 'react';
import type { Styles } from '../theme/styles';
import { MIRRORED } from '../locale/mirrored';

/** The outline of two overlapped squares, centred on a point. */
export function starPath(x: number, y: number, radius: number): string {
  const points = Array.from({ length: 16 }, (_, index) => {
    const [reach, angle] = [index % 2 ? radius * 0.765 : radius, (index * Math.PI) / 8];
    return `${(x + reach * Math.cos(angle)).toFixed(1)} ${(y + reach * Math.sin(angle)).toFixed(1)}`;
  });
  return `M${points.join('L')}Z`;
}

const TILE = 72;
const LATTICE = [
  starPath(36, 36, 22),
  'M36 0v14M36 58v14M0 36h14M58 36h14M0 0l20.4 20.4M72 0L51.6 20.4M0 72l20.4-20.4M72 72L51.6 51.6',
].join('');

/** A lattice of stars that fills its positioned parent. */
export function StarLattice(): ReactNode {
  const id = useId();
  return (
    <Box
      component="svg"
      aria-hidden
      sx={{
        position: 'absolute',
        inset: 0,
        width: '100%',
        height: '100%',
        color: 'brand.onSurfaceLine',
        opacity: 0.55,
        pointerEvents: 'none',
      }}
    >
      <pattern id={id} width={TILE} height={TILE} patternUnits="userSpaceOnUse">
        <path d={LATTICE} fill="none" stroke="currentColor" />
      </pattern>
      <rect width="100%" height="100%" fill={`url(#${id})`} />
    </Box>
  );
}

/** Steps that rise in the direction of reading, to a star. They take the text's colour. */
export function RisingSteps({ sx }: { sx?: Styles }): ReactNode {
  return (
    <Box component="svg" viewBox="0 0 160 140" aria-hidden className={MIRRORED} sx={sx}>
      {[0, 1, 2, 3].map((step) => (
        <rect
          key={step}
          x={4 + step * 39}
          y={114 - step * 22}
          width={35}
          height={22 + step * 22}
          rx={5}
          fill="currentColor"
          opacity={0.22 + step * 0.22}
        />
      ))}
      <Box component="path" d={starPath(138.5, 22, 18)} sx={{ color: 'secondary.main' }} fill="currentColor" />
    </Box>
  );
}

/** The deep teal ground, with the colours of text and of the focus ring that show on it. */
export const ON_BRAND = {
  bgcolor: 'brand.surface',
  color: 'brand.onSurface',
  '--focus-ring': 'var(--mui-palette-brand-onSurface)',
};

/** The patterned ground of heroes and banners. */
export function BrandSurface({ children, sx }: { children: ReactNode; sx?: Styles }): ReactNode {
  return (
    <Box
      sx={{
        position: 'relative',
        isolation: 'isolate',
        overflow: 'hidden',
        ...ON_BRAND,
        '& > svg:first-of-type': { zIndex: -1 },
        ...sx,
      }}
    >
      <StarLattice />
      {children}
    </Box>
  );
}
