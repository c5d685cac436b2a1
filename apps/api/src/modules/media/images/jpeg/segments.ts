export const MARKERS = { progressiveFrame: 0xc2, huffmanTables: 0xc4, scan: 0xda, restartInterval: 0xdd } as const;
export const [JPEG_START, JPEG_END] = [Buffer.from([0xff, 0xd8]), Buffer.from([0xff, 0xd9])];
/** A camera writes a few dozen. */
const MOST_SEGMENTS = 5000;

export interface Segment {
  marker: number;
  body: Buffer;
  /** The coded pixels that follow a scan's header. */
  coded: Buffer;
}

/** Within coded pixels, 0xFF is followed only by zero or a restart marker. */
function nextMarker(jpeg: Buffer, from: number): number {
  for (let at = from; at + 1 < jpeg.length; at++) {
    if (jpeg[at] !== 0xff) continue;
    const code = jpeg.readUInt8(at + 1);
    if (code !== 0 && code !== 0xff && (code < 0xd0 || code > 0xd7)) return at;
  }
  return jpeg.length;
}

export function segmentsOf(jpeg: Buffer): Segment[] {
  const segments: Segment[] = [];
  for (let at = nextMarker(jpeg, 2); at + 4 <= jpeg.length && jpeg[at + 1] !== JPEG_END[1];) {
    if (segments.length >= MOST_SEGMENTS) throw new Error('The JPEG has too many segments');
    const end = at + 2 + Math.max(jpeg.readUInt16BE(at + 2), 2);
    const next = nextMarker(jpeg, end);
    segments.push({
      marker: jpeg.readUInt8(at + 1),
      body: jpeg.subarray(at + 4, end),
      coded: jpeg.subarray(end, next),
    });
    at = next;
  }
  return segments;
}

export function bytesOf({ marker, body, coded }: Segment): Buffer[] {
  const length = body.length + 2;
  return [Buffer.from([0xff, marker, length >> 8, length & 0xff]), body, coded];
}

/** Markers C0 to CF, but for three that are tables. */
export const isFrameHeader = ({ marker }: Segment): boolean =>
  marker >> 4 === 0xc && ![0xc4, 0xc8, 0xcc].includes(marker);

/** 3 with colour at full size, 1.5 with colour at half its width and height. */
export function samplesPerPixel({ body }: Segment): number {
  const factors = Array.from({ length: body.readUInt8(5) }, (_, index) => body.readUInt8(7 + 3 * index));
  const [across, down] = [factors.map((both) => both >> 4), factors.map((both) => both & 0xf)];
  const samples = factors.reduce((sum, both) => sum + (both >> 4) * (both & 0xf), 0);
  return samples / (Math.max(...across) * Math.max(...down));
}
