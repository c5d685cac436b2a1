import { definePhrases, type Phrase } from '../i18n/phrase';
import type { ItemKind, ItemState } from './items';

export const gradebookText = definePhrases('gradebookWords', {
  student: { ar: 'الطالب', en: 'Student' },
  kind: { ar: 'نوع العنصر', en: 'Kind of item' },
  late: { ar: 'متأخر', en: 'Late' },
});

const stateNames = definePhrases<ItemState>('gradeStates', {
  new: { ar: 'لم يبدأ', en: 'Not begun' },
  started: { ar: 'بدأ', en: 'Begun' },
  waiting: { ar: 'ينتظر التصحيح', en: 'To mark' },
  returned: { ar: 'أُعيد إليه', en: 'Sent back' },
  failed: { ar: 'لم يجتز', en: 'Not passed' },
  missed: { ar: 'غائب', en: 'Absent' },
  done: { ar: 'مكتمل', en: 'Done' },
  excused: { ar: 'مُعفى', en: 'Excused' },
});

const classStateNames: Partial<Record<ItemState, Phrase>> = definePhrases('classGradeStates', {
  new: { ar: 'لم يحضر بعد', en: 'Not yet' },
  started: { ar: 'دخل القاعة', en: 'Entered' },
  waiting: { ar: 'لم يُرصد', en: 'Not taken' },
  done: { ar: 'حاضر', en: 'Present' },
});

/** A student's state in an item, as the staff say it of them. */
export const gradeName = (kind: ItemKind, state: ItemState): Phrase =>
  (kind === 'live' ? classStateNames[state] : undefined) ?? stateNames[state];
