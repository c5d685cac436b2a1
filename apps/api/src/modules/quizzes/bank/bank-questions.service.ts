import { Problem, questionOf, readQuestion, type Question, type RawQuestion } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import {
  DatabaseService,
  EditsService,
  givenFields,
  invalidInput,
  paginateMatches,
  Transactional,
  type Actor,
  type Page,
} from '../../../platform';
import { CoursesService } from '../../courses';
import { matchingQuestions } from './bank-filter';
import { BankQuestion } from './bank-question.entity';
import { bankErrors } from './bank.errors';
import type { BankListQuery, CreateBankQuestionRequest, UpdateBankQuestionRequest } from './bank.requests';
import { presentBankQuestion, type BankQuestionResponse } from './bank.responses';
import { BankService } from './bank.service';
import { DrawsService } from './draws.service';
import { QuestionUsageService } from './question-usage.service';

function checked(raw: RawQuestion): Question {
  const question = readQuestion(raw);
  if (question instanceof Problem) throw invalidInput({ question });
  return question;
}

/** The saved key would mean something else to another type, and an ordering's key is the order of its options. */
function edited(saved: Question, changes: RawQuestion): Question {
  const { type = saved.type, options } = changes;
  const losesKey = type !== saved.type || (type === 'ordering' && options !== undefined);
  return checked({
    ...questionOf(saved),
    ...(losesKey && { correctAnswer: null, acceptedAnswers: [] }),
    ...givenFields(changes),
  });
}

/** What a teacher does with one question of their bank. */
@Injectable()
export class BankQuestionsService {
  constructor(
    private readonly database: DatabaseService,
    private readonly courses: CoursesService,
    private readonly bank: BankService,
    private readonly draws: DrawsService,
    private readonly usage: QuestionUsageService,
    private readonly edits: EditsService,
  ) {}

  async list(teacher: Actor, query: BankListQuery): Promise<Page<BankQuestionResponse>> {
    const { kysely } = this.database;
    const matches = matchingQuestions(kysely, teacher, query).select('id').orderBy('id', 'desc');
    const found = await paginateMatches(kysely, matches, query);
    const page = await this.database.loadPage(BankQuestion, found, { course: true });
    const usageOf = await this.usage.usageOf(page.items);
    return page.map((row) => presentBankQuestion(row, usageOf(row)));
  }

  async get(teacher: Actor, id: number): Promise<BankQuestionResponse> {
    const row = await this.getOwn(teacher, id);
    return presentBankQuestion(row, (await this.usage.usageOf([row]))(row));
  }

  @Transactional()
  async create(teacher: Actor, { courseId, use, ...raw }: CreateBankQuestionRequest): Promise<BankQuestionResponse> {
    await this.bank.lock(teacher);
    await this.courses.lock(courseId);
    await this.courses.getTaught(teacher, courseId);
    const [id = 0] = await this.bank.add(courseId, teacher, [{ ...checked(raw), use }]);
    return this.get(teacher, id);
  }

  @Transactional()
  async update(teacher: Actor, id: number, request: UpdateBankQuestionRequest): Promise<BankQuestionResponse> {
    // A quiz's form and a bulk edit also change questions, so the revision is compared under the bank's lock.
    await this.bank.lock(teacher);
    return this.edits.save(request, {
      record: `bank-question:${id}`,
      read: () => this.get(teacher, id),
      write: async ({ use, ...changes }) => {
        const saved = await this.getOwn(teacher, id);
        await this.bank.rewrite(saved, teacher, { ...edited(saved, changes), use });
        await this.draws.requireEnoughIn([saved.courseId]);
      },
    });
  }

  @Transactional()
  async remove(teacher: Actor, id: number): Promise<void> {
    await this.bank.lock(teacher);
    const { courseId } = await this.getOwn(teacher, id);
    await this.usage.release([id]);
    await this.bank.remove([id]);
    await this.draws.requireEnoughIn([courseId]);
  }

  private async getOwn(teacher: Actor, id: number): Promise<BankQuestion> {
    const found = await matchingQuestions(this.database.kysely, teacher, { ids: [id] })
      .select('id')
      .execute();
    const [row] = await this.database.load(BankQuestion, found, { course: true });
    if (!row) throw bankErrors.QUESTION_NOT_FOUND();
    return row;
  }
}
