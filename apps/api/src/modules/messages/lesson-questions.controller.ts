import { Body, Controller, Delete, Get, Post, Query } from '@nestjs/common';
import {
  Access,
  Caller,
  IdParam,
  PageQuery,
  Returns,
  ReturnsCreated,
  ReturnsNothing,
  ReturnsPage,
  type Actor,
  type Page,
} from '../../platform';
import { LessonQuestionsService } from './lesson-questions.service';
import { AskQuestionRequest, PostReplyRequest } from './messages.requests';
import { LessonPostResponse, LessonQuestionResponse, presentPost } from './messages.responses';

@Controller()
export class LessonQuestionsController {
  constructor(private readonly questions: LessonQuestionsService) {}

  @Get('lessons/:id/questions')
  @Access('signed-in')
  @ReturnsPage(LessonQuestionResponse)
  listLessonQuestions(
    @Caller() reader: Actor,
    @IdParam() id: number,
    @Query() query: PageQuery,
  ): Promise<Page<LessonQuestionResponse>> {
    return this.questions.ofLesson(reader, id, query);
  }

  /** Those that the caller asked or replied to, under hidden and deleted lessons too. */
  @Get('user/questions')
  @Access('signed-in')
  @ReturnsPage(LessonQuestionResponse)
  listMyQuestions(@Caller() caller: Actor, @Query() query: PageQuery): Promise<Page<LessonQuestionResponse>> {
    return this.questions.ofParticipant(caller, query);
  }

  @Post('lessons/:id/questions')
  @Access('signed-in')
  @ReturnsCreated(LessonQuestionResponse)
  askQuestion(
    @Caller() author: Actor,
    @IdParam() id: number,
    @Body() body: AskQuestionRequest,
  ): Promise<LessonQuestionResponse> {
    return this.questions.ask(author, id, body.content, body.format);
  }

  @Get('lesson-posts/:id/question')
  @Access('signed-in')
  @Returns(LessonQuestionResponse)
  getQuestionOfPost(@Caller() reader: Actor, @IdParam() id: number): Promise<LessonQuestionResponse> {
    return this.questions.threadOf(reader, id);
  }

  @Post('lesson-posts/:id/replies')
  @Access('signed-in')
  @ReturnsCreated(LessonPostResponse)
  async replyToPost(
    @Caller() author: Actor,
    @IdParam() id: number,
    @Body() body: PostReplyRequest,
  ): Promise<LessonPostResponse> {
    return presentPost(await this.questions.reply(author, id, body.content, body.format));
  }

  @Delete('lesson-posts/:id')
  @Access('signed-in')
  @ReturnsNothing()
  deletePost(@Caller() caller: Actor, @IdParam() id: number): Promise<void> {
    return this.questions.remove(caller, id);
  }
}
