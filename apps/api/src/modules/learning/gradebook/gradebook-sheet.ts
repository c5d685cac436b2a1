import { dayIn, definePhrases, fullName, gradebookText as text, gradeName, type Language } from '@mirqat/domain';
import { say, type Spreadsheet } from '../../../platform';
import type { GradebookColumnResponse, GradebookRowResponse, GradeResponse } from './gradebook.responses';

type Columns = Spreadsheet<GradebookRowResponse>['columns'];

const headers = definePhrases('gradebookExport', {
  email: { ar: 'البريد الإلكتروني', en: 'E-mail' },
  intake: { ar: 'الدفعة', en: 'Intake' },
  access: { ar: 'مدة الوصول', en: 'Access' },
  current: { ar: 'سارية', en: 'Current' },
  ended: { ar: 'منتهية', en: 'Ended' },
  progress: { ar: 'التقدّم ٪', en: 'Progress %' },
  average: { ar: 'متوسط الدرجات ٪', en: 'Average mark %' },
  attended: { ar: 'الجلسات التي حضرها', en: 'Classes attended' },
  classes: { ar: 'عدد جلساته', en: 'Their classes' },
  certificate: { ar: 'رمز الشهادة', en: 'Certificate code' },
  score: { ar: 'الدرجة ٪', en: 'Mark %' },
});

/** A quiz or an assignment has a second column for its mark alone, so that a spreadsheet can add marks up. */
function itemColumns(item: GradebookColumnResponse, language: Language, timeZone: string): Columns {
  const { id, kind, title, titleAr, startsAt, intakeName } = item;
  const header = [language === 'ar' ? titleAr : title, intakeName, startsAt && dayIn(timeZone, startsAt)]
    .filter(Boolean)
    .join(' · ');
  const gradeOf = ({ grades }: GradebookRowResponse): GradeResponse | undefined =>
    grades.find(({ itemId }) => itemId === id);
  function stateOf(row: GradebookRowResponse): string | null {
    const grade = gradeOf(row);
    if (!grade) return null;
    return [gradeName(kind, grade.state), ...(grade.isLate ? [text.late] : [])]
      .map((phrase) => say(language, phrase))
      .join(' · ');
  }
  const state = { header, cell: stateOf };
  if (kind === 'lesson' || kind === 'live') return [state];
  return [state, { header: `${header} · ${say(language, headers.score)}`, cell: (row) => gradeOf(row)?.score ?? null }];
}

export function gradebookColumns(items: GradebookColumnResponse[], language: Language, timeZone: string): Columns {
  return [
    { header: text.student, cell: ({ student }) => fullName(student) },
    { header: headers.email, cell: ({ student }) => student.email },
    { header: headers.intake, cell: ({ intakeName }) => intakeName },
    { header: headers.access, cell: ({ hasAccess }) => say(language, hasAccess ? headers.current : headers.ended) },
    { header: headers.progress, cell: ({ progress }) => progress },
    { header: headers.average, cell: ({ averageScore }) => averageScore },
    { header: headers.attended, cell: ({ classesAttended }) => classesAttended },
    { header: headers.classes, cell: ({ classes }) => classes },
    { header: headers.certificate, cell: ({ certificateCode }) => certificateCode },
    ...items.flatMap((item) => itemColumns(item, language, timeZone)),
  ];
}
