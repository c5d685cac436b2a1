import { inOrder, type Blank } from './blanks';
import type { ByteReader } from './byte-reader';
import { heifMetadata } from './heif';
import { matroskaMetadata } from './matroska';
import { mp4Metadata } from './mp4';
import { gifMetadata, jpegMetadata, pngMetadata, psdMetadata } from './pictures';
import { riffMetadata } from './riff';
import { tiffMetadata } from './tiff';

const FINDERS: [RegExp, (file: ByteReader) => Promise<Blank[]>][] = [
  [/^(video|audio)\/(mp4|x-m4v|quicktime)$/, mp4Metadata],
  [/^(video|audio)\/(webm|(x-)?matroska)$/, matroskaMetadata],
  [/^(video\/vnd\.avi|image\/webp)$/, riffMetadata],
  [/^image\/jpeg$/, jpegMetadata],
  [/^image\/png$/, pngMetadata],
  [/^image\/gif$/, gifMetadata],
  [/^image\/(heic|avif)$/, heifMetadata],
  [/^image\/tiff$/, tiffMetadata],
  [/^image\/vnd\.adobe\.photoshop$/, psdMetadata],
];

/** Where a video, a sound or a picture says where, when, by whom or with what it was made. It needs no program installed. */
export async function findMetadata(file: ByteReader, mimeType: string): Promise<Blank[]> {
  const find = FINDERS.find(([types]) => types.test(mimeType))?.[1];
  return find ? inOrder(await find(file)) : [];
}
