import { Box, type BoxProps } from '@mui/material';
import type { ReactNode } from 'react';

/** After the page's own effects, which start a new page at its top. */
function arrive(element: HTMLElement | null): (() => void) | undefined {
  if (!element) return undefined;
  const frame = requestAnimationFrame(() => {
    element.focus({ preventScroll: true });
    element.scrollIntoView({ block: element.offsetHeight > innerHeight ? 'start' : 'center' });
  });
  return () => cancelAnimationFrame(frame);
}

const LIT = {
  bgcolor: 'brand.tint',
  borderRadius: 1,
  p: 1.5,
  outline: 'none',
  '.MuiAvatar-root': { bgcolor: 'background.paper' },
};

/** Marks what a link was about, and brings the eye and the keyboard to it. */
export function Spotlight({ isOn = true, ...props }: { isOn?: boolean } & Pick<BoxProps, 'children'>): ReactNode {
  return <Box {...props} {...(isOn && { ref: arrive, tabIndex: -1, 'aria-current': true, sx: LIT })} />;
}
