import { isDeepStrictEqual } from 'node:util';
import { questionOf, type Question, type QuestionEdit } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { DatabaseService, givenFields, isAmong } from '../../platform';
import { BankQuestion } from './bank/bank-question.entity';
import { BankService, isInBankOf } from './bank/bank.service';
import { QuizQuestion, type FullQuiz, type SavedQuestion } from './quizzes.entities';

const UNSTATED = { format: 'plain', passage: null, skill: null, difficulty: null } as const;

/** What an edit leaves out stays as it was. */
const edited = (edit: QuestionEdit, before?: Question): Question =>
  questionOf({ ...edit, ...UNSTATED, ...(before && questionOf(before)), ...givenFields(edit) });

const isUnchanged = (edit: QuestionEdit, before: Question): boolean =>
  isDeepStrictEqual(edited(edit, before), questionOf(before));

/** An edit belongs to the saved question that it names, or else to one with the same words. */
function isEditOf(saved: SavedQuestion, { id, bankQuestionId, type, question }: QuestionEdit): boolean {
  if (bankQuestionId) return saved.bankQuestionId === bankQuestionId;
  return saved.type === type && (id ? saved.id === id : saved.question === question);
}

/** Keeps a quiz's own questions in its course's bank. */
@Injectable()
export class QuizQuestionsService {
  constructor(
    private readonly database: DatabaseService,
    private readonly bank: BankService,
  ) {}

  /**
   * An edit of one of the quiz's questions changes it in the bank. A question that was picked from the bank is shared,
   * unless it is another course's or differs from the bank's: then it becomes a new one, and overwrites nothing.
   */
  async replace(quiz: FullQuiz, teacherId: number, edits: QuestionEdit[]): Promise<void> {
    const unclaimed = new Set(quiz.questions);
    const inBank = await this.loadBank(teacherId, [...quiz.questions, ...edits]);
    const links: Partial<QuizQuestion>[] = [];
    const added: { link: Partial<QuizQuestion>; question: Question }[] = [];
    for (const [position, edit] of edits.entries()) {
      const saved = [...unclaimed].find((one) => isEditOf(one, edit));
      if (saved) unclaimed.delete(saved);
      const row = inBank.get(saved?.bankQuestionId ?? edit.bankQuestionId);
      const link: Partial<QuizQuestion> = { quizId: quiz.id, position, section: edit.section };
      const isFree = row?.courseId === quiz.courseId && !links.some((one) => one.bankQuestionId === row.id);
      if (isFree && (saved || isUnchanged(edit, row))) {
        Object.assign(link, { bankQuestionId: row.id, idInQuiz: saved?.id });
        if (!isUnchanged(edit, row)) await this.bank.rewrite(row, teacherId, edited(edit, row));
      } else added.push({ link, question: edited(edit, row) });
      links.push(link);
    }
    const questions = added.map(({ question }) => question);
    const ids = await this.bank.add(quiz.courseId, teacherId, questions);
    for (const [index, { link }] of added.entries()) link.bankQuestionId = ids[index];
    await this.database.tx.delete(QuizQuestion, { quizId: quiz.id });
    if (links.length === 0) return;
    await this.database.tx.insert(
      QuizQuestion,
      links.map((link) => ({ ...link, idInQuiz: link.idInQuiz ?? link.bankQuestionId })),
    );
  }

  private async loadBank(
    teacherId: number,
    named: { bankQuestionId?: number }[],
  ): Promise<Map<number | undefined, BankQuestion>> {
    const ids = named.flatMap(({ bankQuestionId }) => bankQuestionId ?? []);
    const found = await this.database.kysely
      .selectFrom('bankQuestions')
      .select('id')
      .where((eb) => isAmong(eb.ref('id'), ids))
      .where((eb) => isInBankOf(eb, teacherId))
      .execute();
    return new Map((await this.database.load(BankQuestion, found)).map((row) => [row.id, row]));
  }
}
