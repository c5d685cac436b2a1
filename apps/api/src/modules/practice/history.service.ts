import { pointsFor, type Question } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { sql } from 'kysely';
import { DatabaseService } from '../../platform';
import { BankQuestion, isSameKey, keyOf, PapersService, type Shown } from '../quizzes';
import { isOpenToPractice, markedAnswers, partOf, pointsOf, presentSkill, type MarkedAnswer } from './marked-answers';
import { withMendedKey } from './mended-key';

export interface PastAnswer extends Omit<MarkedAnswer, 'userId' | 'copy' | 'words'> {
  points: number;
  skill: string | null;
  askedSkill: string | null;
  /** Its question is open to practice today. */
  isOpen: boolean;
  /** By today's key. Null when that key has changed and cannot be applied to what was asked. */
  isRight: boolean | null;
  /** What the student may now see of it. */
  shows: Shown;
}

type Judged = Pick<PastAnswer, 'answer' | 'earnedPoints' | 'points' | 'isMarkedByTeacher'> & { copy: Question | null };

function isRightToday(row: Judged, today?: Question): boolean | null {
  const { copy, answer, earnedPoints, points, isMarkedByTeacher } = row;
  if (!today || !copy || isMarkedByTeacher || isSameKey(keyOf(today), keyOf(copy))) return earnedPoints === points;
  const mended = withMendedKey(today, copy);
  return mended && pointsFor(mended, answer) === points;
}

/** Reads all that one student has answered. Their report and their schedule are both worked out from it. */
@Injectable()
export class HistoryService {
  constructor(
    private readonly database: DatabaseService,
    private readonly papers: PapersService,
  ) {}

  /** Oldest first. */
  async of(userId: number, courseIds: number[]): Promise<PastAnswer[]> {
    const { kysely } = this.database;
    const rows = await kysely
      .selectFrom(markedAnswers(kysely, courseIds).as('marked'))
      .leftJoin('bankQuestions', (join) =>
        join.onRef('bankQuestions.id', '=', 'questionId').onRef('bankQuestions.courseId', '=', 'marked.courseId'),
      )
      .select((eb) => [
        'marked.courseId',
        'questionId',
        'answer',
        'earnedPoints',
        'answeredAt',
        'quizId',
        'attemptId',
        'roundId',
        'isMarkedByTeacher',
        'isUnreached',
        pointsOf(eb.ref('copy')).as('points'),
        presentSkill(eb.ref('id'), eb.ref('skill'), eb.ref('copy')).as('skill'),
        partOf(eb.ref('copy'), 'skill').as('askedSkill'),
        sql<boolean>`${isOpenToPractice(eb)} IS TRUE`.as('isOpen'),
        eb.case().when('wasRekeyed', '=', true).then(eb.ref('copy')).end().as('copy'),
      ])
      .where('userId', '=', userId)
      .orderBy('answeredAt')
      .execute();
    if (rows.length === 0) return [];
    const rekeyed = rows.flatMap(({ copy, questionId }) => (copy && questionId ? { id: questionId } : []));
    const today = new Map((await this.database.load(BankQuestion, rekeyed)).map((one) => [one.id, one]));
    const shownByQuiz = await this.papers.shownByQuiz(userId);
    const beingAsked = new Set<number | null>(await this.papers.beingAsked(userId));
    return rows.map((row) => {
      const shows = row.quizId === null ? 'key' : (shownByQuiz.get(row.quizId) ?? 'nothing');
      return {
        ...row,
        isRight: isRightToday(row, today.get(row.questionId ?? 0)),
        shows: beingAsked.has(row.questionId) ? 'nothing' : shows,
      };
    });
  }
}
