import { randomInt } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { sql } from 'kysely';
import { DatabaseService, isAmong } from '../../../platform';
import { BankQuestion, PapersService } from '../../quizzes';
import { HistoryService } from '../history.service';
import { markedAnswers, openQuestions } from '../marked-answers';
import { DueReviewsService } from './due-reviews.service';

const ROUND_SIZE = 10;
/** A round runs over to finish a passage, but no further than this. */
const LONGEST_ROUND = 15;
const CANDIDATES = 2 * LONGEST_ROUND;
const SEEDS = 2 ** 31;

/** The first of the candidates, with the questions of one passage together. */
function roundFrom(candidates: BankQuestion[]): BankQuestion[] {
  const round: BankQuestion[] = [];
  for (const first of candidates) {
    if (round.length >= ROUND_SIZE) break;
    if (round.includes(first)) continue;
    const shared = candidates.filter(({ passage }) => passage !== null && passage === first.passage);
    round.push(...(shared.length > 0 ? shared.sort((one, other) => one.id - other.id) : [first]));
  }
  return round.slice(0, LONGEST_ROUND);
}

/** Chooses the questions of a new round. */
@Injectable()
export class PickingService {
  constructor(
    private readonly database: DatabaseService,
    private readonly papers: PapersService,
    private readonly history: HistoryService,
    private readonly reviews: DueReviewsService,
  ) {}

  /** Questions that the student has never met come first, at random, and then those met longest ago. */
  async forSkill(userId: number, courseId: number, skill: string): Promise<BankQuestion[]> {
    const { kysely } = this.database;
    const met = kysely
      .selectFrom(markedAnswers(kysely, [courseId]).as('marked'))
      .select(({ fn }) => ['questionId', fn.max('answeredAt').as('metAt')])
      .where('userId', '=', userId)
      .groupBy('questionId');
    const beingAsked = await this.papers.beingAsked(userId);
    const seed = randomInt(SEEDS);
    const found = await openQuestions(kysely, courseId)
      .leftJoin(met.as('met'), 'met.questionId', 'bankQuestions.id')
      .select('id')
      .where('skill', '=', skill)
      .where((eb) => eb.not(isAmong(eb.ref('id'), beingAsked)))
      .orderBy('metAt', (order) => order.asc().nullsFirst())
      .orderBy((eb) => sql`hashtextextended(${eb.fn.coalesce('passageKey', eb.cast<string>('id', 'text'))}, ${seed})`)
      .orderBy('id')
      .limit(CANDIDATES)
      .execute();
    return roundFrom(await this.database.load(BankQuestion, found));
  }

  async forReview(userId: number, courseId: number): Promise<BankQuestion[]> {
    const { due } = await this.reviews.queueOf(await this.history.of(userId, [courseId]));
    const found = due.slice(0, CANDIDATES).map(({ questionId }) => ({ id: questionId }));
    return roundFrom(await this.database.load(BankQuestion, found));
  }
}
