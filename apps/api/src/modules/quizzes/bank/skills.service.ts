import { foldText, isolate, type Difficulty, type QuestionUse } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { DatabaseService, EventsService, Transactional, type Actor } from '../../../platform';
import { CoursesService } from '../../courses';
import { Quiz } from '../quizzes.entities';
import { matchingQuestions } from './bank-filter';
import { BankQuestion } from './bank-question.entity';
import { bankErrors } from './bank.errors';
import { SkillRenamed } from './bank.events';
import type { BankSkillsQuery, RenameSkillRequest } from './bank.requests';
import type { BankSkillResponse, DifficultyCountsResponse } from './bank.responses';
import { BankService } from './bank.service';

interface Stock {
  difficulty: Difficulty | null;
  use: QuestionUse;
  count: number;
}

const sumOf = (stock: Stock[]): number => stock.reduce((total, { count }) => total + count, 0);

function countsFor(purpose: QuestionUse, stock: Stock[]): DifficultyCountsResponse {
  const usable = stock.filter(({ use }) => use === purpose || use === 'both');
  const countOf = (level: Difficulty): number => sumOf(usable.filter(({ difficulty }) => difficulty === level));
  return { easy: countOf('easy'), medium: countOf('medium'), hard: countOf('hard'), total: sumOf(usable) };
}

/** A skill is only a name that questions and draws share. */
@Injectable()
export class SkillsService {
  constructor(
    private readonly database: DatabaseService,
    private readonly courses: CoursesService,
    private readonly bank: BankService,
    private readonly events: EventsService,
  ) {}

  async list(teacher: Actor, filter: BankSkillsQuery & { skill?: string }): Promise<BankSkillResponse[]> {
    const rows = await matchingQuestions(this.database.kysely, teacher, filter)
      .select(({ fn }) => ['skill', 'difficulty', 'use', fn.countAll<number>().as('count')])
      .groupBy(['skill', 'difficulty', 'use'])
      .execute();
    const bySkill = new Map<string, Stock[]>();
    for (const { skill, ...stock } of rows) if (skill) bySkill.set(skill, [...(bySkill.get(skill) ?? []), stock]);
    const { compare } = new Intl.Collator('ar', { numeric: true });
    return Array.from(bySkill, ([skill, stock]) => ({
      skill,
      total: sumOf(stock),
      exam: countsFor('exam', stock),
      practice: countsFor('practice', stock),
    })).sort((a, b) => compare(a.skill, b.skill));
  }

  /** Draws follow their questions, so no draw is left short. */
  @Transactional()
  async rename(teacher: Actor, { courseId, from, to: typed }: RenameSkillRequest): Promise<BankSkillResponse> {
    await this.bank.lock(teacher);
    await this.courses.getTaught(teacher, courseId);
    // This waits for attempts that are starting, which would look in the renamed bank for the old name.
    const quizzes = await this.bank.lockQuizzesOf(courseId);
    const isRespelling = foldText(typed) === foldText(from);
    const to = isRespelling ? typed : (await this.bank.skillNamer(courseId))(typed);
    const { affected } = await this.database.tx.update(BankQuestion, { courseId, skill: from }, { skill: to });
    const [renamed] = await this.list(teacher, { courseId, skill: to });
    if (!affected || !renamed) throw bankErrors.SKILL_NOT_FOUND({ skill: isolate(from) });
    if (to === from) return renamed;
    for (const quiz of quizzes) {
      if (!quiz.draws.some(({ skill }) => skill === from)) continue;
      const draws = quiz.draws.map((draw) => (draw.skill === from ? { ...draw, skill: to } : draw));
      await this.database.tx.update(Quiz, { id: quiz.id }, { draws });
    }
    await this.events.publish(new SkillRenamed(courseId, from, to));
    return renamed;
  }
}
