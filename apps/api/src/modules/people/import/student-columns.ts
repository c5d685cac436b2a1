import { foldText } from '@mirqat/domain';

/** Where each column is in a row, or -1. */
export type StudentColumns = Record<'email' | 'firstName' | 'lastName' | 'fullName' | 'phone', number>;

/** Spaces and the article vary from one list to the next, so they do not count. */
const keyOf = (name: string): string => foldText(name).replace(/(^| )ال|[ -]/g, '');
const keysOf = (names: string): string[] => names.split('|').map(keyOf);

/** In order of preference, for a list that has several of one kind. */
const HEADERS: Record<keyof StudentColumns, string[]> = {
  email: keysOf(
    'البريد الإلكتروني|عنوان البريد الإلكتروني|البريد|الإيميل|بريد الطالب|إيميل الطالب|البريد الإلكتروني للطالب|' +
      'email|email address|student email|user email|mail',
  ),
  firstName: keysOf('الاسم الأول|الاسم الشخصي|first name|given name|forename|first|fname'),
  lastName: keysOf('اسم العائلة|الاسم الأخير|العائلة|اللقب|النسب|last name|family name|surname|last|lname'),
  fullName: keysOf(
    'الاسم الكامل|الاسم بالكامل|الاسم الرباعي|الاسم الثلاثي|اسم الطالب|اسم الطالبة|اسم المتدرب|الاسم|' +
      'full name|student name|name',
  ),
  phone: keysOf(
    'الجوال|رقم الجوال|جوال الطالب|الهاتف الجوال|الهاتف المحمول|المحمول|الموبايل|رقم الموبايل|' +
      'mobile|mobile number|mobile no|mobile phone|cell|cell phone|' +
      'الهاتف|رقم الهاتف|رقم التواصل|phone|phone number|phone no|telephone|tel',
  ),
};

/** A header in both languages, such as «الجوال / Mobile», goes by either half. */
function spellingsOf(name: string): string[] {
  return [name, name.replace(/[a-z]/g, ''), name.replace(/[^a-z ]/g, '')].map(keyOf);
}

/** Null unless the row names an address, and a name in one column or two. */
export function readStudentHeader(names: string[]): StudentColumns | null {
  const spellings = names.map(spellingsOf);
  const find = (keys: string[]): number =>
    keys.map((key) => spellings.findIndex((known) => known.includes(key))).find((index) => index >= 0) ?? -1;
  const [email, phone] = [find(HEADERS.email), find(HEADERS.phone)];
  const [firstName, lastName, fullName] = [find(HEADERS.firstName), find(HEADERS.lastName), find(HEADERS.fullName)];
  if (email < 0) return null;
  // Beside a family name, plain «الاسم» is the first name.
  if (lastName >= 0 && (firstName >= 0 || fullName >= 0))
    return { email, phone, firstName: firstName >= 0 ? firstName : fullName, lastName, fullName: -1 };
  if (fullName >= 0) return { email, phone, firstName: -1, lastName: -1, fullName };
  return firstName >= 0 ? { email, phone, firstName, lastName: -1, fullName: -1 } : null;
}
