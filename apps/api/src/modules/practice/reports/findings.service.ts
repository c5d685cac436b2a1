import { MIN_JUDGED_ANSWERS, MIN_SKILL_ANSWERS, type Finding } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { sql, type AliasableExpression, type ExpressionBuilder } from 'kysely';
import { jsonBuildObject } from 'kysely/helpers/postgres';
import { LRUCache } from 'lru-cache';
import {
  ClockService,
  DatabaseService,
  isAmong,
  MINUTE_MS,
  orZero,
  Page,
  windowOf,
  type Select,
} from '../../../platform';
import { memberIds } from '../../courses';
import { BankQuestion, wordsOf } from '../../quizzes';
import { markedAnswers, pointsOf } from '../marked-answers';
import type { FindingsQuery } from '../practice.requests';
import type { GivenAnswerResponse, QuestionFindingResponse } from './reports.responses';
import { isAsInBank, versionOf } from './same-question';

const TOO_EASY_FROM = 90;
const TOO_HARD_UP_TO = 25;
/** The share of the stronger students who must agree on one wrong answer. */
const RIVAL_SHARE = 0.6;
/** By how many standard deviations that answer must lead the key, so that a few guesses cannot do it. */
const RIVAL_LEAD = 2.5;
/** A right key is chosen more by the stronger students than by the rest, however hard the question. This allows for noise. */
const KEY_EDGE = 0.05;
/** From this share on, the few who chose the key are too few to speak for it. */
const OVERWHELMING_SHARE = 0.8;
const ANSWERS_SHOWN = 10;

/** Judging reads every answer, so a class with this many first answers keeps its findings while the teacher goes through them. */
const KEPT_FROM_ANSWERS = 10_000;
const KEPT_MS = 10 * MINUTE_MS;
const MOST_KEPT_FINDINGS = 20_000;

type Flagged = Pick<QuestionFindingResponse, 'id' | 'finding' | 'answerCount' | 'strongCount' | 'score' | 'answers'> & {
  /** Of the question as it was judged. */
  version: string;
  /** How many the whole course has. */
  firstAnswers: number;
};

interface FirstAnswer {
  userId: number;
  questionId: number | null;
  words: string | null;
  share: number;
  /** The question was asked as the bank has it now. */
  isCurrent: boolean;
}

/** Of one question. Its rival is the wrong answer that most of the stronger students gave. */
type Totals = Record<'answerCount' | 'strongCount' | 'score' | 'keyCount' | 'strongKeyCount' | 'rivalCount', number>;

function findingOf(eb: ExpressionBuilder<{ totals: Totals }, 'totals'>): AliasableExpression<Finding | null> {
  const [all, strong, rival] = [eb.ref('answerCount'), eb.ref('strongCount'), eb.ref('rivalCount')];
  const [key, strongKey] = [eb.ref('keyCount'), eb.ref('strongKeyCount')];
  const isMiskeyed = sql<boolean>`${rival} > 0
    AND ${rival} >= ${sql.lit(RIVAL_SHARE)} * ${strong}
    AND ${rival} - ${strongKey} >= ${sql.lit(RIVAL_LEAD)} * sqrt(${rival} + ${strongKey})
    AND (${rival} >= ${sql.lit(OVERWHELMING_SHARE)} * ${strong}
      OR ${strongKey} / nullif(${strong}, 0) <= (${key} - ${strongKey}) / nullif(${all} - ${strong}, 0) + ${sql.lit(KEY_EDGE)})`;
  return eb
    .case()
    .when(isMiskeyed)
    .then<Finding>('miskeyed')
    .when('score', '<=', TOO_HARD_UP_TO)
    .then<Finding>('too_hard')
    .when('score', '>=', TOO_EASY_FROM)
    .then<Finding>('too_easy')
    .end();
}

/** The teacher compares the answers with the key, so it shows even if few gave it, or nobody. */
function withKey(question: BankQuestion, given: GivenAnswerResponse[]): GivenAnswerResponse[] {
  const shown = given.slice(0, ANSWERS_SHOWN);
  if (shown.some(({ isKey }) => isKey)) return shown;
  const answer = wordsOf(question, question.correctAnswer).join('\n');
  return [...shown, given.find(({ isKey }) => isKey) ?? { answer, isKey: true, count: 0, strongCount: 0 }];
}

