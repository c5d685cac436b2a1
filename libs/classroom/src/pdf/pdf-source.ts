/** An upload, or a file that is still on this device. */
export type PdfSource = { url: string; size: number } | Blob;

export type PdfFault = 'locked' | 'broken' | 'unreachable' | 'unsupported';

const RETRY_DELAYS_MS = [1000, 3000];

async function fetchRange(url: string, start: number, end: number, signal: AbortSignal): Promise<ArrayBuffer> {
  const response = await fetch(url, { headers: { Range: `bytes=${start}-${end - 1}` }, signal });
  if (!response.ok) throw new Error(`A part of the PDF was answered with ${response.status}`);
  const bytes = await response.arrayBuffer();
  // A proxy may ignore the range and send the whole file.
  return response.status === 206 ? bytes : bytes.slice(start, end);
}

/** The bytes from `start` up to `end`. It rides out a short loss of the connection. */
export async function readRange(
  source: PdfSource,
  start: number,
  end: number,
  signal: AbortSignal,
): Promise<Uint8Array> {
  if (source instanceof Blob) return new Uint8Array(await source.slice(start, end).arrayBuffer());
  for (let failures = 0; ; failures++) {
    try {
      return new Uint8Array(await fetchRange(source.url, start, end, signal));
    } catch (error) {
      const delay = RETRY_DELAYS_MS[failures];
      if (delay === undefined || signal.aborted) throw error;
      await new Promise((resolve) => setTimeout(resolve, delay));
    }
  }
}
