// A program that writes a HEIC's pixels as a plain TIFF, which sharp can then resize a few rows at a time. It calls
// libheif's C functions, because its JavaScript ones know no tiles and no colour profile.
// It is JavaScript because Node runs it as it is, from the sources and from the build alike.
const { appendFileSync, readFileSync, writeFileSync } = require('node:fs');
const heif = require('libheif-js/wasm-bundle');

/** @typedef {import('./fit-image').HeicDecoding} HeicDecoding */
/** @typedef {{ width: number, height: number, channels: 3 | 4, premultiplied: boolean }} Canvas */
/** @typedef {Canvas & { pixels: Buffer }} Band */
/** @typedef {{ columns: number, width: number, height: number, top: number, left: number }} Tiling */

// libheif's own numbers.
const [RGB, INTERLEAVED_RGB, INTERLEAVED_RGBA, INTERLEAVED_PLANE, P3_PRIMARIES, OUT_OF_MEMORY] = [1, 10, 11, 10, 12, 6];
const BAND_ROWS = 256;

const [error, result] = [heif._malloc(12), heif._malloc(128)];
/** @type {(address: number, field?: number) => number} */
const wordAt = (address, field = 0) => heif.HEAPU32[address / 4 + field];

/** What the last call left in `result`, unless it failed. */
function answer() {
  if (wordAt(error) !== 0) throw new Error(`libheif failed with ${wordAt(error)}.${wordAt(error, 1)}`);
  return wordAt(result);
}

function openPrimaryImage(/** @type {Buffer} */ file) {
  const [context, bytes] = [heif._heif_context_alloc(), heif._malloc(file.length)];
  heif.HEAPU8.set(file, bytes);
  heif._heif_context_read_from_memory_without_copy(error, context, bytes, file.length, 0);
  answer();
  heif._heif_context_get_primary_image_handle(error, context, result);
  return answer();
}

/** As the tiles lie once the picture is upright. Null if it is in one piece, or cropped. @returns {Tiling | null} */
function tilingOf(/** @type {number} */ handle, /** @type {Canvas} */ canvas) {
  heif._heif_image_handle_get_image_tiling(error, handle, 1, result);
  answer();
  const [columns = 1, rows = 1, width = 0, height = 0, fullWidth, fullHeight, topOffset, leftOffset] = Array.from(
    { length: 8 },
    (_, index) => wordAt(result, index + 1),
  );
  if (columns * rows === 1 || fullWidth !== canvas.width || fullHeight !== canvas.height) return null;
  // libheif's offsets tell on which sides the tiles overhang, but not by how much.
  const [top, left] = [topOffset ? rows * height - canvas.height : 0, leftOffset ? columns * width - canvas.width : 0];
  return { columns, width, height, top, left };
}

/** Copies a decoded piece to its place in a band, leaving out what overhangs the edges. */
function paste(
  /** @type {number} */ piece,
  /** @type {Band} */ { pixels, width, height, channels },
  left = 0,
  top = 0,
) {
  const plane = heif._heif_image_get_plane_readonly(piece, INTERLEAVED_PLANE, result);
  const stride = wordAt(result);
  const [from, to] = [Math.max(left, 0), Math.min(left + heif._heif_image_get_width(piece, INTERLEAVED_PLANE), width)];
  const bottom = Math.min(top + heif._heif_image_get_height(piece, INTERLEAVED_PLANE), height);
  for (let y = Math.max(top, 0); y < bottom && from < to; y++) {
    const start = plane + (y - top) * stride + (from - left) * channels;
    pixels.set(heif.HEAPU8.subarray(start, start + (to - from) * channels), (y * width + from) * channels);
  }
}

/** The picture from top to bottom. Each band overwrites the one before. @returns {Generator<Band>} */
function* bandsOf(/** @type {number} */ handle, /** @type {Canvas} */ canvas, /** @type {Tiling | null} */ tiling) {
  const layout = canvas.channels === 4 ? INTERLEAVED_RGBA : INTERLEAVED_RGB;
  const step = tiling?.height ?? BAND_ROWS;
  const pixels = Buffer.alloc(canvas.width * Math.min(step, canvas.height) * canvas.channels);
  if (!tiling) heif._heif_decode_image(error, handle, result, RGB, layout, 0);
  const whole = tiling ? 0 : answer();
  for (let row = 0, top = -(tiling?.top ?? 0); top < canvas.height; row++, top += step) {
    const band = { ...canvas, pixels, height: Math.min(top + step, canvas.height) - Math.max(top, 0) };
    if (!tiling) paste(whole, band, 0, -top);
    for (let column = 0; tiling && column < tiling.columns; column++) {
      heif._heif_image_handle_decode_image_tile(error, handle, result, RGB, layout, 0, column, row);
      const tile = answer();
      paste(tile, band, column * tiling.width - tiling.left, Math.min(top, 0));
      heif._heif_image_release(tile);
    }
    if (band.height > 0) yield band;
  }
}

