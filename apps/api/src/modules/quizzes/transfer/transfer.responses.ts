import { QUESTION_USES, questionOf, type QuestionUse } from '@mirqat/domain';
import { ChoiceOutput, NullableOutput, Output, say, type Reader, type Remark } from '../../../platform';
import { QUESTION_FORMATS, type ImportedQuestions } from '../import/read-questions';
import { QuestionResponse } from '../quizzes.responses';
import type { BankImport } from './bank-import.service';
import { transferText } from './transfer.errors';

class ImportRemarkResponse {
  /** In a Word file, which has no lines, the question's place among the others. */
  @Output() line!: number;
  /** Where to look, in words. */
  @Output() place!: string;
  @Output() message!: string;
}

class ImportEntryResponse extends QuestionResponse {
  /** Null for a new question in a preview. */
  @NullableOutput(Number) bankQuestionId!: number | null;
  /** False if the course's bank had it already. It is then given as the bank has it. */
  @Output() isNew!: boolean;
  @ChoiceOutput(QUESTION_USES) use!: QuestionUse;
}

class PreviewPictureResponse {
  /** What stands for it in the questions. Nothing is served there. */
  @Output() address!: string;
  /** A small copy. Null once the preview holds too many. */
  @NullableOutput(String) dataUrl!: string | null;
}

export class BankImportResponse {
  @ChoiceOutput(QUESTION_FORMATS) format!: ImportedQuestions['format'];
  @Output([ImportEntryResponse]) questions!: ImportEntryResponse[];
  /** Of the questions that were added, in the file's order. Empty in a preview. */
  @Output([Number]) ids!: number[];
  @Output() newCount!: number;
  @Output() existingCount!: number;
  /** How many new questions the file itself gives a `use`. */
  @Output() ownUseCount!: number;
  /** How many of the rest the teacher has imported for another course, for exams only. */
  @Output() reservedElsewhereCount!: number;
  /** The same, for practice. */
  @Output() practisedElsewhereCount!: number;
  /** Questions that were not read, and so are not added. */
  @Output([ImportRemarkResponse]) problems!: ImportRemarkResponse[];
  @Output([ImportRemarkResponse]) warnings!: ImportRemarkResponse[];
  /** In a preview, the pictures that are not stored yet. */
  @Output([PreviewPictureResponse]) pictures!: PreviewPictureResponse[];
}

export function presentBankImport(outcome: BankImport, reader: Reader): BankImportResponse {
  const { format, entries, places, previews } = outcome;
  function present({ line, sheet, problems }: Remark): ImportRemarkResponse {
    const place = places?.get(line) ?? {
      phrase: transferText[sheet ? 'row' : 'line'],
      values: { line, sheet: sheet ?? '' },
    };
    const message = problems.map(({ phrase, values }) => say(reader, phrase, values)).join(' · ');
    return { line, place: say(reader, place.phrase, place.values), message };
  }
  const added = entries.filter(({ isNew }) => isNew);
  const unstated = added.filter(({ hasOwnUse }) => !hasOwnUse).map(({ otherUses }) => otherUses);
  return {
    format,
    questions: entries.map(({ question, id, isNew, use }) => ({
      ...questionOf(question),
      bankQuestionId: id,
      isNew,
      use,
    })),
    ids: added.flatMap(({ id }) => id ?? []),
    newCount: added.length,
    existingCount: entries.length - added.length,
    ownUseCount: added.length - unstated.length,
    reservedElsewhereCount: unstated.filter((uses) => uses.includes('exam')).length,
    practisedElsewhereCount: unstated.filter((uses) => uses.some((use) => use !== 'exam')).length,
    problems: outcome.problems.map(present),
    warnings: outcome.warnings.map(present),
    pictures: previews,
  };
}
