import { posix } from 'node:path';
import { isolate, MEGABYTE, Problem } from '@mirqat/domain';
import sharp from 'sharp';
import { quoted } from '../../../../../platform';
import type { FilePictures } from '../../file-pictures';
import type { Embedded, Picture } from '../pieces';
import { wordErrors, wordProblems } from '../word.errors';
import { childOf, descendantsOf, type Element } from './elements';
import type { WordPackage } from './word-package';

/** In Word's unit, of which a centimetre has 360,000. */
const RULE = { leastWidth: 4_000_000, mostHeight: 72_000 };
const MAX_EDITED_PIXELS = 25_000_000;
const MAX_EDITED_BYTES = 100 * MEGABYTE;
const MAX_PICTURES = 10_000;
const UPRIGHT = { degrees: 0, flip: false, flop: false };

const loss = (problem: Problem): Embedded => ({ kind: 'loss', problem });
const firstIn = (parent: Element, name: string): Element | undefined => descendantsOf(parent, name)[0];
const isSet = (value: string | undefined): boolean => value === '1' || value === 'true';

/** A long level line only parts one question from the next. */
function isRule(drawing: Element): boolean {
  const { cx, cy } = firstIn(drawing, 'extent')?.attributes ?? {};
  return (
    firstIn(drawing, 'rect')?.attributes.hr === 't' || (Number(cx) > RULE.leastWidth && Number(cy) < RULE.mostHeight)
  );
}

function editsOf(drawing: Element, image: Element): Pick<Picture, 'crop' | 'turn'> {
  if (image.name === 'imagedata') {
    const shares = ['left', 'top', 'right', 'bottom'].map((side) => image.attributes[`crop${side}`] ?? '0');
    return { crop: shares.map((share) => parseFloat(share) / (share.endsWith('f') ? 65_536 : 1)), turn: UPRIGHT };
  }
  const hidden = firstIn(drawing, 'srcRect')?.attributes ?? {};
  const { rot, flipH, flipV } = firstIn(drawing, 'xfrm')?.attributes ?? {};
  return {
    crop: ['l', 't', 'r', 'b'].map(
      (side) => parseFloat(hidden[side] ?? '0') / (hidden[side]?.endsWith('%') ? 100 : 100_000),
    ),
    turn: { degrees: Number(rot ?? 0) / 60_000, flip: isSet(flipV), flop: isSet(flipH) },
  };
}

/** A `drawing`, or the `pict` and `object` of older files. Null for a mere ornament. */
export function readDrawing(drawing: Element, relations: WordPackage['relations']): Embedded | null {
  const program = firstIn(drawing, 'OLEObject')?.attributes.ProgID ?? '';
  if (/equation|mathtype|dsmt/i.test(program)) return loss(new Problem(wordProblems.oldEquation));
  const words = descendantsOf(drawing, 'txbxContent')
    .flatMap((box) => descendantsOf(box, 'p'))
    .map((paragraph) =>
      descendantsOf(paragraph, 't')
        .map(({ text }) => text)
        .join(''),
    )
    .join(' ')
    .trim();
  if (words) return loss(new Problem(wordProblems.textBox, { words: quoted(words) }));
  const [image, another] = [...descendantsOf(drawing, 'blip'), ...descendantsOf(drawing, 'imagedata')];
  const isGrouped = ['wgp', 'wpc', 'group'].some((name) => firstIn(drawing, name));
  if (!image && isRule(drawing)) return null;
  if (!image || another || isGrouped) return loss(new Problem(wordProblems.shape));

  const { bytes, target = '' } = relations.get(image.attributes.embed ?? image.attributes.id) ?? {};
  const format = posix.extname(target).slice(1).toUpperCase();
  if (!bytes)
    return loss(
      /^([EW]M[FZ]|BMP|TIFF?|PI?CT)$/.test(format)
        ? new Problem(wordProblems.pictureFormat, { format: isolate(format) })
        : new Problem(wordProblems.missingPicture),
    );
  // Word fills the description in by itself with a file's path, or with a guess that ends in a second paragraph.
  const description = firstIn(drawing, 'docPr')?.attributes.descr ?? '';
  return {
    kind: 'picture',
    picture: { bytes, ...editsOf(drawing, image) },
    alt: /[\n\\]|:\/\/|\.\w{3,4}$/.test(description) ? '' : description.slice(0, 200),
    isFloating:
      Boolean(childOf(drawing, 'anchor')) ||
      /position: ?absolute/.test(firstIn(drawing, 'shape')?.attributes.style ?? ''),
  };
}

/** Word keeps all of a cropped picture, and what a teacher cropped away is often the answer. */
async function asShown({ bytes, crop, turn }: Picture): Promise<Buffer | Problem> {
  const [left = 0, top = 0, right = 0, bottom = 0] = crop.map((share) => Math.max(0, share));
  if (left + top + right + bottom === 0 && turn.degrees === 0 && !turn.flip && !turn.flop) return bytes;
  // The name of a part does not prove its kind, and sharp would also open an SVG.
  if (!/^(.PNG|\xff\xd8|GIF8|RIFF)/s.test(bytes.toString('latin1', 0, 4)))
    return new Problem(wordProblems.missingPicture);
  try {
    const image = sharp(bytes, { limitInputPixels: MAX_EDITED_PIXELS, autoOrient: true });
    const { width, height } = (await image.metadata()).autoOrient;
    const [x, y] = [Math.round(left * width), Math.round(top * height)];
    const area = {
      left: x,
      top: y,
      width: Math.round(width * (1 - right)) - x,
      height: Math.round(height * (1 - bottom)) - y,
    };
    const cut = await image.extract(area).toBuffer();
    if (turn.degrees === 0 && !turn.flip && !turn.flop) return cut;
    return await sharp(cut).flip(turn.flip).flop(turn.flop).rotate(turn.degrees, { background: 'white' }).toBuffer();
  } catch {
    return new Problem(wordProblems.missingPicture);
  }
}

/** Gives each picture its address, or the reason that it has none. One that is shown many times is worked on once. */
export async function addPictures(shown: Picture[], pictures: FilePictures): Promise<void> {
  if (shown.length > MAX_PICTURES) throw wordErrors.WORD_TOO_LARGE();
  const done = new Map<Buffer, Map<string, string | Problem>>();
  let editedBytes = 0;
  for (const picture of shown) {
    const versions = done.get(picture.bytes) ?? new Map<string, string | Problem>();
    const edits = JSON.stringify([picture.crop, picture.turn]);
    if (!versions.has(edits)) {
      const bytes = await asShown(picture);
      if (bytes instanceof Buffer && bytes !== picture.bytes) editedBytes += bytes.length;
      if (editedBytes > MAX_EDITED_BYTES) throw wordErrors.WORD_TOO_LARGE();
      done.set(picture.bytes, versions.set(edits, bytes instanceof Problem ? bytes : pictures.add(bytes)));
    }
    picture.address = versions.get(edits);
  }
}
