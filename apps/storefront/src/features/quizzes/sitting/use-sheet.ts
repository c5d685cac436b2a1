import type { AttemptResponse } from '@mirqat/api-client';
import { useUrlDialog, useUrlState } from '@mirqat/ui-rtl';
import { useEffect, useEffectEvent } from 'react';

const SHEETS = ['questions', 'review'] as const;
type SheetName = (typeof SHEETS)[number];

export interface Sheet {
  shown: SheetName | undefined;
  /** It has not yet left the address, whether or not it is still shown. */
  isInAddress: boolean;
  open: (name: SheetName) => void;
  close: () => void;
}

/**
 * What covers the questions. Back closes it, and it belongs to one section, so that a review which was open when the
 * time ran out cannot end the next section.
 */
export function useSheet({ status, section }: AttemptResponse): Sheet {
  const { open, close } = useUrlDialog('sheet');
  const asked = useUrlState().text('sheet');
  const shown = SHEETS.find((name) => status === 'open' && asked === `${name}-${section}`);
  const isStale = asked !== undefined && !shown;
  const drop = useEffectEvent(close);
  useEffect(() => {
    if (isStale) drop();
  }, [isStale]);
  useEffect(() => {
    // Closing is going back, after which the browser would scroll away from the question that was picked.
    history.scrollRestoration = 'manual';
    return () => {
      history.scrollRestoration = 'auto';
    };
  }, []);
  return { shown, isInAddress: asked !== undefined, open: (name) => open(`${name}-${section}`), close };
}
