import {
  getDocument,
  GlobalWorkerOptions,
  PDFDataRangeTransport,
  version,
  type PDFPageProxy,
} from 'pdfjs-dist/legacy/build/pdf.mjs';
import { readRange, type PdfFault, type PdfSource } from './pdf-source';

/** tools/vite/pdf-assets.mts puts these files in the build. */
const ASSETS = `/assets/pdfjs-${version}/`;
/** Small, because opening a scan may read a few bytes beside each of its pages. A picture still comes in one request. */
const RANGE_BYTES = 32 * 1024;
/** A phone's browser blanks its canvases, or ends the page, if they hold much more than this each. */
const MOST_PIXELS = 8_000_000;
const FAULTS: Record<string, PdfFault> = {
  PasswordException: 'locked',
  InvalidPDFException: 'broken',
  // The worker gives this name to whatever else its parser threw.
  UnknownErrorException: 'broken',
};

GlobalWorkerOptions.workerSrc = `${ASSETS}worker.js`;

export interface OpenPdf {
  pageCount: number;
  /** A page's height over its width. Pages are numbered from 1. */
  shapeOf: (number: number) => Promise<number>;
  /** Aborting stops the drawing, and frees what the page needed. */
  draw: (number: number, canvas: HTMLCanvasElement, signal: AbortSignal) => Promise<void>;
}

function shapeOf(page: PDFPageProxy): number {
  const { width, height } = page.getViewport({ scale: 1 });
  return height / width;
}

/** Only the picture. The library's layer of selectable text often has Arabic letters in the wrong order. */
async function draw(page: PDFPageProxy, canvas: HTMLCanvasElement, signal: AbortSignal): Promise<void> {
  signal.throwIfAborted();
  const { width, height } = page.getViewport({ scale: 1 });
  const scale = Math.min((canvas.clientWidth * devicePixelRatio) / width, Math.sqrt(MOST_PIXELS / (width * height)));
  const viewport = page.getViewport({ scale });
  canvas.width = viewport.width;
  canvas.height = viewport.height;
  const picture = page.render({ canvas, viewport });
  signal.addEventListener('abort', () => {
    picture.cancel();
    // Safari holds a canvas's memory until its size is zero.
    canvas.width = canvas.height = 0;
    page.cleanup();
  });
  await picture.promise;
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
          shapeOf: async (number) => shapeOf(await pdf.getPage(number)),
          draw: async (number, canvas, drawing) => draw(await pdf.getPage(number), canvas, drawing),
        }),
      (error: unknown) => fail(FAULTS[error instanceof Error ? error.name : ''] ?? 'unsupported'),
    );
  });
}
