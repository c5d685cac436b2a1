import { DEFAULT_PASSING_SCORE, DEFAULT_TIME_LIMIT, searchDocument } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { ClockService, DatabaseService, EditsService, givenFields, Transactional, type Actor } from '../../platform';
import { CoursesService, ItemsService } from '../courses';
import { BankService } from './bank/bank.service';
import { DrawsService } from './bank/draws.service';
import { minutesOf, requireSittable } from './quiz-shape';
import { QuizQuestionsService, withSaved } from './quiz-questions.service';
import { Quiz, QuizAttempt, type FullQuiz } from './quizzes.entities';
import { quizErrors } from './quizzes.errors';
import { quizChangesFrom, type QuizChanges, type UpdateQuizRequest } from './quizzes.requests';
import type { ManagedQuizResponse } from './quizzes.responses';
import { QuizzesService } from './quizzes.service';

const NEW_QUIZ = {
  title: '',
  searchText: '',
  timeLimit: DEFAULT_TIME_LIMIT,
  passingScore: DEFAULT_PASSING_SCORE,
  shuffleQuestions: false,
  shuffleOptions: false,
  isPublished: true,
};

@Injectable()
export class QuizAuthoringService {
  constructor(
    private readonly database: DatabaseService,
    private readonly courses: CoursesService,
    private readonly items: ItemsService,
    private readonly quizzes: QuizzesService,
    private readonly questions: QuizQuestionsService,
    private readonly bank: BankService,
    private readonly draws: DrawsService,
    private readonly edits: EditsService,
    private readonly clock: ClockService,
  ) {}

  @Transactional()
  async create(teacher: Actor, courseId: number, changes: QuizChanges): Promise<FullQuiz> {
    await this.bank.lock(teacher);
    await this.holdCourse(teacher, courseId);
    const { id } = await this.database.tx.save(
      this.database.tx.create(Quiz, { ...NEW_QUIZ, courseId, createdAt: this.clock.now() }),
    );
    return this.update(teacher, id, changes);
  }

  /** The bank's pages also change a quiz's questions, so the revision is compared under the bank's lock. */
  @Transactional()
  async edit(teacher: Actor, id: number, request: UpdateQuizRequest): Promise<ManagedQuizResponse> {
    await this.bank.lock(teacher);
    return this.edits.save(request, {
      record: `quiz:${id}`,
      read: async () => this.quizzes.asManaged(await this.quizzes.getTaught(teacher, id)),
      write: (changes) => this.update(teacher, id, quizChangesFrom(changes)),
    });
  }

  @Transactional()
  async update(teacher: Actor, id: number, { questions, rules = {}, ...changes }: QuizChanges): Promise<FullQuiz> {
    const before = await this.lockTaught(teacher, id);
    const columns = givenFields(changes);
    const quiz = { ...before, ...columns };
    const { courseId, sections } = quiz;
    const isMoving = courseId !== before.courseId;
    if (isMoving) {
      await this.holdCourse(teacher, courseId);
      if (await this.database.tx.existsBy(QuizAttempt, { quizId: id })) throw quizErrors.QUIZ_CANNOT_MOVE();
    }
    // A quiz with no sections has every question in the one that stands for them.
    const placed = <Part extends { section: number }>(parts: Part[]): Part[] =>
      sections.length > 0 ? parts : parts.map((part) => ({ ...part, section: 0 }));
    const edits = placed(withSaved(questions ?? before.questions, before.questions));
    requireSittable({ ...quiz, draws: placed(quiz.draws) }, edits);
    await this.questions.replace(quiz, teacher, edits);

    const nameOf = await this.bank.skillNamer(courseId);
    const draws = placed(quiz.draws).map((draw) => ({ ...draw, skill: nameOf(draw.skill) }));
    await this.database.tx.update(
      Quiz,
      { id },
      {
        ...columns,
        draws,
        ...(sections.length > 0 && { timeLimit: minutesOf(sections) }),
        searchText: searchDocument(quiz.title, quiz.description),
      },
    );
    await this.draws.requireEnough({ id, courseId, draws });
    await this.draws.requireEnoughIn([courseId]);
    const facts = { courseId, title: quiz.title, titleAr: quiz.title, isPublished: quiz.isPublished };
    await this.items.put('quiz', id, facts, await this.items.rulesFrom(rules));
    return this.quizzes.get(id);
  }

  /** A quiz that has attempts is only marked as deleted, so that the students keep them. */
  @Transactional()
  async remove(teacher: Actor, id: number): Promise<void> {
    await this.lockTaught(teacher, id);
    await this.items.remove('quiz', id);
    if (await this.database.tx.existsBy(QuizAttempt, { quizId: id }))
      await this.database.tx.update(Quiz, { id }, { deletedAt: this.clock.now(), isPublished: false });
    else await this.database.tx.delete(Quiz, { id });
  }

  private async holdCourse(teacher: Actor, courseId: number): Promise<void> {
    await this.courses.lock(courseId);
    await this.courses.getTaught(teacher, courseId);
  }

  private async lockTaught(teacher: Actor, id: number): Promise<FullQuiz> {
    await this.bank.lock(teacher);
    const quiz = this.database.kysely.selectFrom('quizzes').select('courseId').where('id', '=', id);
    for (const { courseId } of await quiz.execute()) await this.courses.lock(courseId);
    await quiz.forUpdate().execute();
    return this.quizzes.getTaught(teacher, id);
  }
}
