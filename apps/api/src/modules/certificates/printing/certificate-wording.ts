import { definePhrases, groupedCode, type Language, type Phrase, type PhraseValues } from '@mirqat/domain';
import { say } from '../../../platform';
import type { Certificate } from '../certificate.entity';

/** Worded so that nothing depends on whether the holder is a man or a woman. */
export const sheetText = definePhrases('certificatePdf', {
  heading: { ar: 'شهادة إتمام', en: 'Certificate of Completion' },
  awarded: { ar: 'تمنح {{site}} هذه الشهادة إلى', en: '{{site}} awards this certificate to' },
  completed: { ar: 'تقديراً لإتمام دورة', en: 'for completing the course' },
  teacher: { ar: 'تقديم', en: 'Taught by' },
  hours: { ar: 'الساعات التدريبية', en: 'Training hours' },
  period: { ar: 'فترة الدورة', en: 'Course dates' },
  fromTo: { ar: 'من {{from}}\nإلى {{to}}', en: '{{from}}\nto {{to}}' },
  start: { ar: 'بداية الدورة', en: 'Course began on' },
  date: { ar: 'تاريخ الإتمام', en: 'Completed on' },
  accreditor: { ar: 'جهة الاعتماد', en: 'Accredited by' },
  accreditationNumber: { ar: 'رقم الاعتماد', en: 'Accreditation number' },
  corrected: {
    ar: 'صُحِّح الاسم في {{date}}، وسجلّه في صفحة التحقق',
    en: 'Name corrected on {{date}}: see the verification page',
  },
  replaced: {
    ar: 'غُيِّر الاسم بعد الإصدار في {{date}}؛ انظر صفحة التحقق',
    en: 'Name changed after issue, on {{date}}: see the verification page',
  },
  scan: { ar: 'امسح الرمز للتحقق', en: 'Scan to verify' },
  specimen: { ar: 'نموذج وليس شهادة', en: 'SPECIMEN' },
  noCode: { ar: 'لا رمز تحقق للنموذج', en: 'A specimen has no code' },
  anyHolder: { ar: 'اسم الطالب', en: 'Student’s Name' },
  anyCourse: { ar: 'عنوان الدورة', en: 'Title of the Course' },
  anyTeacher: { ar: 'اسم المدرس', en: 'Teacher’s name' },
});

type Always = 'holderName' | 'titleAr' | 'teacherName' | 'issuedOn';

/** What a sheet is set from. One with no code is a specimen. */
export type Printed = Pick<Certificate, Always> & Partial<Omit<Certificate, Always>>;

export interface Wording {
  holder: string;
  /** The holder's name in the other script, so that the two sheets cannot name two people. */
  otherName: string | null;
  course: string;
  facts: [label: string, value: string][];
  accreditation: [label: string, value: string][];
  correction: string | null;
  code: string | null;
}

export const inLanguage = (language: Language, arabic: string, english: string | null | undefined): string =>
  (language === 'en' ? english : null) ?? arabic;

export function wordingOf(printed: Printed, language: Language, timeZone: string): Wording {
  const { holderName, latinName, teacherName, hours, intakeStartsOn, intakeEndsOn, accreditation } = printed;
  const t = (phrase: Phrase, values?: PhraseValues): string => say(language, phrase, values);
  const locale = language === 'ar' ? 'ar-SA-u-ca-gregory-nu-latn' : 'en-GB';
  const date = (moment: string | Date, zone = 'UTC'): string =>
    new Intl.DateTimeFormat(locale, { dateStyle: 'long', timeZone: zone }).format(new Date(moment));
  const stated = (facts: [Phrase, string | null | undefined][]): Wording['facts'] =>
    facts.flatMap(([label, value]) => (value ? [[t(label), value]] : []));
  function correction(): string | null {
    const correctedAt = printed.formerNames?.at(-1)?.correctedAt;
    if (correctedAt) return t(sheetText.corrected, { date: date(correctedAt, timeZone) });
    const replacedAt = printed.replacedName && printed.nameConfirmedAt;
    return replacedAt ? t(sheetText.replaced, { date: date(replacedAt, timeZone) }) : null;
  }

  const holder = inLanguage(language, holderName, latinName);
  return {
    holder,
    otherName: [holderName, latinName].find((name) => name && name !== holder) ?? null,
    course: inLanguage(language, printed.titleAr, printed.title),
    facts: stated([
      [sheetText.teacher, teacherName],
      [sheetText.hours, hours?.toString()],
      intakeStartsOn && intakeEndsOn
        ? [sheetText.period, t(sheetText.fromTo, { from: date(intakeStartsOn), to: date(intakeEndsOn) })]
        : [sheetText.start, intakeStartsOn && date(intakeStartsOn)],
      [sheetText.date, date(printed.issuedOn)],
    ]),
    accreditation: stated([
      [
        sheetText.accreditor,
        accreditation && inLanguage(language, accreditation.accreditorAr, accreditation.accreditor),
      ],
      [sheetText.accreditationNumber, accreditation?.number],
    ]),
    correction: correction(),
    code: printed.code ? groupedCode(printed.code) : null,
  };
}
