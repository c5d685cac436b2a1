import { createHash } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { Expression, SqlBool } from 'kysely';
import {
  ClockService,
  countRows,
  DatabaseService,
  givenFields,
  isAmong,
  Transactional,
  type Actor,
  type ColumnsOf,
  type Select,
} from '../../../platform';
import { CoursesService } from '../../courses';
import { matchingQuestions } from './bank-filter';
import { bankErrors } from './bank.errors';
import type { BankFilter, BulkEditRequest, BulkTransferRequest, SelectionRequest } from './bank.requests';
import type { BulkResultResponse, SelectionResponse } from './bank.responses';
import { BankService } from './bank.service';
import { DrawsService } from './draws.service';
import { QuestionUsageService } from './question-usage.service';

/** Questions of one course, in the order of their ids. */
interface Group {
  courseId: number | null;
  ids: number[];
}

const idsIn = (groups: Group[]): number[] => groups.flatMap(({ ids }) => ids);
const coursesOf = (groups: Group[]): (number | null)[] => groups.map(({ courseId }) => courseId);
const fingerprintOf = (groups: Group[]): string =>
  createHash('sha256').update(JSON.stringify(groups)).digest('base64url');

const hasId =
  (ids: number[]) =>
  (eb: ColumnsOf<'bankQuestions'>): Expression<SqlBool> =>
    isAmong(eb.ref('id'), ids);

/** Two questions that agree in these ask the same thing and mark it alike. */
const IDENTITY = [
  'type',
  'question',
  'passageKey',
  'options',
  'prompts',
  'correctAnswer',
  'acceptedAnswers',
  'tolerance',
] as const;
const COPIED = [
  ...IDENTITY,
  ...(['format', 'passage', 'explanation', 'points', 'skill', 'difficulty', 'use', 'searchText'] as const),
];

/** Changes many of a bank's questions, in a few statements however many they are. */
@Injectable()
export class BulkEditsService {
  constructor(
    private readonly database: DatabaseService,
    private readonly courses: CoursesService,
    private readonly bank: BankService,
    private readonly draws: DrawsService,
    private readonly usage: QuestionUsageService,
    private readonly clock: ClockService,
  ) {}

  async describe(teacher: Actor, filter: BankFilter): Promise<SelectionResponse> {
    const groups = await this.find(teacher, filter);
    const reserved = this.questions(idsIn(groups)).where('use', '=', 'exam');
    return {
      count: idsIn(groups).length,
      fingerprint: fingerprintOf(groups),
      reserved: await countRows(reserved),
      reservedInQuizzes: await countRows(reserved.where(await this.usage.usedIn(coursesOf(groups)))),
    };
  }

  @Transactional()
  async edit(teacher: Actor, request: BulkEditRequest): Promise<BulkResultResponse> {
    const { skill, difficulty, use, points } = request;
    const changes = givenFields({ skill, difficulty, use, points });
    if (Object.keys(changes).length === 0) throw bankErrors.NOTHING_TO_CHANGE();
    const groups = await this.select(teacher, request);
    for (const { courseId, ids } of groups) {
      const spelled = skill ? { skill: (await this.bank.skillNamer(courseId))(skill) } : {};
      await this.database.kysely
        .updateTable('bankQuestions')
        .set({ ...changes, ...spelled })
        .where(hasId(ids))
        .execute();
    }
    await this.draws.requireEnoughIn(coursesOf(groups));
    return { done: idsIn(groups).length, skipped: 0 };
  }

  @Transactional()
  async move(teacher: Actor, request: BulkTransferRequest): Promise<BulkResultResponse> {
    const { courseId } = request;
    const groups = await this.selectFor(teacher, request);
    const ids = idsIn(groups.filter((group) => group.courseId !== courseId));
    await this.usage.release(ids);
    await this.respell(ids, await this.bank.skillNamer(courseId));
    await this.database.kysely
      .updateTable('bankQuestions')
      .set({ courseId, keeperId: null })
      .where(hasId(ids))
      .execute();
    await this.draws.requireEnoughIn(coursesOf(groups));
    return { done: ids.length, skipped: idsIn(groups).length - ids.length };
  }

