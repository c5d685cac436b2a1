import { Body, Controller, Delete, Get, Post, Put, Query } from '@nestjs/common';
import {
  Access,
  Caller,
  EditsService,
  IdParam,
  PageQuery,
  Returns,
  ReturnsCreated,
  ReturnsNothing,
  ReturnsPage,
  type Actor,
  type Page,
} from '../../../platform';
import { AddNoteRequest, RewriteNoteRequest } from './notes.requests';
import { MyNoteResponse, NoteResponse, presentMyNote, presentNote } from './notes.responses';
import { NotesService } from './notes.service';

@Controller()
export class NotesController {
  constructor(
    private readonly notes: NotesService,
    private readonly edits: EditsService,
  ) {}

  @Get('lessons/:id/notes')
  @Access('signed-in')
  @ReturnsPage(NoteResponse)
  async listNotes(
    @Caller() student: Actor,
    @IdParam() id: number,
    @Query() query: PageQuery,
  ): Promise<Page<NoteResponse>> {
    return (await this.notes.list(student, id, query)).map(presentNote);
  }

  /** From every lesson, hidden and deleted ones too. */
  @Get('user/notes')
  @Access('signed-in')
  @ReturnsPage(MyNoteResponse)
  async listMyNotes(@Caller() student: Actor, @Query() query: PageQuery): Promise<Page<MyNoteResponse>> {
    return (await this.notes.listAll(student, query)).map(presentMyNote);
  }

  @Post('lessons/:id/notes')
  @Access('signed-in')
  @ReturnsCreated(NoteResponse)
  async addNote(@Caller() student: Actor, @IdParam() id: number, @Body() body: AddNoteRequest): Promise<NoteResponse> {
    return presentNote(await this.notes.add(student, id, body.content, body.seconds ?? null));
  }

  @Put('lesson-notes/:id')
  @Access('signed-in')
  @Returns(NoteResponse)
  rewriteNote(
    @Caller() student: Actor,
    @IdParam() id: number,
    @Body() body: RewriteNoteRequest,
  ): Promise<NoteResponse> {
    return this.edits.save(body, {
      record: `note:${id}`,
      read: async () => presentNote(await this.notes.get(student, id)),
      write: ({ content }) => this.notes.rewrite(student, id, content),
    });
  }

  @Delete('lesson-notes/:id')
  @Access('signed-in')
  @ReturnsNothing()
  deleteNote(@Caller() student: Actor, @IdParam() id: number): Promise<void> {
    return this.notes.remove(student, id);
  }
}
