import { isDeepStrictEqual } from 'node:util';
import { questionOf, type Question, type QuestionEdit } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { DatabaseService, givenFields, type Actor } from '../../platform';
import { BankService } from './bank/bank.service';
import { QuizQuestion, type FullQuiz, type SavedQuestion } from './quizzes.entities';

const UNSTATED = { format: 'plain', passage: null, skill: null, difficulty: null } as const;

/** What an edit leaves out stays as it was. */
const edited = (edit: QuestionEdit, before?: Question): Question =>
  questionOf({ ...edit, ...UNSTATED, ...(before && questionOf(before)), ...givenFields(edit) });

const isUnchanged = (edit: QuestionEdit, before: Question): boolean =>
  isDeepStrictEqual(edited(edit, before), questionOf(before));

type Match = (edit: QuestionEdit, saved: SavedQuestion) => boolean;

const isUnnamed = ({ id, bankQuestionId }: QuestionEdit): boolean => !id && !bankQuestionId;

/** Many questions have one stem, such as «اختر الكلمة المختلفة», so the same words alone do not make the same question. */
const looksLike: Match = ({ type, question, passage, options }, saved) =>
  type === saved.type &&
  question === saved.question &&
  (passage === undefined || passage === saved.passage) &&
  2 * options.filter((option) => saved.options.includes(option)).length >=
    Math.min(options.length, saved.options.length);

/** The ways in which an edit belongs to a saved question, surest first. */
const MATCHES: Match[] = [
  ({ id, bankQuestionId, type }, saved) =>
    bankQuestionId ? bankQuestionId === saved.bankQuestionId : id === saved.id && type === saved.type,
  (edit, saved) => isUnnamed(edit) && looksLike(edit, saved) && isUnchanged(edit, saved),
  (edit, saved) => isUnnamed(edit) && looksLike(edit, saved),
];

type PlacedEdit = QuestionEdit & { section: number; saved?: SavedQuestion };

/** Gives each edit the quiz's question that it is an edit of, if any, and that one's section unless it names another. */
export function withSaved(edits: QuestionEdit[], questions: SavedQuestion[]): PlacedEdit[] {
  const unclaimed = new Set(questions);
  const claims = new Map<QuestionEdit, SavedQuestion>();
  for (const isMatch of MATCHES)
    for (const edit of edits.filter((one) => !claims.has(one))) {
      const saved = [...unclaimed].find((one) => isMatch(edit, one));
      if (!saved) continue;
      unclaimed.delete(saved);
      claims.set(edit, saved);
    }
  return edits.map((edit) => {
    const saved = claims.get(edit);
    return { ...edit, saved, section: edit.section ?? saved?.section ?? 0 };
  });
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
  async replace(quiz: FullQuiz, teacher: Actor, edits: PlacedEdit[]): Promise<void> {
    const named = [...quiz.questions, ...edits].flatMap(({ bankQuestionId }) => bankQuestionId ?? []);
    const inBank = await this.bank.loadOwn(teacher, named);
    const links: Partial<QuizQuestion>[] = [];
    const added: { link: Partial<QuizQuestion>; question: Question }[] = [];
    for (const [position, { saved, ...edit }] of edits.entries()) {
      const row = inBank.find(({ id }) => id === (saved ?? edit).bankQuestionId);
      const link: Partial<QuizQuestion> = { quizId: quiz.id, position, section: edit.section };
      const isFree = row?.courseId === quiz.courseId && !links.some((one) => one.bankQuestionId === row.id);
      if (isFree && (saved || isUnchanged(edit, row))) {
        Object.assign(link, { bankQuestionId: row.id, idInQuiz: saved?.id });
        if (!isUnchanged(edit, row)) await this.bank.rewrite(row, teacher, edited(edit, row));
      } else added.push({ link, question: edited(edit, row) });
      links.push(link);
    }
    const questions = added.map(({ question }) => question);
    const ids = await this.bank.add(quiz.courseId, teacher, questions);
    for (const [index, { link }] of added.entries()) link.bankQuestionId = ids[index];
    await this.database.tx.delete(QuizQuestion, { quizId: quiz.id });
    if (links.length === 0) return;
    await this.database.tx.insert(
      QuizQuestion,
      links.map((link) => ({ ...link, idInQuiz: link.idInQuiz ?? link.bankQuestionId })),
    );
  }
}