/** A phone's picture is in Display P3, which it says with a profile or with a number. */
async function colourProfileOf(/** @type {number} */ handle) {
  const size = heif._heif_image_handle_get_raw_color_profile_size(handle);
  if (size > 0) {
    const profile = heif._malloc(size);
    heif._heif_image_handle_get_raw_color_profile(error, handle, profile);
    return Buffer.from(heif.HEAPU8.subarray(profile, profile + size));
  }
  heif._heif_image_handle_get_nclx_color_profile(error, handle, result);
  if (wordAt(error) !== 0 || wordAt(wordAt(result), 1) !== P3_PRIMARIES) return undefined;
  const sharp = require('sharp');
  const dot = sharp({ create: { width: 1, height: 1, channels: 3, background: 'white' } });
  return (await sharp(await dot.withIccProfile('p3').png().toBuffer()).metadata()).icc;
}

/** All that precedes the rows of an uncompressed TIFF. */
function tiffHeader(/** @type {Canvas} */ { width, height, channels, premultiplied }, /** @type {Buffer=} */ profile) {
  const [SHORT, LONG, BYTES, PROFILE_START] = [3, 4, 7, 256];
  const rowsStart = PROFILE_START + (profile?.length ?? 0);
  /** Each has a tag, a type, a value and a count. @type {Record<string, [number, number, number, number?] | false>} */
  const entries = {
    width: [256, LONG, width],
    height: [257, LONG, height],
    bitsPerSample: [258, SHORT, 8],
    isRgb: [262, SHORT, 2],
    rowsStart: [273, LONG, rowsStart],
    channels: [277, SHORT, channels],
    rowsBytes: [279, LONG, width * height * channels],
    transparency: channels === 4 && [338, SHORT, premultiplied ? 1 : 2],
    profile: profile ? [34675, BYTES, PROFILE_START, profile.length] : false,
  };
  const listed = Object.values(entries).filter((entry) => entry !== false);
  const header = Buffer.concat([Buffer.from('49492a0008000000', 'hex'), Buffer.of(listed.length)], rowsStart);
  listed.forEach(([tag, type, value, count = 1], index) => {
    [tag + (type << 16), count, value].forEach((word, at) => header.writeUInt32LE(word, 10 + 12 * index + 4 * at));
  });
  profile?.copy(header, PROFILE_START);
  return header;
}

/** @returns {Promise<import('./fit-image').HeicOutcome>} */
async function decode(/** @type {HeicDecoding} */ { source, target, mostPixels }) {
  const handle = openPrimaryImage(readFileSync(source));
  const [width, height] = [heif._heif_image_handle_get_width(handle), heif._heif_image_handle_get_height(handle)];
  const isTransparent = heif._heif_image_handle_has_alpha_channel(handle) !== 0;
  const premultiplied = heif._heif_image_handle_is_premultiplied_alpha(handle) !== 0;
  /** @type {Canvas} */
  const canvas = { width, height, channels: isTransparent ? 4 : 3, premultiplied };
  // The transparency is a picture of its own, which need not be cut into the same tiles.
  const tiling = isTransparent ? null : tilingOf(handle, canvas);
  const isInSmallTiles = tiling !== null && tiling.width * tiling.height <= mostPixels.tile;
  const limit = isInSmallTiles ? mostPixels.tiled : mostPixels.whole;
  if (width * height > limit) return { exceeds: limit };

  writeFileSync(target, tiffHeader(canvas, await colourProfileOf(handle)));
  try {
    for (const band of bandsOf(handle, canvas, tiling))
      appendFileSync(target, band.pixels.subarray(0, width * band.height * canvas.channels));
  } catch (cause) {
    if (wordAt(error) === OUT_OF_MEMORY && width * height > mostPixels.rich) return { exceeds: mostPixels.rich };
    throw cause;
  }
  return { width, isTransparent };
}

void decode(JSON.parse(process.argv[2] ?? ''))
  .catch((/** @type {unknown} */ cause) => {
    // A failed system call, such as a full disk, is no verdict on the image.
    if (cause instanceof Object && 'syscall' in cause) throw cause;
    return { refusal: String(cause) };
  })
  .then((outcome) => console.log(JSON.stringify(outcome)));
