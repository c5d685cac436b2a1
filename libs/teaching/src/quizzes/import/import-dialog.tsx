import type { BankImportResponse } from '@mirqat/api-client';
import { MAX_QUESTIONS, questionOf, type QuestionDraft } from '@mirqat/domain';
import { useLocale } from '@mirqat/ui-rtl';
import type { ReactNode } from 'react';
import { ImportForm } from './import-form';
import { importText as text } from './text';

interface Props {
  /** The quiz's, once it has one. */
  courseId?: number;
  /** How many more questions the quiz holds. */
  room: number;
  /** The quiz's questions, so that none is added twice. */
  held?: Pick<QuestionDraft, 'bankQuestionId'>[];
  onAdd: (questions: QuestionDraft[]) => void;
  onClose: () => void;
}

/** Imports a file into the bank, and hands its questions to a quiz's form. */
export function ImportDialog({ courseId, room, held = [], onAdd, onClose }: Props): ReactNode {
  const { t } = useLocale();
  const heldIds = new Set(held.map(({ bankQuestionId }) => bankQuestionId));
  const unheld = ({ questions }: BankImportResponse): BankImportResponse['questions'] =>
    questions.filter(({ bankQuestionId }) => bankQuestionId === null || !heldIds.has(bankQuestionId));

  function judge(preview: BankImportResponse): { canSave: boolean; notice?: string } {
    const { length } = unheld(preview);
    if (length === 0) return { canSave: false, notice: preview.questions.length > 0 ? t(text.allHeld) : undefined };
    const notice = t(room > 0 ? text.littleRoom : text.noRoom, { max: MAX_QUESTIONS, room });
    return { canSave: room > 0, notice: length > room ? notice : undefined };
  }

  function add(result: BankImportResponse): void {
    const fitting = unheld(result).slice(0, room);
    onAdd(fitting.map((one) => ({ ...questionOf(one), bankQuestionId: one.bankQuestionId ?? undefined })));
  }

  return (
    <ImportForm
      courseId={courseId}
      isCourseFixed={Boolean(courseId)}
      submitLabel={t(text.add)}
      judge={judge}
      onSaved={add}
      onClose={onClose}
    />
  );
}
