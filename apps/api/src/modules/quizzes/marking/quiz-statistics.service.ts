import { Injectable } from '@nestjs/common';
import { sql, type Expression, type RawBuilder } from 'kysely';
import { BankService } from '../bank/bank.service';
import { DatabaseService, isAmong, type Actor, type Select } from '../../../platform';
import { presentCourseTitle, staffedBy } from '../../courses';
import { answerText, fullPoints } from '../answer-expressions';
import { GradingService } from './grading.service';
import type { QuestionStatisticsResponse, QuizStatisticsResponse } from './quiz-statistics.responses';
import { savedQuestion, type SavedQuestion } from '../quizzes.entities';
import { QuizzesService } from '../quizzes.service';

const ANSWERS_SHOWN = 10;
const DRAWN_SHOWN = 200;

const percentage = (part: Expression<number | null>, whole: Expression<number>): Expression<number | null> =>
  sql`100.0 * ${part}::numeric / nullif(${whole}, 0)`;

const toOneDecimal = (value: Expression<number | null>): RawBuilder<number | null> => sql`round(${value}, 1)`;

/** How a quiz and each of its present questions have done. */
@Injectable()
export class QuizStatisticsService {
  constructor(
    private readonly database: DatabaseService,
    private readonly quizzes: QuizzesService,
    private readonly bank: BankService,
    private readonly grading: GradingService,
  ) {}

  async of(teacher: Actor, quizId: number): Promise<QuizStatisticsResponse> {
    const { title, course, deletedAt, questions } = await this.quizzes.getStaffed(teacher, quizId, { orDeleted: true });
    await this.grading.closeOverdue({ quizId });
    const overall = await this.database.kysely
      .selectFrom('quizAttempts')
      .select((eb) => {
        const students = eb.fn.count<number>('userId').distinct();
        const score = percentage(eb.ref('earnedPoints'), eb.ref('totalPoints'));
        const passRate = percentage(
          students.filterWhere('passed', '=', true),
          students.filterWhere('status', '=', 'graded'),
        );
        return [
          eb.fn.countAll<number>().as('attempts'),
          students.as('students'),
          toOneDecimal(eb.fn.avg<number | null>(score).filterWhere('status', '=', 'graded')).as('averageScore'),
          toOneDecimal(passRate).as('passRate'),
        ];
      })
      .where('quizId', '=', quizId)
      .where('status', '<>', 'open')
      .executeTakeFirstOrThrow();
    return {
      title,
      course: presentCourseTitle(course),
      deletedAt,
      ...overall,
      questions: await this.ofQuestions(teacher, quizId, questions),
    };
  }

  private async mostDrawn(teacher: Actor, quizId: number, own: SavedQuestion[]): Promise<SavedQuestion[]> {
    const found = await this.submittedAnswers(quizId)
      .select('questionId as id')
      .where('isDrawn', '=', true)
      .groupBy('questionId')
      .orderBy(({ fn }) => fn.countAll(), 'desc')
      .orderBy('questionId')
      .limit(DRAWN_SHOWN)
      .execute();
    const ids = found.map(({ id }) => id).filter((id) => !own.some((one) => one.id === id));
    return (await this.bank.loadOwn(teacher, ids, staffedBy)).map((row) => savedQuestion(row, row.id));
  }

  private async ofQuestions(
    teacher: Actor,
    quizId: number,
    own: SavedQuestion[],
  ): Promise<QuestionStatisticsResponse[]> {
    const questions = [...own, ...(await this.mostDrawn(teacher, quizId, own))];
    const ids = questions.map(({ id }) => id);
    const answers = this.submittedAnswers(quizId).where((eb) => isAmong(eb.ref('questionId'), ids));
    const totals = await answers
      .select((eb) => [
        'questionId as id',
        eb.fn.countAll<number>().as('asked'),
        eb.fn.countAll<number>().filterWhere('choice', 'is', null).filterWhere('text', 'is', null).as('skipped'),
        toOneDecimal(eb.fn.avg<number | null>(percentage(eb.ref('earnedPoints'), fullPoints(eb)))).as('averageScore'),
      ])
      .groupBy('questionId')
      .execute();
    const counted = answers
      .select((eb) => [
        'questionId as id',
        answerText(eb).$notNull().as('answer'),
        sql<boolean>`${eb.ref('earnedPoints')} = ${fullPoints(eb)}`.as('isCorrect'),
        toOneDecimal(eb.fn.avg<number | null>(percentage(eb.ref('earnedPoints'), fullPoints(eb)))).as('score'),
        eb.fn.countAll<number>().as('count'),
        eb.fn
          .agg<number>('row_number')
          .over((over) =>
            over.partitionBy('questionId').orderBy(eb.fn.countAll(), 'desc').orderBy(eb.fn.min('quizAnswers.id')),
          )
          .as('place'),
      ])
      .where((eb) => eb(eb.ref('question', '->>').key('type'), '<>', 'essay'))
      .where((eb) => eb('choice', 'is not', null).or('text', 'is not', null))
      .groupBy(['questionId', 'answer', 'isCorrect']);
    const given = await this.database.kysely
      .selectFrom(counted.as('counted'))
      .select(['id', 'answer', 'isCorrect', 'score', 'count'])
      .where('place', '<=', ANSWERS_SHOWN)
      .orderBy('place')
      .execute();
    return questions.map(({ id, question, format, passage, skill, type, points }, index) => ({
      ...(totals.find((row) => row.id === id) ?? { id, asked: 0, skipped: 0, averageScore: null }),
      question,
      format,
      passage,
      skill,
      isDrawn: index >= own.length,
      type,
      points,
      answers: given.filter((row) => row.id === id).map(({ id: _id, ...answer }) => answer),
    }));
  }

  private submittedAnswers(quizId: number): Select<'quizAnswers'> {
    const { kysely } = this.database;
    const submitted = kysely
      .selectFrom('quizAttempts')
      .select('id')
      .where('quizId', '=', quizId)
      .where('status', '<>', 'open');
    return kysely.selectFrom('quizAnswers').where('attemptId', 'in', submitted);
  }
}
