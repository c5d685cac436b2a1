import type { Answer, Question } from '@mirqat/domain';
import { sql, type AliasableExpression, type Expression, type SqlBool } from 'kysely';
import { isAmong, type ColumnsOf, type Queries, type Select } from '../../platform';
import { answerText } from '../quizzes';

/** An answer that has its mark, from an exam or from practice. */
export interface MarkedAnswer {
  userId: number;
  courseId: number;
  questionId: number | null;
  /** The question as it was asked. */
  copy: Question;
  answer: Answer | null;
  /** Null for a blank. */
  words: string | null;
  earnedPoints: number;
  answeredAt: Date;
  /** Null in practice. */
  quizId: number | null;
  attemptId: number | null;
  /** Null in an exam. */
  roundId: number | null;
  isMarkedByTeacher: boolean;
  /** It was still blank when the exam's time ran out, which says nothing of what the student knows. */
  isUnreached: boolean;
}

/** Every marked answer in these courses. It takes no account of who may see a mark. */
export function markedAnswers(kysely: Queries, courseIds: number[]): Select<never, MarkedAnswer> {
  const inExams = kysely
    .selectFrom('quizAnswers')
    .innerJoin('quizAttempts', 'quizAttempts.id', 'attemptId')
    .innerJoin('quizzes', 'quizzes.id', 'quizId')
    .select((eb) => [
      'userId',
      'courseId',
      'bankQuestionId as questionId',
      'question as copy',
      eb.fn.coalesce('choices', eb.fn('to_jsonb', ['choice']), eb.fn('to_jsonb', ['text'])).as('answer'),
      answerText(eb).as('words'),
      'quizAnswers.earnedPoints',
      'submittedAt as answeredAt',
      'quizId',
      'attemptId',
      sql`NULL::int`.as('roundId'),
      'isMarkedByTeacher',
      eb.and([eb.ref('hasExpired'), eb('choice', 'is', null), eb('text', 'is', null)]).as('isUnreached'),
    ])
    .where((eb) => isAmong(eb.ref('courseId'), courseIds))
    .where('status', '<>', 'open')
    .where('quizAnswers.earnedPoints', 'is not', null);
  const inPractice = kysely
    .selectFrom('practiceAnswers')
    .innerJoin('practiceRounds', 'practiceRounds.id', 'roundId')
    .select((eb) => [
      'userId',
      'courseId',
      'bankQuestionId as questionId',
      'question as copy',
      'answer',
      'words',
      'earnedPoints',
      'answeredAt',
      sql`NULL::int`.as('quizId'),
      sql`NULL::int`.as('attemptId'),
      'roundId',
      eb.lit(false).as('isMarkedByTeacher'),
      eb.lit(false).as('isUnreached'),
    ])
    .where((eb) => isAmong(eb.ref('courseId'), courseIds))
    .where('earnedPoints', 'is not', null);
  return inExams.$castTo<MarkedAnswer>().unionAll(inPractice.$castTo<MarkedAnswer>());
}

/** One of the texts or numbers of a question's copy, as text. */
export const partOf = (copy: Expression<Question>, part: keyof Question): AliasableExpression<string | null> =>
  sql`(${copy} ->> ${sql.lit(part)})`;

export const pointsOf = (copy: Expression<Question>): AliasableExpression<number> =>
  sql`${partOf(copy, 'points')}::int`;

/** The question's skill as the bank has it now. One that has left the course's bank keeps the skill that it was asked under. */
export const presentSkill = (
  bankId: Expression<number | null>,
  bankSkill: Expression<string | null>,
  copy: Expression<Question>,
): AliasableExpression<string | null> =>
  sql`CASE WHEN ${bankId} IS NULL THEN ${partOf(copy, 'skill')} ELSE ${bankSkill} END`;

/** Practice shows the key at once, so it takes nothing that is reserved for exams. Nor can it mark an essay. */
export const isOpenToPractice = (eb: ColumnsOf<'bankQuestions'>): Expression<SqlBool> =>
  eb.and([eb('bankQuestions.use', '<>', 'exam'), eb('bankQuestions.type', '<>', 'essay')]);

export const openQuestions = (kysely: Queries, courseId: number): Select<'bankQuestions'> =>
  kysely.selectFrom('bankQuestions').where('bankQuestions.courseId', '=', courseId).where(isOpenToPractice);
