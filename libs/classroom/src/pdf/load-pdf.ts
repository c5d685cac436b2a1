import type { openPdf } from './engine';

/** `openPdf`, after fetching its large library. */
export const loadPdf: typeof openPdf = async (source, signal, onFault) => {
  const engine = await import('./engine').catch(() => null);
  if (signal.aborted) return null;
  if (!engine) onFault('unsupported');
  return engine && engine.openPdf(source, signal, onFault);
};
