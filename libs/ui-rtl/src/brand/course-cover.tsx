import { FILE_URL_PREFIX, imageAtWidth } from '@mirqat/domain';
import { Box } from '@mui/material';
import { useState, type ReactNode } from 'react';
import type { Styles } from '../theme/styles';
import { BrandSurface, RisingSteps } from './motif';

interface Props {
  url: string | null;
  /** For a cover that is on screen when the page opens. */
  isEager?: boolean;
  sx?: Styles;
}

/** A course's picture, or the motif when it has none or the picture fails. The title always stands beside it. */
export function CourseCover({ url, isEager = false, sx }: Props): ReactNode {
  const [brokenUrl, setBrokenUrl] = useState<string | null>(null);
  const frame = { display: 'block', width: '100%', aspectRatio: '16 / 9', flexShrink: 0, ...sx };
  if (url && url !== brokenUrl) {
    return (
      <Box
        component="img"
        src={url}
        // A cover is seldom drawn wider than this, and a dense screen takes the larger.
        srcSet={
          url.startsWith(FILE_URL_PREFIX) ? `${imageAtWidth(url, 640)} 1x, ${imageAtWidth(url, 1280)} 2x` : undefined
        }
        alt=""
        loading={isEager ? 'eager' : 'lazy'}
        onError={() => setBrokenUrl(url)}
        sx={{ objectFit: 'cover', bgcolor: 'brand.tint', ...frame }}
      />
    );
  }
  return (
    <BrandSurface sx={frame}>
      <RisingSteps sx={{ position: 'absolute', inset: 0, m: 'auto', height: '56%' }} />
    </BrandSurface>
  );
}
