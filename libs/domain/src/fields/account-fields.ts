import { definePhrases } from '../i18n/phrase';
import { ROLES } from '../people';
import { foldIdentifier, stripInvisible } from '../text/fold';
import type { Field } from './field';
import { problems } from './problems';
import { choiceRule, formatRule, textRule } from './rules';

const text = definePhrases('accountFields', {
  firstName: { ar: 'الاسم الأول', en: 'First name' },
  firstNameMissing: { ar: 'الاسم الأول مطلوب', en: 'The first name is required' },
  lastName: { ar: 'الاسم الأخير', en: 'Last name' },
  lastNameMissing: { ar: 'الاسم الأخير مطلوب', en: 'The last name is required' },
  username: { ar: 'اسم المستخدم', en: 'Username' },
  identifier: { ar: 'اسم المستخدم أو البريد الإلكتروني', en: 'Username or e-mail' },
  email: { ar: 'البريد الإلكتروني', en: 'E-mail' },
  password: { ar: 'كلمة المرور', en: 'Password' },
  role: { ar: 'الدور', en: 'Role' },
});

const EMAIL = /^[^\s@<>(),;:"\\]+@(?:[\p{L}\p{N}-]+\.)+\p{L}[\p{L}\p{N}-]+$/u;
/** No `@`, so that a username can never be taken for someone else's e-mail address. */
const USERNAME = /^[\p{L}\p{M}\p{N}._-]+$/u;
const MAX_PASSWORD_LENGTH = 200;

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
  password: { label: text.password, rule: textRule({ max: MAX_PASSWORD_LENGTH, verbatim: true }) },
  role: { label: text.role, rule: choiceRule(ROLES) },
} satisfies Record<string, Field>;

/** A password being chosen. Its least length is a site setting. */
export function newPasswordField(minLength: number): Field<string> {
  return { label: text.password, rule: textRule({ min: minLength, max: MAX_PASSWORD_LENGTH, verbatim: true }) };
}
