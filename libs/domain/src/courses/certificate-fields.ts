import { isBlank, parseField, Problem, type Field, type Rule } from '../fields/field';
import { problems } from '../fields/problems';
import { choiceRule, idRule, integerRule, textRule } from '../fields/rules';
import { definePhrases, LANGUAGES } from '../i18n/phrase';
import { firstProblemOr } from '../quizzes/read-question';
import { stripInvisible } from '../text/fold';

export const MAX_NAME_CORRECTIONS = 3;
export const MAX_SIGNATORIES = 3;
export const MAX_TRAINING_HOURS = 2000;

/** Whose accreditation a course's certificates carry. */
export const ACCREDITATION_SOURCES = ['academy', 'own', 'none'] as const;
export type AccreditationSource = (typeof ACCREDITATION_SOURCES)[number];

/** An English text that is missing gives way to the Arabic one. */
export interface Signatory {
  nameAr: string;
  name: string | null;
  titleAr: string;
  title: string | null;
  signatureId: number | null;
}

const text = definePhrases('certificateFields', {
  code: { ar: 'رمز الشهادة', en: 'Certificate code' },
  holderName: { ar: 'الاسم على الشهادة', en: 'Name on the certificate' },
  latinName: { ar: 'الاسم بالحروف اللاتينية', en: 'Name in Latin letters' },
  notLatin: {
    ar: 'اكتب هذا الاسم بالحروف اللاتينية فقط، مثل Sara Alharbi',
    en: 'Write this name in Latin letters only, like Sara Alharbi',
  },
  language: { ar: 'لغة الشهادة', en: 'Certificate’s language' },
  hours: { ar: 'الساعات التدريبية', en: 'Training hours' },
  accreditationSource: { ar: 'الاعتماد على الشهادة', en: 'Accreditation on the certificate' },
  accreditationNumber: { ar: 'رقم الاعتماد', en: 'Accreditation number' },
  accreditorAr: { ar: 'جهة الاعتماد بالعربية', en: 'Accrediting body in Arabic' },
  accreditor: { ar: 'جهة الاعتماد بالإنجليزية', en: 'Accrediting body in English' },
  signatories: { ar: 'الموقّعون', en: 'Signatories' },
  tooMany: { ar: 'تتسع الشهادة لثلاثة موقّعين على الأكثر', en: 'A certificate has room for three signatories at most' },
  nameAr: { ar: 'الاسم بالعربية', en: 'Name in Arabic' },
  name: { ar: 'الاسم بالإنجليزية', en: 'Name in English' },
  titleAr: { ar: 'المنصب بالعربية', en: 'Title in Arabic' },
  title: { ar: 'المنصب بالإنجليزية', en: 'Title in English' },
  signature: { ar: 'صورة التوقيع', en: 'Picture of the signature' },
});

/** Text for one line of the sheet. It loses the unseen marks that could make it print as other words. */
function lineRule(min: number, max: number): Rule<string> {
  const { schema, parse } = textRule({ min, max });
  return {
    schema,
    parse(input) {
      const line = parse(input);
      return line instanceof Problem ? line : stripInvisible(line).replace(/\s+/g, ' ').trim();
    },
  };
}

/** As long as an account's two names and the space between them. */
const holderRule = lineRule(2, 121);

const latinRule: Rule<string> = {
  schema: holderRule.schema,
  parse(input) {
    const name = holderRule.parse(input);
    const isAccepted = name instanceof Problem || /^\p{Script=Latin}[\p{Script=Latin}\p{M} .,'’-]+$/u.test(name);
    return isAccepted ? name : new Problem(text.notLatin);
  },
};

export const signatoryFields = {
  nameAr: { label: text.nameAr, rule: lineRule(1, 60) },
  name: { label: text.name, rule: lineRule(1, 60) },
  titleAr: { label: text.titleAr, rule: lineRule(1, 80) },
  title: { label: text.title, rule: lineRule(1, 80) },
  signatureId: { label: text.signature, rule: idRule },
} satisfies Record<keyof Signatory, Field>;

function readSignatory(raw: Partial<Record<keyof Signatory, unknown>>): Signatory | Problem {
  const optional = <Value>(field: Field<Value>, input: unknown): Value | Problem | null =>
    isBlank(input) ? null : parseField(field, input);
  return firstProblemOr({
    nameAr: parseField(signatoryFields.nameAr, raw.nameAr),
    name: optional(signatoryFields.name, raw.name),
    titleAr: parseField(signatoryFields.titleAr, raw.titleAr),
    title: optional(signatoryFields.title, raw.title),
    signatureId: optional(signatoryFields.signatureId, raw.signatureId),
  });
}

const signatoriesRule: Rule<Signatory[]> = {
  schema: {
    type: 'array',
    items: {
      type: 'object',
      required: ['nameAr', 'titleAr'],
      properties: {
        nameAr: signatoryFields.nameAr.rule.schema,
        name: { ...signatoryFields.name.rule.schema, nullable: true },
        titleAr: signatoryFields.titleAr.rule.schema,
        title: { ...signatoryFields.title.rule.schema, nullable: true },
        signatureId: { ...idRule.schema, nullable: true },
      },
    },
  },
  parse(input) {
    if (!Array.isArray(input)) return new Problem(problems.invalid);
    if (input.length > MAX_SIGNATORIES) return new Problem(text.tooMany);
    const read = input.map((raw: unknown) => readSignatory(raw instanceof Object ? raw : {}));
    return (
      read.find((entry) => entry instanceof Problem) ??
      read.filter((entry): entry is Signatory => !(entry instanceof Problem))
    );
  },
};

export const certificateFields = {
  /** Room for the whole address of a certificate's page. */
  code: { label: text.code, rule: textRule({ max: 500 }) },
  holderName: { label: text.holderName, rule: holderRule },
  latinName: { label: text.latinName, rule: latinRule },
  language: { label: text.language, rule: choiceRule(LANGUAGES) },
  hours: { label: text.hours, rule: integerRule(1, MAX_TRAINING_HOURS) },
  accreditationSource: { label: text.accreditationSource, rule: choiceRule(ACCREDITATION_SOURCES) },
  accreditationNumber: { label: text.accreditationNumber, rule: lineRule(1, 40) },
  accreditorAr: { label: text.accreditorAr, rule: lineRule(2, 120) },
  accreditor: { label: text.accreditor, rule: lineRule(2, 120) },
  signatories: { label: text.signatories, rule: signatoriesRule },
} satisfies Record<string, Field>;
