import { definePhrases, Problem } from '@mirqat/domain';
import { ApiError } from '../errors/api-error';

const causes = definePhrases('unreadableImport', {
  damaged: {
    ar: 'الملف تالف أو لم يكتمل تنزيله. نزّله من جديد، أو افتحه في Excel واحفظ منه نسخة بصيغة xlsx.',
    en: 'The file is damaged or cut short. Download it again, or open it in Excel and save a copy as xlsx.',
  },
  password: {
    ar: 'الملف محمي بكلمة مرور. افتحه واحفظ منه نسخة دون كلمة مرور، ثم ارفعها.',
    en: 'The file is protected by a password. Open it, save a copy with no password, and upload that.',
  },
  otherExcel: {
    ar: 'هذا جدول Excel بصيغة xls القديمة أو xlsb. افتحه في Excel واختر «حفظ باسم» ثم صيغة xlsx.',
    en: 'This workbook is in Excel’s old xls format, or in xlsb. Open it in Excel and choose Save As, then xlsx.',
  },
  openDocument: {
    ar: 'هذا ملف OpenDocument، مثل ods أو odt. افتحه واختر «حفظ باسم»، ثم xlsx للجدول أو txt للنص.',
    en: 'This is an OpenDocument file, such as ods or odt. Open it and choose Save As: xlsx for a table, txt for text.',
  },
  apple: {
    ar: 'هذا ملف Numbers أو Pages. افتحه واختر «تصدير إلى»، ثم Excel للجدول أو «نص عادي» للنص.',
    en: 'This is a Numbers or Pages file. Open it and choose Export To: Excel for a table, Plain Text for text.',
  },
  word: {
    ar: 'هذا مستند Word لا يُقرأ هنا. إن كان فيه أسئلة فاختر في Word «حفظ باسم» ثم صيغة docx، وإن كان فيه قائمة فانسخها إلى Excel واحفظها بصيغة xlsx.',
    en: 'This Word document cannot be read here. For questions, choose Save As in Word, then docx. For a list, copy it into Excel and save it as xlsx.',
  },
  pdf: {
    ar: 'هذا ملف PDF، ولا يُستورد منه. ارفع الجدول الذي صُنع منه، أو انسخ محتواه إلى ملف xlsx أو txt.',
    en: 'A PDF cannot be imported. Upload the table that it was made from, or copy its content into an xlsx or txt file.',
  },
  webPage: {
    ar: 'هذا الملف صفحة ويب أو XML، وإن انتهى اسمه بـ xls. افتحه في Excel واحفظه بصيغة xlsx.',
    en: 'This file is a web page or XML, even if its name ends in xls. Open it in Excel and save it as xlsx.',
  },
  archive: {
    ar: 'هذا ملف مضغوط ليس جدول xlsx. إن كان الجدول بداخله ففكّ ضغطه وارفع الجدول وحده.',
    en: 'This is an archive, and no xlsx workbook. If the table is inside it, unpack it and upload the table alone.',
  },
});

type Cause = keyof typeof causes;

/** To a program these are all one refusal. The message tells a person which it is, and what to do. */
export function unreadable(cause: Cause): ApiError {
  const problem = new Problem(causes[cause]);
  return new ApiError(400, 'NOT_TEXT_OR_SPREADSHEET', problem, { file: problem });
}

const OFFICE_CONTAINER = 'd0cf11e0';
/** Office's older container names its streams in UTF-16. A password puts an xlsx file into one. */
const STREAMS: [string, Cause][] = [
  ['EncryptedPackage', 'password'],
  ['WordDocument', 'word'],
  ['Workbook', 'otherExcel'],
  ['Book', 'otherExcel'],
];

export function refuseOtherDocument(bytes: Buffer): void {
  const start = bytes.toString('latin1', 0, 5);
  if (start === '%PDF-') throw unreadable('pdf');
  if (start === '{\\rtf') throw unreadable('word');
  if (bytes.toString('hex', 0, 4) !== OFFICE_CONTAINER) return;
  throw unreadable(STREAMS.find(([name]) => bytes.includes(name, 0, 'utf16le'))?.[1] ?? 'damaged');
}

/** Many systems' "export to Excel" is a page with a table. */
export function refuseMarkup(text: string): void {
  if (!text.trimStart().startsWith('<')) return;
  if (/<\/(html|body|table|workbook|office:document)>$/i.test(text.trimEnd().slice(-20))) throw unreadable('webPage');
}

const PARTS: [RegExp, Cause][] = [
  [/^xl\/workbook\.bin$/, 'otherExcel'],
  [/^xl\//, 'damaged'],
  [/^word\//, 'word'],
  [/^content\.xml$/, 'openDocument'],
  [/\.iwa$|(^|\/)Index\.zip$/, 'apple'],
];

/** For a zip that holds no xlsx workbook. */
export function unreadableArchive(names: string[]): ApiError {
  return unreadable(PARTS.find(([part]) => names.some((name) => part.test(name)))?.[1] ?? 'archive');
}
