import { Body, Controller, Get, Post, Put, Query } from '@nestjs/common';
import {
  Access,
  Caller,
  EditsService,
  IdParam,
  Returns,
  ReturnsNothing,
  ReturnsPage,
  type Actor,
  type Page,
} from '../../../platform';
import { QuizStatisticsResponse } from './quiz-statistics.responses';
import { AttemptListQuery, EssayListQuery, MarkEssayRequest, RegradeRequest } from '../quizzes.requests';
import {
  AttemptResponse,
  AttemptSummaryResponse,
  EssayResponse,
  presentAttempt,
  presentAttemptSummary,
  presentEssay,
} from '../attempts/attempts.responses';
import { KeyChangeResponse } from './regrading.responses';
import { MarkingService } from './marking.service';
import { QuizStatisticsService } from './quiz-statistics.service';
import { RegradingService } from './regrading.service';

@Controller('teacher')
export class TeacherMarkingController {
  constructor(
    private readonly marking: MarkingService,
    private readonly regrading: RegradingService,
    private readonly statistics: QuizStatisticsService,
    private readonly edits: EditsService,
  ) {}

  @Get('quizzes/:id/attempts')
  @Access('staff')
  @ReturnsPage(AttemptSummaryResponse)
  async listQuizAttempts(
    @Caller() teacher: Actor,
    @IdParam() id: number,
    @Query() query: AttemptListQuery,
  ): Promise<Page<AttemptSummaryResponse>> {
    return (await this.marking.listAttempts(teacher, id, query)).map(presentAttemptSummary);
  }

  @Get('quizzes/:id/statistics')
  @Access('staff')
  @Returns(QuizStatisticsResponse)
  getQuizStatistics(@Caller() teacher: Actor, @IdParam() id: number): Promise<QuizStatisticsResponse> {
    return this.statistics.of(teacher, id);
  }

  /** The questions that some attempts hold with another key than today's. */
  @Get('quizzes/:id/key-changes')
  @Access('staff')
  @Returns([KeyChangeResponse])
  listKeyChanges(@Caller() teacher: Actor, @IdParam() id: number): Promise<KeyChangeResponse[]> {
    return this.regrading.listChanges(teacher, id);
  }

  /** Grades past attempts again by a question's present key, in the background. */
  @Post('quizzes/:id/regrade')
  @Access('staff')
  @ReturnsNothing()
  regradeQuestion(@Caller() teacher: Actor, @IdParam() id: number, @Body() body: RegradeRequest): Promise<void> {
    return this.regrading.start(teacher, id, body.questionId);
  }

  @Get('quiz-attempts/:id')
  @Access('staff')
  @Returns(AttemptResponse)
  async getStudentAttempt(@Caller() teacher: Actor, @IdParam() id: number): Promise<AttemptResponse> {
    return presentAttempt(await this.marking.readAttempt(teacher, id));
  }

  /** Those that wait for a mark, oldest first. */
  @Get('essays')
  @Access('staff')
  @ReturnsPage(EssayResponse)
  async listUnmarkedEssays(@Caller() teacher: Actor, @Query() query: EssayListQuery): Promise<Page<EssayResponse>> {
    return (await this.marking.listUnmarked(teacher, query)).map(presentEssay);
  }

  /** Marks an essay, or any other answer of a submitted attempt by its `answerId`. */
  @Put('essays/:id')
  @Access('staff')
  @Returns(EssayResponse)
  markEssay(@Caller() teacher: Actor, @IdParam() id: number, @Body() body: MarkEssayRequest): Promise<EssayResponse> {
    return this.edits.save(body, {
      record: `mark:${id}`,
      read: async () => presentEssay(await this.marking.getAnswer(teacher, id)),
      write: (changes) => this.marking.mark(teacher, id, changes),
    });
  }
}
