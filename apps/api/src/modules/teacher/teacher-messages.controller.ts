import { Body, Controller, Get, Post, Query } from '@nestjs/common';
import { Access, Caller, PageQuery, ReturnsCreated, ReturnsPage, type Actor, type Page } from '../../platform';
import {
  AnnouncementResponse,
  AnnouncementsService,
  AnnounceRequest,
  LessonQuestionResponse,
  LessonQuestions,
  Mailboxes,
  MessageResponse,
  MessagesService,
  presentMessage,
  RecipientListQuery,
  SendMessageRequest,
  TeacherMessageListQuery,
  TeacherQuestionListQuery,
} from '../messages';
import { ContactResponse, presentContact } from '../users';

@Controller('teacher')
export class TeacherMessagesController {
  constructor(
    private readonly mailboxes: Mailboxes,
    private readonly messages: MessagesService,
    private readonly announcements: AnnouncementsService,
    private readonly questions: LessonQuestions,
  ) {}

  @Get('messages')
  @Access('teacher')
  @ReturnsPage(MessageResponse)
  async listTeacherMessages(
    @Caller() teacher: Actor,
    @Query() query: TeacherMessageListQuery,
  ): Promise<Page<MessageResponse>> {
    return (await this.mailboxes.ofTeacher(teacher, query)).map(presentMessage);
  }

  @Post('messages')
  @Access('teacher')
  @ReturnsCreated(MessageResponse)
  async writeToStudent(@Caller() teacher: Actor, @Body() body: SendMessageRequest): Promise<MessageResponse> {
    return presentMessage(await this.messages.writeToStudent(teacher, body));
  }

  @Get('messages/recipients')
  @Access('teacher')
  @ReturnsPage(ContactResponse)
  async listRecipients(@Caller() teacher: Actor, @Query() query: RecipientListQuery): Promise<Page<ContactResponse>> {
    return (await this.mailboxes.recipients(teacher, query)).map(presentContact);
  }

  @Get('announcements')
  @Access('teacher')
  @ReturnsPage(AnnouncementResponse)
  listAnnouncements(@Caller() teacher: Actor, @Query() query: PageQuery): Promise<Page<AnnouncementResponse>> {
    return this.announcements.list(teacher, query);
  }

  /** Answers at once; jobs deliver it. */
  @Post('announcements')
  @Access('teacher')
  @ReturnsCreated(AnnouncementResponse)
  announce(@Caller() teacher: Actor, @Body() body: AnnounceRequest): Promise<AnnouncementResponse> {
    return this.announcements.announce(teacher, body);
  }

  @Get('questions')
  @Access('teacher')
  @ReturnsPage(LessonQuestionResponse)
  listTeacherQuestions(
    @Caller() teacher: Actor,
    @Query() query: TeacherQuestionListQuery,
  ): Promise<Page<LessonQuestionResponse>> {
    return this.questions.ofTeacher(teacher, query);
  }
}
