import { definePhrases } from '../i18n/phrase';
import { ROLES, type Role, type UserStatus } from './people';
import { foldIdentifier, stripInvisible } from '../text/fold';
import type { Field } from '../fields/field';
import { problems } from '../fields/problems';
import { choiceRule, formatRule, textRule } from '../fields/rules';

const text = definePhrases('accountFields', {
  firstName: { ar: 'الاسم الأول', en: 'First name' },
  firstNameMissing: { ar: 'الاسم الأول مطلوب', en: 'The first name is required' },
  lastName: { ar: 'الاسم الأخير', en: 'Last name' },
  lastNameMissing: { ar: 'الاسم الأخير مطلوب', en: 'The last name is required' },
  username: { ar: 'اسم المستخدم', en: 'Username' },
  identifier: { ar: 'اسم المستخدم أو البريد الإلكتروني', en: 'Username or e-mail' },
  email: { ar: 'البريد الإلكتروني', en: 'E-mail' },
  password: { ar: 'كلمة المرور', en: 'Password' },
  currentPassword: { ar: 'كلمة المرور الحالية', en: 'Current password' },
  newPassword: { ar: 'كلمة المرور الجديدة', en: 'New password' },
  newPasswordTooShort: {
    ar: {
      zero: 'كلمة المرور الجديدة مطلوبة',
      one: 'كلمة المرور الجديدة يجب أن تكون حرفاً واحداً على الأقل',
      two: 'كلمة المرور الجديدة يجب أن تكون حرفين على الأقل',
      few: 'كلمة المرور الجديدة يجب أن تكون {{count}} أحرف على الأقل',
      many: 'كلمة المرور الجديدة يجب أن تكون {{count}} حرفاً على الأقل',
      other: 'كلمة المرور الجديدة يجب أن تكون {{count}} حرف على الأقل',
    },
    en: {
      one: 'The new password needs at least one character',
      other: 'The new password needs at least {{count}} characters',
    },
  },
  role: { ar: 'الدور', en: 'Role' },
  code: { ar: 'رمز التحقق', en: 'Verification code' },
});

const EMAIL = /^[^\s@<>(),;:"\\]+@(?:[\p{L}\p{N}-]+\.)+\p{L}[\p{L}\p{N}-]+$/u;
/** No `@`, so that a username can never be taken for someone else's e-mail address. */
const USERNAME = /^[\p{L}\p{M}\p{N}._-]+$/u;
const PASSWORD = { max: 200, verbatim: true };

function readEmail(typed: string): string | null {
  const email = foldIdentifier(typed);
  return EMAIL.test(email) ? email : null;
}

const usernameLength = textRule({ min: 3, max: 40 });
const usernameFormat = formatRule((typed) => {
  const username = stripInvisible(typed).trim();
  return USERNAME.test(username) ? username : null;
}, problems.notAUsername);

export const accountFields = {
  firstName: { label: text.firstName, whenMissing: text.firstNameMissing, rule: textRule({ min: 2, max: 60 }) },
  lastName: { label: text.lastName, whenMissing: text.lastNameMissing, rule: textRule({ min: 2, max: 60 }) },
  username: {
    label: text.username,
    rule: {
      schema: usernameLength.schema,
      parse: (input: unknown) => {
        const sized = usernameLength.parse(input);
        return typeof sized === 'string' ? usernameFormat.parse(sized) : sized;
      },
    },
  },
  identifier: { label: text.identifier, rule: textRule({ min: 3, max: 254 }) },
  email: { label: text.email, rule: formatRule(readEmail, problems.notAnEmail) },
  password: { label: text.password, rule: textRule(PASSWORD) },
  currentPassword: { label: text.currentPassword, rule: textRule(PASSWORD) },
  newPassword: { label: text.newPassword, rule: textRule(PASSWORD) },
  role: { label: text.role, rule: choiceRule(ROLES) },
  /** From an authenticator app, or a recovery code. */
  code: {
    label: text.code,
    rule: formatRule((typed) => foldIdentifier(typed).replace(/[\s-]/g, ''), problems.invalid, 40),
  },
} satisfies Record<string, Field>;

/** A password being chosen. Its least length is a site setting. */
export function newPasswordField(minLength: number): Field<string> {
  return { label: text.password, rule: textRule({ ...PASSWORD, min: minLength }) };
}

/** The same, where it takes the place of an old one. */
export function replacementPasswordField(minLength: number): Field<string> {
  return {
    label: text.newPassword,
    rule: textRule({ ...PASSWORD, min: minLength, tooShort: text.newPasswordTooShort }),
  };
}

export const userStatusNames = definePhrases<UserStatus>('userStatuses', {
  active: { ar: 'نشط', en: 'Active' },
  pending: { ar: 'بانتظار الاعتماد', en: 'Awaiting approval' },
  invited: { ar: 'لم يفعّل حسابه', en: 'Not activated' },
  suspended: { ar: 'موقوف', en: 'Suspended' },
});

export const roleNames = definePhrases<Role>('roles', {
  student: { ar: 'طالب', en: 'Student' },
  teacher: { ar: 'مدرس', en: 'Teacher' },
  admin: { ar: 'مدير', en: 'Admin' },
});
