import { UserText } from '@mirqat/ui-rtl';
import { useEffect, useState, type ReactNode } from 'react';

const MOVE_EVERY_MS = 12_000;

/** Percent across and down. The bottom is left to captions and controls. */
const anywhere = (): [number, number] => [4 + Math.random() * 92, 4 + Math.random() * 56];

/** The viewer's name, faint and never long in one place, so that a recording cannot be cropped free of it. */
export function Watermark({ children }: { children: string }): ReactNode {
  const [[across, down], setPlace] = useState(anywhere);
  useEffect(() => {
    const timer = setInterval(() => setPlace(anywhere()), MOVE_EVERY_MS);
    return () => clearInterval(timer);
  }, []);

  return (
    <div
      aria-hidden
      // Keeps media-chrome from fading it out with the controls.
      {...{ noautohide: '' }}
      style={{
        position: 'absolute',
        left: `${across}%`,
        top: `${down}%`,
        translate: `-${across}%`,
        transition: 'left 2s, top 2s, translate 2s',
        // Grey shows on a white slide and on a dark one.
        color: 'rgb(140 140 140 / 60%)',
        fontWeight: 500,
        fontSize: 'clamp(11px, 1.2vw, 18px)',
        lineHeight: 1.5,
        whiteSpace: 'nowrap',
        pointerEvents: 'none',
        userSelect: 'none',
      }}
    >
      <UserText>{children}</UserText>
    </div>
  );
}
