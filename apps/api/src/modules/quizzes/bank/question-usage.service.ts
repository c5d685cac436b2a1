import { isolate, type Draw } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import type { Expression, SqlBool } from 'kysely';
import { DatabaseService, isAmong, type ColumnsOf, type Row, type Select } from '../../../platform';
import type { BankQuestion } from './bank-question.entity';
import { bankErrors } from './bank.errors';
import type { QuestionUsage } from './bank.responses';

type DrawingQuiz = Pick<Row<'quizzes'>, 'id' | 'title' | 'courseId' | 'draws'>;

const takes = ({ skill, difficulty }: Draw, question: BankQuestion): boolean =>
  question.use !== 'practice' && skill === question.skill && [null, question.difficulty].includes(difficulty);

/** Says which quizzes depend on the bank's questions. A deleted quiz depends on none. */
@Injectable()
export class QuestionUsageService {
  constructor(private readonly database: DatabaseService) {}

  async usageOf(questions: BankQuestion[]): Promise<(question: BankQuestion) => QuestionUsage> {
    const links = await this.linksTo(questions.map(({ id }) => id))
      .select(['quizzes.id', 'title', 'bankQuestionId'])
      .orderBy('quizzes.id')
      .execute();
    const drawing = await this.drawingIn(questions.map(({ courseId }) => courseId));
    return (question) => {
      const holders = links.filter(({ bankQuestionId }) => bankQuestionId === question.id);
      const drawers = drawing
        .filter(({ courseId, draws }) => courseId === question.courseId && draws.some((draw) => takes(draw, question)))
        .filter((quiz) => !holders.some(({ id }) => id === quiz.id));
      return {
        heldBy: holders.map(({ id, title }) => ({ id, title })),
        drawnBy: drawers.map(({ id, title }) => ({ id, title })),
      };
    };
  }

  /** Builds the condition that a quiz of one of these courses holds a question or may draw it. */
  async usedIn(courseIds: (number | null)[]): Promise<(eb: ColumnsOf<'bankQuestions'>) => Expression<SqlBool>> {
    const pools = (await this.drawingIn(courseIds)).flatMap(({ courseId, draws }) =>
      draws.map(({ skill, difficulty }) => ({ courseId, skill, ...(difficulty && { difficulty }) })),
    );
    const distinct = [...new Map(pools.map((pool) => [JSON.stringify(pool), pool])).values()];
    const held = this.liveLinks()
      .select('bankQuestionId')
      .where((eb) => isAmong(eb.ref('quizzes.courseId'), courseIds));
    return (eb) => eb.or([eb('bankQuestions.id', 'in', held), ...distinct.map((pool) => eb.and(pool))]);
  }

  /** For questions that are about to leave their course. It refuses if a quiz holds one. */
  async release(ids: number[]): Promise<void> {
    const holder = await this.linksTo(ids)
      .select(({ fn }) => ['title', fn.countAll<number>().as('held')])
      .groupBy('quizzes.id')
      .orderBy('quizzes.id')
      .limit(1)
      .executeTakeFirst();
    if (holder) throw bankErrors.QUESTION_IN_QUIZ({ quiz: isolate(holder.title), held: holder.held });
    await this.database.kysely
      .deleteFrom('quizQuestions')
      .where((eb) => isAmong(eb.ref('bankQuestionId'), ids))
      .execute();
  }

  private linksTo(ids: number[]): Select<'quizQuestions' | 'quizzes'> {
    return this.liveLinks().where((eb) => isAmong(eb.ref('bankQuestionId'), ids));
  }

  private liveLinks(): Select<'quizQuestions' | 'quizzes'> {
    return this.database.kysely
      .selectFrom('quizQuestions')
      .innerJoin('quizzes', 'quizzes.id', 'quizQuestions.quizId')
      .where('quizzes.deletedAt', 'is', null);
  }

  private drawingIn(courseIds: (number | null)[]): Promise<DrawingQuiz[]> {
    return this.database.kysely
      .selectFrom('quizzes')
      .select(['id', 'title', 'courseId', 'draws'])
      .where((eb) => isAmong(eb.ref('courseId'), courseIds))
      .where('deletedAt', 'is', null)
      .where((eb) => eb(eb.fn<number>('jsonb_array_length', ['draws']), '>', 0))
      .orderBy('id')
      .execute();
  }
}
