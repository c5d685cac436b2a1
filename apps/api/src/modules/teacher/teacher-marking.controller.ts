import { Body, Controller, Get, Put, Query } from '@nestjs/common';
import { Access, Caller, IdParam, Returns, ReturnsPage, type Actor, type Page } from '../../platform';
import {
  AttemptListQuery,
  AttemptResponse,
  AttemptSummaryResponse,
  EssayListQuery,
  EssayResponse,
  MarkEssayRequest,
  Marking,
  presentAttempt,
  presentAttemptSummary,
  presentEssay,
  QuizStatistics,
  QuizStatisticsResponse,
} from '../quizzes';

@Controller('teacher')
export class TeacherMarkingController {
  constructor(
    private readonly marking: Marking,
    private readonly statistics: QuizStatistics,
  ) {}

  @Get('quizzes/:id/attempts')
  @Access('teacher')
  @ReturnsPage(AttemptSummaryResponse)
  async listQuizAttempts(
    @Caller() teacher: Actor,
    @IdParam() id: number,
    @Query() query: AttemptListQuery,
  ): Promise<Page<AttemptSummaryResponse>> {
    return (await this.marking.listAttempts(teacher, id, query)).map(presentAttemptSummary);
  }

  @Get('quizzes/:id/statistics')
  @Access('teacher')
  @Returns(QuizStatisticsResponse)
  getQuizStatistics(@Caller() teacher: Actor, @IdParam() id: number): Promise<QuizStatisticsResponse> {
    return this.statistics.of(teacher, id);
  }

  @Get('quiz-attempts/:id')
  @Access('teacher')
  @Returns(AttemptResponse)
  async getStudentAttempt(@Caller() teacher: Actor, @IdParam() id: number): Promise<AttemptResponse> {
    return presentAttempt(await this.marking.readAttempt(teacher, id));
  }

  /** Those that wait for a mark, oldest first. */
  @Get('essays')
  @Access('teacher')
  @ReturnsPage(EssayResponse)
  async listUnmarkedEssays(@Caller() teacher: Actor, @Query() query: EssayListQuery): Promise<Page<EssayResponse>> {
    return (await this.marking.listUnmarked(teacher, query)).map(presentEssay);
  }

  @Put('essays/:id')
  @Access('teacher')
  @Returns(EssayResponse)
  async markEssay(
    @Caller() teacher: Actor,
    @IdParam() id: number,
    @Body() body: MarkEssayRequest,
  ): Promise<EssayResponse> {
    return presentEssay(await this.marking.mark(teacher, id, body));
  }
}
