import { randomInt } from 'node:crypto';
import { DIFFICULTIES, difficultyNames, Problem, type Difficulty, type Draw, type PhraseValues } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { sql } from 'kysely';
import { DatabaseService, isAmong, type Select } from '../../../platform';
import { savedQuestion, type Quiz, type SavedQuestion } from '../quizzes.entities';
import { quizErrors } from '../quizzes.errors';
import { BankQuestion } from './bank-question.entity';
import { bankErrors, bankText } from './bank.errors';

type Drawing = Pick<Quiz, 'id' | 'courseId' | 'draws'>;
type Stock = Pick<BankQuestion, 'skill' | 'difficulty'> & { count: number };

function countOf(entries: Stock[], skill: string, difficulty: Difficulty | null): number {
  return entries
    .filter((entry) => entry.skill === skill && (difficulty === null || entry.difficulty === difficulty))
    .reduce((total, { count }) => total + count, 0);
}

/** Draws of one skill compete for its questions, so each difficulty must cover its own, and the skill all of them. */
function shortfallOf(draws: Draw[], stock: Stock[]): PhraseValues | null {
  for (const skill of new Set(draws.map((draw) => draw.skill)))
    for (const difficulty of [...DIFFICULTIES, null]) {
      const [needed, available] = [countOf(draws, skill, difficulty), countOf(stock, skill, difficulty)];
      const pool = difficulty ? new Problem(bankText.pool, { skill, difficulty: difficultyNames[difficulty] }) : skill;
      if (needed > available) return { pool, needed, available };
    }
  return null;
}

const SEEDS = 2 ** 31;

/** Takes a quiz's random questions from its course's bank, and keeps the bank large enough for that. */
@Injectable()
export class DrawsService {
  constructor(private readonly database: DatabaseService) {}

  /** For a quiz that has just been saved. */
  async requireEnough(quiz: Drawing): Promise<void> {
    const shortfall = await this.findShortfall(quiz);
    if (shortfall) throw bankErrors.BANK_TOO_SMALL(shortfall);
  }

  /** For a change that has just been made to these courses' questions. A hidden quiz is checked when it is next saved. */
  async requireEnoughIn(courseIds: (number | null)[]): Promise<void> {
    const quizzes = await this.database.kysely
      .selectFrom('quizzes')
      .select(['id', 'courseId', 'draws', 'title'])
      .where((eb) => isAmong(eb.ref('courseId'), courseIds))
      .where('isPublished', '=', true)
      .where((eb) => eb(eb.fn<number>('jsonb_array_length', ['draws']), '>', 0))
      .orderBy('id')
      .execute();
    for (const quiz of quizzes) {
      const shortfall = await this.findShortfall(quiz);
      if (shortfall) throw bankErrors.QUESTIONS_NEEDED_BY_DRAW({ ...shortfall, quiz: quiz.title });
    }
  }

  /** In the order of the draws. Questions that the student has not met come first, and a passage's come together. */
  async draw(quiz: Drawing, metIds: number[]): Promise<SavedQuestion[]> {
    const seed = randomInt(SEEDS);
    const taken = new Map<Draw, number[]>();
    // A draw of any difficulty goes last, or it could take the questions that another needs.
    for (const draw of quiz.draws.toSorted((a, b) => Number(!a.difficulty) - Number(!b.difficulty))) {
      const { skill, difficulty, count } = draw;
      const found = await this.poolOf(quiz)
        .select('id')
        .where((eb) => eb.and({ skill, ...(difficulty && { difficulty }) }))
        .where((eb) => eb.not(isAmong(eb.ref('id'), [...taken.values()].flat())))
        .orderBy((eb) => isAmong(eb.ref('id'), metIds))
        .orderBy((eb) => sql`hashtextextended(${eb.fn.coalesce('passageKey', eb.cast<string>('id', 'text'))}, ${seed})`)
        .orderBy('id')
        .limit(count)
        .execute();
      taken.set(
        draw,
        found.map(({ id }) => id),
      );
    }
    const dealt = quiz.draws.flatMap((draw) => (taken.get(draw) ?? []).map((id) => ({ id, section: draw.section })));
    const questions = await this.database.load(BankQuestion, dealt);
    // Only an edit at this very moment can leave it short, and the next try sees the quiz as it has become.
    if (questions.length < quiz.draws.reduce((total, { count }) => total + count, 0))
      throw quizErrors.QUIZ_UNAVAILABLE();
    return questions.map((question, index) => savedQuestion(question, question.id, dealt[index]?.section));
  }

  private async findShortfall(quiz: Drawing): Promise<PhraseValues | null> {
    if (quiz.draws.length === 0) return null;
    const stock = await this.poolOf(quiz)
      .select(({ fn }) => ['skill', 'difficulty', fn.countAll<number>().as('count')])
      .groupBy(['skill', 'difficulty'])
      .execute();
    return shortfallOf(quiz.draws, stock);
  }

  /** The quiz's own questions are left out, so that none is asked twice. */
  private poolOf({ id, courseId }: Drawing): Select<'bankQuestions'> {
    const { kysely } = this.database;
    return kysely
      .selectFrom('bankQuestions')
      .where('courseId', '=', courseId)
      .where('use', '<>', 'practice')
      .where('id', 'not in', kysely.selectFrom('quizQuestions').select('bankQuestionId').where('quizId', '=', id));
  }
}
