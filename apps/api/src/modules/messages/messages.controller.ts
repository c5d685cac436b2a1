import { Body, Controller, Get, Post, Query } from '@nestjs/common';
import {
  Access,
  Caller,
  IdParam,
  PageQuery,
  ReturnsCreated,
  ReturnsNothing,
  ReturnsPage,
  type Actor,
  type Page,
} from '../../platform';
import { AccessService } from '../access';
import { MailboxesService } from './mailboxes.service';
import { MessageListQuery, MessageReplyRequest, WriteMessageRequest } from './messages.requests';
import { MessageResponse, presentMessage } from './messages.responses';
import { MessagesService } from './messages.service';

@Controller()
export class MessagesController {
  constructor(
    private readonly access: AccessService,
    private readonly mailboxes: MailboxesService,
    private readonly messages: MessagesService,
  ) {}

  /** With all of the caller's teachers. */
  @Get('user/messages')
  @Access('signed-in')
  @ReturnsPage(MessageResponse)
  async listMyMessages(@Caller() student: Actor, @Query() query: MessageListQuery): Promise<Page<MessageResponse>> {
    return (await this.mailboxes.ofStudent(student, query)).map(presentMessage);
  }

  @Get('courses/:id/messages')
  @Access('signed-in')
  @ReturnsPage(MessageResponse)
  async listCourseMessages(
    @Caller() student: Actor,
    @IdParam() id: number,
    @Query() query: MessageListQuery,
  ): Promise<Page<MessageResponse>> {
    const course = await this.access.requireWholeCourse(student, id);
    return (await this.mailboxes.ofStudent(student, query, course)).map(presentMessage);
  }

  @Post('courses/:id/messages')
  @Access('signed-in')
  @ReturnsCreated(MessageResponse)
  async writeToTeacher(
    @Caller() student: Actor,
    @IdParam() id: number,
    @Body() body: WriteMessageRequest,
  ): Promise<MessageResponse> {
    return presentMessage(await this.messages.writeToTeacher(student, id, body));
  }

  /** The conversation that a message is part of, newest first. */
  @Get('messages/:id/thread')
  @Access('signed-in')
  @ReturnsPage(MessageResponse)
  async listThread(
    @Caller() reader: Actor,
    @IdParam() id: number,
    @Query() query: PageQuery,
  ): Promise<Page<MessageResponse>> {
    return (await this.mailboxes.thread(reader, id, query)).map(presentMessage);
  }

  @Post('messages/:id/replies')
  @Access('signed-in')
  @ReturnsCreated(MessageResponse)
  async replyToMessage(
    @Caller() sender: Actor,
    @IdParam() id: number,
    @Body() body: MessageReplyRequest,
  ): Promise<MessageResponse> {
    return presentMessage(await this.messages.reply(sender, id, body.content));
  }

  @Post('messages/:id/read')
  @Access('signed-in')
  @ReturnsNothing()
  markMessageRead(@Caller() reader: Actor, @IdParam() id: number): Promise<void> {
    return this.messages.markRead(reader, id);
  }
}
