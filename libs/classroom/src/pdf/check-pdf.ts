import type { Phrase } from '@mirqat/domain';
import { loadPdf } from './load-pdf';
import type { PdfFault, PdfSource } from './pdf-source';
import { faultText } from './text';

/** Why no student could read this PDF, or null. A fault of this browser or its connection is not held against it. */
export async function whyUnreadable(source: PdfSource): Promise<Phrase | null> {
  const lifetime = new AbortController();
  const fault = await new Promise<PdfFault | null>((resolve) => {
    loadPdf(source, lifetime.signal, resolve)
      .then((pdf) => pdf?.shapeOf(1))
      .then(
        () => resolve(null),
        () => resolve('broken'),
      );
  });
  lifetime.abort();
  return fault === 'locked' || fault === 'broken' ? faultText[fault] : null;
}
