import { Body, Controller, Get, Post, Query } from '@nestjs/common';
import { Access, Caller, PageQuery, ReturnsCreated, ReturnsPage, type Actor, type Page } from '../../platform';
import { AnnouncementResponse, LessonQuestionResponse, MessageResponse, presentMessage } from './messages.responses';
import { AnnouncementsService } from './announcements.service';
import {
  AnnounceRequest,
  RecipientListQuery,
  SendMessageRequest,
  TeacherMessageListQuery,
  TeacherQuestionListQuery,
} from './messages.requests';
import { LessonQuestionsService } from './lesson-questions.service';
import { MailboxesService } from './mailboxes.service';
import { MessagesService } from './messages.service';
import { ContactResponse, presentContact } from '../users';

@Controller('teacher')
export class TeacherMessagesController {
  constructor(
    private readonly mailboxes: MailboxesService,
    private readonly messages: MessagesService,
    private readonly announcements: AnnouncementsService,
    private readonly questions: LessonQuestionsService,
  ) {}

  @Get('messages')
  @Access('staff')
  @ReturnsPage(MessageResponse)
  async listTeacherMessages(
    @Caller() teacher: Actor,
    @Query() query: TeacherMessageListQuery,
  ): Promise<Page<MessageResponse>> {
    return (await this.mailboxes.ofTeacher(teacher, query)).map(presentMessage);
  }

  @Post('messages')
  @Access('staff')
  @ReturnsCreated(MessageResponse)
  async writeToStudent(@Caller() teacher: Actor, @Body() body: SendMessageRequest): Promise<MessageResponse> {
    return presentMessage(await this.messages.writeToStudent(teacher, body));
  }

  @Get('messages/recipients')
  @Access('staff')
  @ReturnsPage(ContactResponse)
  async listRecipients(@Caller() teacher: Actor, @Query() query: RecipientListQuery): Promise<Page<ContactResponse>> {
    return (await this.mailboxes.recipients(teacher, query)).map(presentContact);
  }

  @Get('announcements')
  @Access('staff')
  @ReturnsPage(AnnouncementResponse)
  listAnnouncements(@Caller() teacher: Actor, @Query() query: PageQuery): Promise<Page<AnnouncementResponse>> {
    return this.announcements.list(teacher, query);
  }

  /** Answers at once; jobs deliver it. */
  @Post('announcements')
  @Access('staff')
  @ReturnsCreated(AnnouncementResponse)
  announce(@Caller() teacher: Actor, @Body() body: AnnounceRequest): Promise<AnnouncementResponse> {
    return this.announcements.announce(teacher, body);
  }

  @Get('questions')
  @Access('staff')
  @ReturnsPage(LessonQuestionResponse)
  listTeacherQuestions(
    @Caller() teacher: Actor,
    @Query() query: TeacherQuestionListQuery,
  ): Promise<Page<LessonQuestionResponse>> {
    return this.questions.ofTeacher(teacher, query);
  }
}