/** Finds a course's questions that are too easy, too hard or probably miskeyed. The caller decides who may see them. */
@Injectable()
export class FindingsService {
  private readonly kept = new LRUCache<number, { flagged: Flagged[]; until: number }>({
    maxSize: MOST_KEPT_FINDINGS,
    sizeCalculation: ({ flagged }) => flagged.length + 1,
  });

  constructor(
    private readonly database: DatabaseService,
    private readonly clock: ClockService,
  ) {}

  /** The probably miskeyed come first, then the hardest. */
  async list(courseId: number, query: FindingsQuery): Promise<Page<QuestionFindingResponse>> {
    const flagged = (await this.flaggedIn(courseId)).filter(({ finding }) => finding === (query.finding ?? finding));
    const { size, offset } = windowOf(query);
    const rows = flagged.slice(offset, offset + size);
    const questions = await this.database.load(BankQuestion, rows);
    const presented = rows.flatMap(({ id, finding, answerCount, strongCount, score, answers }) => {
      const saved = questions.find((one) => one.id === id);
      if (!saved) return [];
      const { question, type, format, skill } = saved;
      return {
        id,
        finding,
        answerCount,
        strongCount,
        score,
        question,
        type,
        format,
        skill,
        answers: withKey(saved, answers),
      };
    });
    return new Page(presented, flagged.length);
  }

  /** A kept finding goes as soon as its question is edited or leaves the course. */
  private async flaggedIn(courseId: number): Promise<Flagged[]> {
    const now = this.clock.now().getTime();
    const kept = this.kept.get(courseId);
    if (!kept || kept.until <= now) {
      const flagged = await this.judge(courseId);
      if ((flagged[0]?.firstAnswers ?? 0) >= KEPT_FROM_ANSWERS)
        this.kept.set(courseId, { flagged, until: now + KEPT_MS });
      return flagged;
    }
    const ids = kept.flagged.map(({ id }) => id);
    const today = await this.database.kysely
      .selectFrom('bankQuestions')
      .select((eb) => ['id', versionOf(eb).as('version')])
      .where('courseId', '=', courseId)
      .where((eb) => isAmong(eb.ref('id'), ids))
      .execute();
    const versions = new Map(today.map(({ id, version }) => [id, version]));
    return kept.flagged.filter(({ id, version }) => versions.get(id) === version);
  }

