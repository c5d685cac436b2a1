import { asMarkdown, Problem, questionInMarkdown, readQuestion } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { DatabaseService, invalidInput, Page, paginate, Transactional, type Actor } from '../../../platform';
import { matchingQuestions } from './bank-filter';
import { BankQuestion } from './bank-question.entity';
import { bankErrors } from './bank.errors';
import type { PassageListQuery, RewritePassageRequest } from './bank.requests';
import type { BulkResultResponse, PassageResponse } from './bank.responses';
import { BankService } from './bank.service';

/** A passage is a text that several questions of a course have in common. */
@Injectable()
export class PassagesService {
  constructor(
    private readonly database: DatabaseService,
    private readonly bank: BankService,
  ) {}

  /** The one that was last given a question comes first. A search finds a passage by its questions' words too. */
  async list(teacher: Actor, { courseId, q, ...paging }: PassageListQuery): Promise<Page<PassageResponse>> {
    const { kysely } = this.database;
    const matches = matchingQuestions(kysely, teacher, { courseId, q }).where('passageKey', 'is not', null);
    const passages = matchingQuestions(kysely, teacher, { courseId })
      .select(({ fn }) => [fn.max('id').as('id'), fn.countAll<number>().as('questionCount')])
      .where('passageKey', 'in', matches.select('passageKey'))
      .groupBy('passageKey');
    const found = await paginate(kysely.selectFrom(passages.as('passages')).selectAll().orderBy('id', 'desc'), paging);
    const counts = new Map(found.items.map(({ id, questionCount }) => [id, questionCount]));
    const items = (await this.database.load(BankQuestion, found.items)).flatMap(
      ({ id, passage, passageKey, format }) =>
        passage && passageKey
          ? { passageKey, passage: asMarkdown(passage, format), questionCount: counts.get(id) ?? 0 }
          : [],
    );
    return new Page(items, found.total);
  }

  /** The key is a digest of the old text, so an edit from an old page finds no passage and overwrites nothing. */
  @Transactional()
  async rewrite(teacher: Actor, { courseId, passageKey, passage }: RewritePassageRequest): Promise<BulkResultResponse> {
    await this.bank.lock(teacher);
    const found = await matchingQuestions(this.database.kysely, teacher, { courseId, passageKey })
      .select('id')
      .execute();
    if (found.length === 0) throw bankErrors.PASSAGE_NOT_FOUND();
    for (const saved of await this.database.load(BankQuestion, found)) {
      const question = readQuestion({ ...questionInMarkdown(saved), passage });
      if (question instanceof Problem) throw invalidInput({ passage: question });
      await this.bank.rewrite(saved, teacher, question);
    }
    return { done: found.length, skipped: 0 };
  }
}
