import {
  accountFields,
  definePhrases,
  foldText,
  parseField,
  parsePhone,
  Problem,
  stripInvisible,
  toAsciiDigits,
} from '@mirqat/domain';
import { quoted, type TableRow } from '../../../platform';
import type { Invitee } from '../../users';
import { splitName } from './split-name';
import type { StudentColumns } from './student-columns';

const text = definePhrases('studentRow', {
  badEmail: { ar: 'البريد الإلكتروني «{{value}}» غير صحيح', en: '“{{value}}” is not an e-mail address' },
  badPhone: {
    ar: 'رقم الجوال «{{value}}» غير صحيح. صحّحه أو اتركه فارغاً.',
    en: '“{{value}}” is not a mobile number. Mend it, or leave it empty.',
  },
  roundedPhone: {
    ar: 'اختصر Excel رقم الجوال إلى «{{value}}». اجعل تنسيق العمود نصاً وأعد كتابته.',
    en: 'Excel shortened the mobile number to “{{value}}”. Format the column as text and type it again.',
  },
  lostLetters: {
    ar: 'ضاعت حروف الاسم «{{value}}» عند حفظ الملف. احفظ الأصل بصيغة xlsx أو CSV UTF-8.',
    en: 'The letters of “{{value}}” were lost when the file was saved. Save the original as xlsx or CSV UTF-8.',
  },
});

const NOTHING = /^([-–—_.]*|0|n\/?a|null|none|nan|لا ?يوجد|بدون)$/;
/** What people put for a name that someone does not have. Null, Nan and Na are real names. */
const NO_NAME = /^([-–—_.]*|n\/a|لا ?يوجد|بدون)$/;

const shown = (value: string): { value: string } => ({ value: quoted(value) });

/** Without the guards that keep a spreadsheet from changing a value: `="0501234567"` and a leading apostrophe. */
function clean(cell = ''): string {
  // Joiners stay: Persian and Urdu names are spelled with them.
  return cell
    .replace(/[^\u200c-\u200d]+/g, stripInvisible)
    .normalize('NFC')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/^="(.*)"$/, '$1')
    .replace(/^'(?=[=+\-@\d])/, '');
}

function readEmail(typed: string): string | Problem {
  const address = (/<([^<>]+)>$/.exec(typed)?.[1] ?? typed).replace(/^mailto:/i, '');
  const email = parseField(accountFields.email, address);
  return email instanceof Problem && typed ? new Problem(text.badEmail, shown(typed)) : email;
}

function readName(name: 'firstName' | 'lastName', typed: string): string | Problem {
  return /\?\?|\ufffd/.test(typed)
    ? new Problem(text.lostLetters, shown(typed))
    : parseField(accountFields[name], typed);
}

/** A spreadsheet takes a mobile number for a quantity: it drops a leading zero or plus, and may add decimals or separators. */
function readPhone(typed: string): string | null | Problem {
  if (NOTHING.test(foldText(typed))) return null;
  if (/^[\d.,]+e\+?\d+$/i.test(typed)) return new Problem(text.roundedPhone, shown(typed));
  const digits = toAsciiDigits(typed)
    .replace(/^([^.,]+)[.,]0{1,2}$/, '$1')
    .replace(/[,٬]/g, '');
  const international = /^[1-9]\d{10,}$/.test(digits) ? parsePhone(`+${digits}`) : null;
  return parsePhone(digits) ?? international ?? new Problem(text.badPhone, shown(typed));
}

/** The student, or all that is wrong with the row. */
export function readStudentRow({ cells, details }: TableRow, columns: StudentColumns): Invitee | Problem[] {
  const cell = (name: keyof StudentColumns): string => clean(cells[columns[name]]);
  const names = columns.fullName >= 0 ? splitName(cell('fullName')) : [cell('firstName'), cell('lastName')];
  // A passport has someone's only name as their family name.
  const [first = '', last = ''] = names.filter((name) => !NO_NAME.test(foldText(name)));
  // A cell may show a name or «راسله», with the address in its link alone.
  const linked = /^mailto:[^?]+/i.exec(details?.get(columns.email)?.link ?? '')?.[0];
  const student = {
    email: readEmail(linked && cell('email') && !cell('email').includes('@') ? linked : cell('email')),
    firstName: readName('firstName', first),
    lastName: last && readName('lastName', last),
    phone: readPhone(cell('phone')),
  };
  const problems = Object.values(student).filter((value) => value instanceof Problem);
  return problems.length > 0 ? problems : (student as Invitee);
}