  private judge(courseId: number): Promise<Flagged[]> {
    return this.database.kysely
      .with('firsts', () => this.firstAnswers(courseId))
      .with('students', (db) =>
        db
          .selectFrom('firsts')
          .select(({ fn }) => ['userId', fn.sum<number>('share').as('earned'), fn.countAll<number>().as('answered')])
          .groupBy('userId')
          .having(({ fn }) => fn.countAll(), '>', MIN_SKILL_ANSWERS),
      )
      .with('given', (db) => {
        const median = db
          .selectFrom('students')
          .select((eb) =>
            sql<number>`percentile_cont(0.5) WITHIN GROUP (ORDER BY ${eb('earned', '/', eb.ref('answered'))})`.as(
              'mid',
            ),
          );
        return db
          .selectFrom('firsts')
          .leftJoin('students', 'students.userId', 'firsts.userId')
          .select((eb) => {
            // A student's strength is taken from their other answers, or a wrong key would count against those who know.
            const onOthers = sql<number>`(${eb.ref('earned')} - ${eb.ref('share')}) / (${eb.ref('answered')} - 1)`;
            return [
              'questionId',
              'words as answer',
              eb(eb.fn.min('share'), '=', 1).as('isKey'),
              eb.fn.countAll<number>().as('count'),
              eb.fn.countAll<number>().filterWhere(onOthers, '>=', median).as('strongCount'),
              eb.fn.sum<number>('share').as('earned'),
            ];
          })
          .where('isCurrent', '=', true)
          .where('words', 'is not', null)
          .groupBy(['questionId', 'words']);
      })
      .with('totals', (db) =>
        db
          .selectFrom('given')
          .select(({ fn }) => [
            'questionId',
            fn.sum<number>('count').as('answerCount'),
            fn.sum<number>('strongCount').as('strongCount'),
            sql<number>`round(100 * ${fn.sum('earned')}::numeric / ${fn.sum('count')})`.as('score'),
            orZero(fn.sum<number>('count').filterWhere('isKey', '=', true)).as('keyCount'),
            orZero(fn.sum<number>('strongCount').filterWhere('isKey', '=', true)).as('strongKeyCount'),
            orZero(fn.max<number>('strongCount').filterWhere('isKey', '=', false)).as('rivalCount'),
          ])
          .groupBy('questionId')
          .having(({ fn }) => fn.sum('count'), '>=', MIN_JUDGED_ANSWERS),
      )
      .with('judged', (db) =>
        db
          .selectFrom('totals')
          .select((eb) => ['questionId', 'answerCount', 'strongCount', 'score', findingOf(eb).as('finding')]),
      )
      .selectFrom('judged')
      .innerJoin('given', 'given.questionId', 'judged.questionId')
      .innerJoin('bankQuestions', 'bankQuestions.id', 'judged.questionId')
      .select((eb) => [
        'id',
        versionOf(eb).as('version'),
        eb.ref('finding').$notNull().as('finding'),
        'answerCount',
        'judged.strongCount',
        'score',
        eb.selectFrom('firsts').select(eb.fn.countAll<number>().as('count')).$asScalar().$notNull().as('firstAnswers'),
        eb.fn
          .jsonAgg(
            jsonBuildObject({
              answer: eb.ref('answer').$notNull(),
              isKey: eb.ref('isKey').$castTo<boolean>(),
              count: eb.ref('count'),
              strongCount: eb.ref('given.strongCount'),
            }),
          )
          .orderBy('count', 'desc')
          .orderBy('answer')
          .as('answers'),
      ])
      .where('finding', 'is not', null)
      .groupBy(['id', 'finding', 'answerCount', 'judged.strongCount', 'score'])
      .orderBy((eb) => eb('finding', '<>', 'miskeyed'))
      .orderBy('score')
      .orderBy('id')
      .execute();
  }

  /** Each student's first answer to each question of the bank. After that they may have seen its key. */
  private firstAnswers(courseId: number): Select<never, FirstAnswer> {
    const { kysely } = this.database;
    const course = kysely.selectFrom('courses').where('id', '=', courseId);
    const staff = course.select((eb) => memberIds(eb).as('id'));
    const answers = kysely
      .selectFrom(markedAnswers(kysely, [courseId]).as('marked'))
      .innerJoin('bankQuestions', 'bankQuestions.id', 'questionId')
      .select((eb) => [
        'userId',
        'questionId',
        'answeredAt',
        eb
          .case()
          .when('type', '=', 'numeric')
          .then(sql<string | null>`translate(${eb.ref('words')}, '٠١٢٣٤٥٦٧٨٩٫', '0123456789.')`)
          .else(eb.ref('words'))
          .end()
          .as('words'),
        eb('earnedPoints', '/', pointsOf(eb.ref('copy'))).as('share'),
        sql<boolean>`${isAsInBank(eb, eb.ref('copy'))}`.as('isCurrent'),
      ])
      .where('bankQuestions.courseId', '=', courseId)
      .where('type', '<>', 'essay')
      .where('isUnreached', '=', false)
      .where('userId', 'not in', staff)
      // This makes PostgreSQL compare each copy before it sorts, instead of carrying it through the sort.
      .offset(sql.lit(0));
    return kysely
      .selectFrom(answers.as('answers'))
      .distinctOn(['userId', 'questionId'])
      .select(['userId', 'questionId', 'words', 'share', 'isCurrent'])
      .orderBy('userId')
      .orderBy('questionId')
      .orderBy('answeredAt');
  }
}
