import {
  getDocument,
  GlobalWorkerOptions,
  PDFDataRangeTransport,
  TextLayer,
  version,
  type PDFDocumentProxy,
} from 'pdfjs-dist/legacy/build/pdf.mjs';
import { readRange, type PdfFault, type PdfSource } from './pdf-source';

/** tools/vite/pdf-assets.mts puts these files in the build. */
const ASSETS = `/assets/pdfjs-${version}/`;
const RANGE_BYTES = 256 * 1024;
/** A phone's browser blanks its canvases, or ends the page, if they hold much more than this each. */
const MOST_PIXELS = 8_000_000;
const FAULTS: Record<string, PdfFault> = {
  PasswordException: 'locked',
  InvalidPDFException: 'broken',
  // The worker gives this name to whatever else its parser threw.
  UnknownErrorException: 'broken',
};

GlobalWorkerOptions.workerSrc = `${ASSETS}worker.js`;

export interface PageTarget {
  canvas: HTMLCanvasElement;
  /** Gets the page's words, unseen, for selecting them and for screen readers. */
  words: HTMLElement;
  width: number;
}

export interface OpenPdf {
  pageCount: number;
  /** A page's height over its width. Pages are numbered from 1. */
  shapeOf: (number: number) => Promise<number>;
  /** Aborting stops the drawing, and frees what the page needed. */
  draw: (number: number, target: PageTarget, signal: AbortSignal) => Promise<void>;
}

async function shapeOf(pdf: PDFDocumentProxy, number: number): Promise<number> {
  const { width, height } = (await pdf.getPage(number)).getViewport({ scale: 1 });
  return height / width;
}

async function draw(pdf: PDFDocumentProxy, number: number, target: PageTarget, signal: AbortSignal): Promise<void> {
  const { canvas, words, width } = target;
  const page = await pdf.getPage(number);
  signal.throwIfAborted();
  const shown = page.getViewport({ scale: width / page.getViewport({ scale: 1 }).width });
  const density = Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / (shown.width * shown.height)));
  const viewport = page.getViewport({ scale: shown.scale * density });
  canvas.width = viewport.width;
  canvas.height = viewport.height;
  words.style.setProperty('--total-scale-factor', String(shown.scale * shown.userUnit));
  const picture = page.render({ canvas, viewport });
  const layer = new TextLayer({ textContentSource: page.streamTextContent(), container: words, viewport: shown });
  signal.addEventListener('abort', () => {
    picture.cancel();
    layer.cancel();
    words.replaceChildren();
    // Safari holds a canvas's memory until its size is zero.
    canvas.width = canvas.height = 0;
    page.cleanup();
  });
  // A page whose words cannot be read is still worth seeing.
  await Promise.all([picture.promise, layer.render().catch(() => undefined)]);
}

/**
 * Opens a PDF until `signal` aborts, and reads only the parts that are asked for. Gives null after a fault. The file
 * can also become unreachable later, so `onFault` may be called at any time.
 */
export function openPdf(
  source: PdfSource,
  signal: AbortSignal,
  onFault: (fault: PdfFault) => void,
): Promise<OpenPdf | null> {
  return new Promise((resolve) => {
    function fail(fault: PdfFault): void {
      if (!signal.aborted) onFault(fault);
      resolve(null);
    }
    // The library's own fetching would start by asking for the whole file, and would not try a range again.
    const range = new PDFDataRangeTransport(source.size, null);
    range.requestDataRange = (start, end) => {
      readRange(source, start, end, signal).then(
        (bytes) => !signal.aborted && range.onDataRange(start, bytes),
        () => fail('unreachable'),
      );
    };
    const loading = getDocument({
      range,
      rangeChunkSize: RANGE_BYTES,
      disableAutoFetch: true,
      disableStream: true,
      cMapUrl: `${ASSETS}cmaps/`,
      standardFontDataUrl: `${ASSETS}standard_fonts/`,
      // The content security policy allows no WebAssembly, so scans are decoded by the scripts in this folder.
      wasmUrl: `${ASSETS}wasm/`,
      useWasm: false,
    });
    signal.addEventListener('abort', () => void loading.destroy());
    loading.promise.then(
      (pdf) =>
        resolve({
          pageCount: pdf.numPages,
          shapeOf: (number) => shapeOf(pdf, number),
          draw: (number, target, drawing) => draw(pdf, number, target, drawing),
        }),
      (error: unknown) => fail(FAULTS[error instanceof Error ? error.name : ''] ?? 'unsupported'),
    );
  });
}
