import { FILE_URL_PREFIX, imageAtWidth } from '@mirqat/domain';
import { Box } from '@mui/material';
import { useState, type ReactNode } from 'react';
import type { Styles } from '../theme/styles';
import { BrandSurface, RisingSteps } from './motif';

interface Props {
  url: string | null;
  /** For the one cover that is the largest thing on screen when the page opens. */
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
        // A phone's column and a card are about this wide. Only a denser screen than 2x takes the larger file.
        sizes="(min-width: 600px) 380px, 320px"
        srcSet={
          url.startsWith(FILE_URL_PREFIX)
            ? `${imageAtWidth(url, 640)} 640w, ${imageAtWidth(url, 1280)} 1280w`
            : undefined
        }
        alt=""
        loading={isEager ? 'eager' : 'lazy'}
        fetchPriority={isEager ? 'high' : undefined}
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
