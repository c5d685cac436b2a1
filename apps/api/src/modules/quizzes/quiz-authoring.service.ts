import { DEFAULT_PASSING_SCORE, DEFAULT_TIME_LIMIT, searchDocument, type QuestionDraft } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { ClockService, DatabaseService, givenFields, Transactional, type Actor } from '../../platform';
import { CoursesService } from '../courses';
import { Quiz, QuizAttempt } from './quizzes.entities';
import { quizErrors } from './quizzes.errors';
import type { QuizChanges } from './quizzes.requests';
import { QuizzesService } from './quizzes.service';

const NEW_QUIZ = {
  title: '',
  searchText: '',
  timeLimit: DEFAULT_TIME_LIMIT,
  passingScore: DEFAULT_PASSING_SCORE,
  shuffleQuestions: false,
  shuffleOptions: false,
  isPublished: true,
  lastQuestionId: 0,
};

/** A draft keeps the id of the saved question that it names, or else of one with the same words. */
function numberQuestions(quiz: Quiz, drafts: QuestionDraft[]): Pick<Quiz, 'questions' | 'lastQuestionId'> {
  const unclaimed = new Set(quiz.questions);
  let { lastQuestionId } = quiz;
  const questions = drafts.map((draft) => {
    const saved = [...unclaimed].find(
      ({ id, type, question }) => type === draft.type && (draft.id ? id === draft.id : question === draft.question),
    );
    if (saved) unclaimed.delete(saved);
    return { ...draft, id: saved?.id ?? ++lastQuestionId };
  });
  return { questions, lastQuestionId };
}

@Injectable()
export class QuizAuthoringService {
  constructor(
    private readonly database: DatabaseService,
    private readonly courses: CoursesService,
    private readonly quizzes: QuizzesService,
    private readonly clock: ClockService,
  ) {}

  @Transactional()
  async create(teacher: Actor, courseId: number, changes: QuizChanges): Promise<Quiz> {
    await this.holdCourse(teacher, courseId);
    const { id } = await this.database.tx.save(
      this.database.tx.create(Quiz, { ...NEW_QUIZ, courseId, questions: [], createdAt: this.clock.now() }),
    );
    return this.update(teacher, id, changes);
  }

  @Transactional()
  async update(teacher: Actor, id: number, { questions, ...changes }: QuizChanges): Promise<Quiz> {
    const quiz = await this.lockTaught(teacher, id);
    const columns = givenFields(changes);
    const { courseId, title, description } = { ...quiz, ...columns };
    if (courseId !== quiz.courseId) {
      await this.holdCourse(teacher, courseId);
      if (await this.database.tx.existsBy(QuizAttempt, { quizId: id })) throw quizErrors.QUIZ_CANNOT_MOVE();
    }
    await this.database.tx.update(
      Quiz,
      { id },
      {
        ...columns,
        ...(questions && numberQuestions(quiz, questions)),
        searchText: searchDocument(title, description),
      },
    );
    return this.quizzes.get(id);
  }

  /** A quiz that has attempts is only marked as deleted, so that the students keep them. */
  @Transactional()
  async remove(teacher: Actor, id: number): Promise<void> {
    await this.lockTaught(teacher, id);
    if (await this.database.tx.existsBy(QuizAttempt, { quizId: id }))
      await this.database.tx.update(Quiz, { id }, { deletedAt: this.clock.now(), isPublished: false });
    else await this.database.tx.delete(Quiz, { id });
  }

  private async holdCourse(teacher: Actor, courseId: number): Promise<void> {
    await this.courses.lock(courseId);
    await this.courses.getTaught(teacher, courseId);
  }

  private async lockTaught(teacher: Actor, id: number): Promise<Quiz> {
    await this.database.kysely.selectFrom('quizzes').select('id').where('id', '=', id).forUpdate().execute();
    return this.quizzes.getTaught(teacher, id);
  }
}
