import { extname } from 'node:path';

export const PLAIN_TEXT = 'text/plain';
export const PDF = 'application/pdf';
export const OLD_OFFICE = 'application/x-cfb';

const OFFICE = 'application/vnd.openxmlformats-officedocument';
const OPEN_DOCUMENT = 'application/vnd.oasis.opendocument';

/** The endings that a name may have for each type, its usual one first. */
type Endings = Record<string, string>;

const DOCUMENTS: Endings = {
  [PDF]: 'pdf ai',
  'application/rtf': 'rtf doc',
  'application/epub+zip': 'epub',
  'application/eps': 'eps ai',
  'application/msword': 'doc dot',
  'application/vnd.ms-excel': 'xls xlt xla',
  'application/vnd.ms-powerpoint': 'ppt pps pot',
  // A password puts a new Office file in the old container too.
  [OLD_OFFICE]: 'docx docm xlsx xlsm xlsb pptx pptm ppsx vsd pub mpp msg',
  [`${OFFICE}.wordprocessingml.document`]: 'docx',
  [`${OFFICE}.wordprocessingml.template`]: 'dotx',
  [`${OFFICE}.spreadsheetml.sheet`]: 'xlsx',
  [`${OFFICE}.spreadsheetml.template`]: 'xltx',
  [`${OFFICE}.presentationml.presentation`]: 'pptx',
  [`${OFFICE}.presentationml.slideshow`]: 'ppsx',
  [`${OFFICE}.presentationml.template`]: 'potx',
  'application/vnd.ms-word.document.macroenabled.12': 'docm',
  'application/vnd.ms-word.template.macroenabled.12': 'dotm',
  'application/vnd.ms-excel.sheet.macroenabled.12': 'xlsm',
  'application/vnd.ms-excel.template.macroenabled.12': 'xltm',
  'application/vnd.ms-powerpoint.presentation.macroenabled.12': 'pptm',
  'application/vnd.ms-powerpoint.slideshow.macroenabled.12': 'ppsm',
  'application/vnd.ms-powerpoint.template.macroenabled.12': 'potm',
  'application/vnd.visio': 'vsdx',
  [`${OPEN_DOCUMENT}.text`]: 'odt',
  [`${OPEN_DOCUMENT}.text-template`]: 'ott',
  [`${OPEN_DOCUMENT}.spreadsheet`]: 'ods',
  [`${OPEN_DOCUMENT}.spreadsheet-template`]: 'ots',
  [`${OPEN_DOCUMENT}.presentation`]: 'odp',
  [`${OPEN_DOCUMENT}.presentation-template`]: 'otp',
  [`${OPEN_DOCUMENT}.graphics`]: 'odg',
  'application/x-spss-sav': 'sav zsav',
  'application/x-sqlite3': 'sqlite sqlite3 db',
};

/** Many formats are an archive under a name of their own, such as Scratch's, Keynote's and Excel's binary one. */
const ARCHIVES: Endings = {
  'application/zip': 'zip',
  'application/java-archive': 'jar',
  'application/vnd.android.package-archive': 'apk',
  'application/x-xpinstall': 'xpi',
  'model/3mf': '3mf',
  'application/x-rar-compressed': 'rar',
  'application/x-7z-compressed': '7z',
  'application/x-tar': 'tar',
  'application/gzip': 'gz',
  'application/x-bzip2': 'bz2',
  'application/x-xz': 'xz',
  'application/zstd': 'zst',
};

const SOUNDS: Endings = {
  'audio/mpeg': 'mp3 mp2 mpga mpeg',
  'audio/mp4': 'm4a m4b m4r mp4 3gp 3ga',
  'audio/aac': 'aac',
  'audio/wav': 'wav',
  'audio/ogg': 'ogg oga opus',
  'audio/webm': 'weba webm mka',
  'audio/flac': 'flac',
  'audio/aiff': 'aiff aif',
  'audio/amr': 'amr',
  'audio/x-caf': 'caf',
  'audio/midi': 'mid midi',
  'audio/x-ms-asf': 'wma',
};

const PICTURES: Endings = {
  'image/jpeg': 'jpg jpeg jpe jfif',
  'image/png': 'png apng',
  'image/gif': 'gif',
  'image/webp': 'webp',
  'image/heic': 'heic heif hif',
  'image/avif': 'avif',
  'image/tiff': 'tif tiff',
  'image/bmp': 'bmp',
  'image/x-icon': 'ico cur',
  'image/vnd.adobe.photoshop': 'psd psb',
};

const MATERIALS: Endings = { ...DOCUMENTS, ...ARCHIVES, ...SOUNDS, ...PICTURES };

const STORED: Endings = {
  ...MATERIALS,
  'text/vtt': 'vtt',
  'video/matroska': 'mkv webm',
  'video/mp4': 'mp4 m4v mov',
  'video/quicktime': 'mov mp4',
  'video/vnd.avi': 'avi',
  'video/webm': 'webm mkv',
  'video/x-m4v': 'm4v mp4',
};

/** Windows or macOS runs these on a double click. `.js` is left out, because courses teach it. */
const PROGRAM_NAME =
  /\.(exe|com|scr|pif|msi|msp|msix|appx|cpl|msc|bat|cmd|vbs|vbe|jse|wsf|wsh|hta|reg|lnk|url|scf|command)[. ]*$/i;
/** Text under such a name is an error page that was saved in the file's place. Web sites do export text as `.xls` and `.doc`. */
const BINARY_NAME = /\.(pdf|docx|xlsx|pptx|zip|rar|7z|png|jpe?g|gif|webp|heic|mp3|m4a|wav|mp4)$/i;
const SOUND_NAME = /\.(mp3|m4a|aac|wav|ogg|oga|opus|amr|caf|flac)$/i;

const endingsOf = (mimeType: string): string[] => STORED[mimeType]?.split(' ') ?? [];
const endingOf = (name: string): string => extname(name).slice(1).toLowerCase();

export const isMaterialType = (mimeType: string): boolean => mimeType === PLAIN_TEXT || mimeType in MATERIALS;
export const isProgramName = (name: string): boolean => PROGRAM_NAME.test(name);
export const isBinaryName = (name: string): boolean => BINARY_NAME.test(name);
export const isSoundName = (name: string): boolean => SOUND_NAME.test(name);
export const isNamedAs = (name: string, mimeType: string): boolean => endingsOf(mimeType).includes(endingOf(name));

function keepsName(name: string, mimeType: string): boolean {
  if (isProgramName(name)) return false;
  if (mimeType === PLAIN_TEXT || isNamedAs(name, mimeType)) return true;
  // A player or a viewer goes by the bytes, so a PNG named `.jpg` opens all the same.
  const kin = [SOUNDS, PICTURES].find((family) => mimeType in family);
  if (kin) return Object.keys(kin).some((type) => isNamedAs(name, type));
  const isOwnEnding = /^(?!\d+$)[a-z\d]+$/.test(endingOf(name)) && !/\.(pdf|html?|svg)$/i.test(name);
  return mimeType in ARCHIVES && isOwnEnding;
}

/** A saved file is opened by its name, so a PDF that was sent as `notes.html` must not be saved as a page. */
export const downloadName = (name: string, mimeType: string): string =>
  keepsName(name, mimeType) ? name : `${name}.${endingsOf(mimeType)[0] ?? 'bin'}`;
