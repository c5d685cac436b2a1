import { createReadStream } from 'node:fs';
import { fileTypeFromFile } from 'file-type/node';
import { chardet } from 'jschardet';
import type { ReceivedFile } from '../../../platform';
import { isMaterialType, isNamedAs, OLD_OFFICE, PDF, PLAIN_TEXT } from './file-formats';
import { ByteReader } from '../metadata/byte-reader';
import { hasOnlySound } from '../video/read-headers';

export const PROGRAM = 'application/x-executable';
const UNKNOWN = 'application/octet-stream';

/** Types that are stored under one name. */
const ALIASES: Record<string, string> = {
  'application/x-elf': PROGRAM,
  'application/x-mach-binary': PROGRAM,
  'application/x-msdownload': PROGRAM,
  'application/x.ms.shortcut': PROGRAM,
  'audio/ogg; codecs=opus': 'audio/ogg',
  'audio/x-m4a': 'audio/mp4',
  'image/apng': 'image/png',
  'image/heic-sequence': 'image/heic',
  'image/heif': 'image/heic',
  'image/heif-sequence': 'image/heic',
};

/** These may pass for text, by their opening pages or their plain pixels, and no sentence starts as they do. */
const NEVER_MISREAD =
  /^application\/(pdf|rtf)$|^audio\/amr$|^image\/(jpeg|png|webp|heic|avif|tiff|vnd\.adobe\.photoshop)$/;
/** They share one container, so only their names tell them apart. */
const OLD_OFFICE_TYPES = [
  'application/msword',
  'application/vnd.ms-excel',
  'application/vnd.ms-powerpoint',
  OLD_OFFICE,
];
/** The class of a Windows installer, which is in that container too. */
const INSTALLER_CLASS = '84100c0000000000c000000000000046';

const SAMPLE_BYTES = 16 * 1024;
const [SPACE, DOS_END, ESCAPE] = [0x20, 0x1a, 0x1b];

async function isText(file: ByteReader): Promise<boolean> {
  const sample = await file.read(0, Math.min(file.size, SAMPLE_BYTES));
  // The library would take an opening such as `BMI` for a signature, and a log's colour codes for binary.
  const isMisleading = (byte: number, at: number): boolean =>
    byte === DOS_END || byte === ESCAPE || (at === 0 && byte > SPACE && byte < 0x80);
  return chardet.detect(sample.map((byte, at) => (isMisleading(byte, at) ? SPACE : byte))).encoding !== null;
}

async function oldOfficeType(file: ByteReader, name: string): Promise<string> {
  const header = await file.read(0, 52);
  const root = (header.readUInt32LE(48) + 1) * 2 ** header.readUInt8(30);
  if ((await file.read(root + 80, 16)).toString('hex') === INSTALLER_CLASS) return PROGRAM;
  return OLD_OFFICE_TYPES.find((type) => isNamedAs(name, type)) ?? UNKNOWN;
}

/** The type that a file's signature gives. */
export async function signedTypeOf(path: string): Promise<string> {
  const type = (await fileTypeFromFile(path).catch(() => undefined))?.mime.toLowerCase() ?? UNKNOWN;
  return ALIASES[type] ?? type;
}

/** The type of what someone brings as a file of any kind. Its name only settles what the bytes leave open. */
export async function fileTypeOf({ path, originalName, size }: ReceivedFile): Promise<string> {
  const type = await signedTypeOf(path);
  const file = new ByteReader(size, (range) => createReadStream(path, range));
  if (type === OLD_OFFICE) return oldOfficeType(file, originalName);
  // Web sites print a line or two before a PDF, which its readers pass over.
  if (type === UNKNOWN && isNamedAs(originalName, PDF) && (await file.text(0, 1024)).includes('%PDF-')) return PDF;
  // Text comes first, because a byte-order mark reads as MPEG sound, and many a first word as some signature.
  const isSure = NEVER_MISREAD.test(type) || (isMaterialType(type) && isNamedAs(originalName, type));
  if (!isSure && (await isText(file))) return PLAIN_TEXT;
  // Android's and browsers' recorders put sound in a video's container.
  if (/^video\/(mp4|quicktime|3gpp2?|webm|matroska)$/.test(type) && (await hasOnlySound(path)))
    return /webm|matroska/.test(type) ? 'audio/webm' : 'audio/mp4';
  if (type === UNKNOWN && (await file.text(0, 4)) === 'caff') return 'audio/x-caf';
  // An MP3 may have a gap after its tags, and a studio's WAV another signature.
  const namedSound = ['audio/mpeg', 'audio/aac', 'audio/wav'].find((sound) => isNamedAs(originalName, sound));
  return type === UNKNOWN && namedSound && (await hasOnlySound(path)) ? namedSound : type;
}
