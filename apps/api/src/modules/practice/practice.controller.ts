import { Body, Controller, Get, Post } from '@nestjs/common';
import { Access, Caller, IdParam, Returns, type Actor } from '../../platform';
import { PracticeAnswerRequest, StartRoundRequest } from './practice.requests';
import { SkillReportResponse } from './reports/reports.responses';
import { StudentReportService } from './reports/student-report.service';
import { DueReviewsService } from './rounds/due-reviews.service';
import {
  DueReviewsResponse,
  PracticeQuestionResponse,
  PracticeRoundResponse,
  presentPracticeQuestion,
  presentRound,
} from './rounds/rounds.responses';
import { RoundsService } from './rounds/rounds.service';

@Controller()
export class PracticeController {
  constructor(
    private readonly rounds: RoundsService,
    private readonly reviews: DueReviewsService,
    private readonly report: StudentReportService,
  ) {}

  @Get('courses/:id/skills')
  @Access('signed-in')
  @Returns(SkillReportResponse)
  getSkillReport(@Caller() student: Actor, @IdParam() id: number): Promise<SkillReportResponse> {
    return this.report.of(student, id);
  }

  /** The caller's courses in which earlier mistakes are due for review. */
  @Get('user/due-reviews')
  @Access('signed-in')
  @Returns([DueReviewsResponse])
  listDueReviews(@Caller() student: Actor): Promise<DueReviewsResponse[]> {
    return this.reviews.listFor(student.id);
  }

  /** Gives the unfinished round of that skill if there is one. */
  @Post('courses/:id/practice-rounds')
  @Access('signed-in')
  @Returns(PracticeRoundResponse)
  async startPracticeRound(
    @Caller() student: Actor,
    @IdParam() id: number,
    @Body() { skill }: StartRoundRequest,
  ): Promise<PracticeRoundResponse> {
    return presentRound(await this.rounds.start(student, id, skill ?? null));
  }

  @Get('practice-rounds/:id')
  @Access('signed-in')
  @Returns(PracticeRoundResponse)
  async getPracticeRound(@Caller() student: Actor, @IdParam() id: number): Promise<PracticeRoundResponse> {
    return presentRound(await this.rounds.read(student, id));
  }

  /** The first answer to a question stands. Sending another gives the first one's mark. */
  @Post('practice-rounds/:id/answers')
  @Access('signed-in')
  @Returns(PracticeQuestionResponse)
  async answerPracticeQuestion(
    @Caller() student: Actor,
    @IdParam() id: number,
    @Body() body: PracticeAnswerRequest,
  ): Promise<PracticeQuestionResponse> {
    return presentPracticeQuestion(await this.rounds.answer(student, id, body));
  }
}
