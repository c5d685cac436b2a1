import { useLocale } from '@mirqat/ui-rtl';
import { Alert, Box, CircularProgress } from '@mui/material';
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import type { OpenPdf } from './engine';
import { text } from './text';

/** A page that is only scrolled past is neither fetched nor drawn. */
const SETTLE_MS = 80;

interface Props {
  pdf: OpenPdf;
  number: number;
  top: number;
  width: number;
  height: number;
  onShape: (shape: number) => void;
}

/** It is drawn once, so key it by its width too. */
export function PdfPage({ pdf, number, top, width, height, onShape }: Props): ReactNode {
  const { t } = useLocale();
  const canvasRef = useRef<HTMLCanvasElement>(null);
  const [state, setState] = useState<'drawing' | 'drawn' | 'failed'>('drawing');
  const reportShape = useEffectEvent(onShape);
  useEffect(() => {
    const canvas = canvasRef.current;
    if (!canvas) return undefined;
    const lifetime = new AbortController();
    const show = async (): Promise<void> => {
      reportShape(await pdf.shapeOf(number));
      await pdf.draw(number, canvas, lifetime.signal);
      setState('drawn');
    };
    const timer = setTimeout(() => void show().catch(() => !lifetime.signal.aborted && setState('failed')), SETTLE_MS);
    return () => {
      clearTimeout(timer);
      lifetime.abort();
    };
  }, [pdf, number]);
  return (
    <Box
      role="group"
      aria-label={t(text.page, { number })}
      aria-busy={state === 'drawing'}
      sx={{ position: 'absolute', display: 'grid', placeItems: 'center', bgcolor: 'common.white' }}
      style={{ top, width, height }}
    >
      {/* A canvas takes the page's direction, which would shift every word that is drawn on it. */}
      <canvas ref={canvasRef} dir="ltr" aria-hidden style={{ position: 'absolute', width, height }} />
      {state === 'drawing' && <CircularProgress aria-hidden size={28} sx={{ position: 'relative' }} />}
      {state === 'failed' && (
        <Alert severity="error" sx={{ position: 'relative' }}>
          {t(text.pageFailed)}
        </Alert>
      )}
    </Box>
  );
}