  /** A question that the course has already is skipped, so copying twice adds nothing. */
  @Transactional()
  async copy(teacher: Actor, request: BulkTransferRequest): Promise<BulkResultResponse> {
    const { courseId } = request;
    const ids = idsIn(await this.selectFor(teacher, request));
    const nameOf = await this.bank.skillNamer(courseId);
    const copies = await this.database.kysely
      .insertInto('bankQuestions')
      .columns([...COPIED, 'courseId', 'createdAt'])
      .expression(
        this.questions(await this.missingFrom(courseId, ids))
          .select(COPIED)
          .select((eb) => [eb.val(courseId).as('courseId'), eb.val(this.clock.now()).as('createdAt')])
          .orderBy('id'),
      )
      .returning('id')
      .execute();
    const copyIds = copies.map(({ id }) => id);
    await this.respell(copyIds, nameOf);
    await this.bank.attachCopiedPictures(copyIds);
    return { done: copyIds.length, skipped: ids.length - copyIds.length };
  }

  @Transactional()
  async remove(teacher: Actor, request: SelectionRequest): Promise<BulkResultResponse> {
    const groups = await this.select(teacher, request);
    const ids = idsIn(groups);
    await this.usage.release(ids);
    await this.bank.remove(ids);
    await this.draws.requireEnoughIn(coursesOf(groups));
    return { done: ids.length, skipped: 0 };
  }

  private find(teacher: Actor, filter: BankFilter): Promise<Group[]> {
    return matchingQuestions(this.database.kysely, teacher, filter)
      .select(({ fn }) => ['courseId', fn.agg<number[]>('array_agg', ['id']).orderBy('id').as('ids')])
      .groupBy('courseId')
      .orderBy('courseId')
      .execute();
  }

  /** A filter may match other questions by now than those that the teacher saw counted, so it needs their fingerprint. */
  private async select(teacher: Actor, { filter = {}, fingerprint }: SelectionRequest): Promise<Group[]> {
    if (!filter.ids && !fingerprint) throw bankErrors.NOTHING_SELECTED();
    await this.bank.lock(teacher);
    const groups = await this.find(teacher, filter);
    if (fingerprint && fingerprint !== fingerprintOf(groups)) throw bankErrors.SELECTION_CHANGED();
    if (groups.length === 0) throw bankErrors.QUESTION_NOT_FOUND();
    return groups;
  }

  private async selectFor(teacher: Actor, request: BulkTransferRequest): Promise<Group[]> {
    const groups = await this.select(teacher, request);
    await this.courses.lock(request.courseId);
    await this.courses.getTaught(teacher, request.courseId);
    return groups;
  }

  /** One of each set of equal questions among `ids`, unless the course has its like. */
  private async missingFrom(courseId: number, ids: number[]): Promise<number[]> {
    const firsts = await this.database.kysely
      .selectFrom('bankQuestions')
      .select(({ fn }) => fn.min('id').as('id'))
      .where((eb) => eb.or([hasId(ids)(eb), eb('courseId', '=', courseId)]))
      .groupBy(IDENTITY)
      .having((eb) => eb.fn.countAll().filterWhere('courseId', '=', courseId), '=', 0)
      .execute();
    return firsts.map(({ id }) => id);
  }

  /** Gives the questions' skills the spelling that they have in the course that they join. */
  private async respell(ids: number[], nameOf: (skill: string) => string): Promise<void> {
    for (const { skill } of await this.questions(ids).select('skill').distinct().execute())
      if (skill !== null && nameOf(skill) !== skill)
        await this.database.kysely
          .updateTable('bankQuestions')
          .set({ skill: nameOf(skill) })
          .where(hasId(ids))
          .where('skill', '=', skill)
          .execute();
  }

  private questions(ids: number[]): Select<'bankQuestions'> {
    return this.database.kysely.selectFrom('bankQuestions').where(hasId(ids));
  }
}
