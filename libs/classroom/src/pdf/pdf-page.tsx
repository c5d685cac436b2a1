import { useLocale } from '@mirqat/ui-rtl';
import { Alert, Box, CircularProgress } from '@mui/material';
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import type { OpenPdf } from './engine';
import { text } from './text';

/**
 * PDF.js places each run of words over its picture, and leaves its size and turn in these variables. They are not in
 * `sx`, which is mirrored in Arabic.
 */
export const WORDS_CSS = `
  .pdf-words {
    --scale-round-x: 1px; --scale-round-y: 1px;
    position: absolute; top: 0; left: 0; overflow: clip; line-height: 1; transform-origin: 0 0;
    -webkit-text-size-adjust: none; forced-color-adjust: none;
  }
  .pdf-words :is(span, br) {
    position: absolute; color: transparent; white-space: pre; transform-origin: 0 0;
    font-size: calc(var(--total-scale-factor) * var(--min-font-size, 1) * var(--font-height, 0));
    transform: rotate(var(--rotate, 0deg)) scaleX(var(--scale-x, 1)) scale(calc(1 / var(--min-font-size, 1)));
  }
  .pdf-words ::selection { color: transparent; background: rgb(0 90 255 / 25%); }
  .pdf-words[data-main-rotation='90'] { transform: rotate(90deg) translateY(-100%); }
  .pdf-words[data-main-rotation='180'] { transform: rotate(180deg) translate(-100%, -100%); }
  .pdf-words[data-main-rotation='270'] { transform: rotate(270deg) translateX(-100%); }
`;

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

/** Key it by its width too: one canvas cannot be drawn on twice at once. */
export function PdfPage({ pdf, number, top, width, height, onShape }: Props): ReactNode {
  const { t } = useLocale();
  const canvasRef = useRef<HTMLCanvasElement>(null);
  const wordsRef = useRef<HTMLDivElement>(null);
  const [state, setState] = useState<'drawing' | 'drawn' | 'failed'>('drawing');
  const reportShape = useEffectEvent(onShape);
  useEffect(() => {
    const [canvas, words] = [canvasRef.current, wordsRef.current];
    if (!canvas || !words) return undefined;
    const lifetime = new AbortController();
    const show = async (): Promise<void> => {
      reportShape(await pdf.shapeOf(number));
      await pdf.draw(number, { canvas, words, width }, lifetime.signal);
      setState('drawn');
    };
    const timer = setTimeout(() => void show().catch(() => !lifetime.signal.aborted && setState('failed')), SETTLE_MS);
    return () => {
      clearTimeout(timer);
      lifetime.abort();
    };
  }, [pdf, number, width]);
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
      <div ref={wordsRef} dir="ltr" className="pdf-words" />
      {state === 'drawing' && <CircularProgress aria-hidden size={28} />}
      {state === 'failed' && (
        <Alert severity="error" sx={{ position: 'relative' }}>
          {t(text.pageFailed)}
        </Alert>
      )}
    </Box>
  );
}
