import { Body, Controller, Get, Post, Put, Query } from '@nestjs/common';
import {
  Access,
  ArrivedAt,
  Caller,
  IdParam,
  Returns,
  ReturnsNothing,
  ReturnsOneOf,
  ReturnsPage,
  type Actor,
  type Page,
} from '../../platform';
import { AccessService, manages, PathService } from '../access';
import { AttemptResponse, presentAttempt } from './attempts/attempts.responses';
import { AttemptsService } from './attempts/attempts.service';
import { GradingService } from './marking/grading.service';
import { CourseQuizzesQuery, FinishSectionRequest, FlagQuestionRequest, SaveAnswerRequest } from './quizzes.requests';
import { ManagedQuizResponse, presentQuiz, QuizResponse } from './quizzes.responses';
import { QuizzesService } from './quizzes.service';

@Controller()
export class QuizzesController {
  constructor(
    private readonly access: AccessService,
    private readonly path: PathService,
    private readonly quizzes: QuizzesService,
    private readonly attempts: AttemptsService,
    private readonly grading: GradingService,
  ) {}

  /** An unpublished quiz is listed, but cannot be started. */
  @Get('courses/:id/quizzes')
  @Access('signed-in')
  @ReturnsPage(QuizResponse)
  async listCourseQuizzes(
    @Caller() caller: Actor,
    @IdParam() id: number,
    @Query() query: CourseQuizzesQuery,
  ): Promise<Page<QuizResponse>> {
    await this.access.requireWholeCourse(caller, id);
    await this.grading.closeOverdue({ userId: caller.id });
    const quizzes = await this.quizzes.listOfCourse(id, caller.id, query);
    const standings = await this.quizzes.standings(caller.id, quizzes.items);
    return quizzes.map((quiz) => presentQuiz(quiz, standings.get(quiz.id)));
  }

  /** Whole for its teacher and admins; without questions' text or answers for a student. */
  @Get('quizzes/:id')
  @Access('signed-in')
  @ReturnsOneOf(QuizResponse, ManagedQuizResponse)
  async getQuiz(@Caller() caller: Actor, @IdParam() id: number): Promise<QuizResponse | ManagedQuizResponse> {
    const quiz = await this.quizzes.get(id);
    await this.access.requireWholeCourse(caller, quiz.courseId);
    if (manages(caller, quiz.course)) return this.quizzes.asManaged(quiz);
    await this.grading.closeOverdue({ userId: caller.id });
    const candidate = (await this.quizzes.standings(caller.id, [quiz])).get(id);
    // A lock that came later does not hide what the student has already sat.
    if (!candidate?.standing.attemptsUsed) await this.path.requireOpen(caller, quiz.course, 'quiz', id);
    return presentQuiz(quiz, candidate);
  }

  /** Gives the open attempt if there is one. */
  @Post('quizzes/:id/attempts')
  @Access('signed-in')
  @Returns(AttemptResponse)
  async startAttempt(@Caller() student: Actor, @IdParam() id: number): Promise<AttemptResponse> {
    return presentAttempt(await this.attempts.start(student, id));
  }

  @Get('quiz-attempts/:id')
  @Access('signed-in')
  @Returns(AttemptResponse)
  async getAttempt(@Caller() student: Actor, @IdParam() id: number): Promise<AttemptResponse> {
    return presentAttempt(await this.attempts.read(student, id));
  }

  @Put('quiz-attempts/:id/answers')
  @Access('signed-in')
  @ReturnsNothing()
  saveAnswer(
    @Caller() student: Actor,
    @IdParam() id: number,
    @Body() body: SaveAnswerRequest,
    @ArrivedAt() arrivedAt: Date,
  ): Promise<void> {
    return this.attempts.saveAnswer(student, id, body, arrivedAt);
  }

  @Put('quiz-attempts/:id/flags')
  @Access('signed-in')
  @ReturnsNothing()
  flagQuestion(@Caller() student: Actor, @IdParam() id: number, @Body() body: FlagQuestionRequest): Promise<void> {
    return this.attempts.flag(student, id, body);
  }

  /** Ends a section before its time, and starts the next. */
  @Post('quiz-attempts/:id/finish-section')
  @Access('signed-in')
  @Returns(AttemptResponse)
  async finishSection(
    @Caller() student: Actor,
    @IdParam() id: number,
    @Body() { section }: FinishSectionRequest,
  ): Promise<AttemptResponse> {
    return presentAttempt(await this.attempts.finishSection(student, id, section));
  }

  @Post('quiz-attempts/:id/submit')
  @Access('signed-in')
  @Returns(AttemptResponse)
  async submitAttempt(
    @Caller() student: Actor,
    @IdParam() id: number,
    @ArrivedAt() arrivedAt: Date,
  ): Promise<AttemptResponse> {
    return presentAttempt(await this.attempts.submit(student, id, arrivedAt));
  }
}
