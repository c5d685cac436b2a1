import { definePhrases, integerRule, noteField } from '@mirqat/domain';
import { Body, Controller, Delete, Get, Post, Put, Query } from '@nestjs/common';
import {
  Access,
  Caller,
  EditRequest,
  EditsService,
  IdParam,
  Input,
  NullableOutput,
  Output,
  PageQuery,
  Returns,
  ReturnsCreated,
  ReturnsNothing,
  ReturnsPage,
  revisionOf,
  type Actor,
  type Page,
} from '../../platform';
import { CourseTitleResponse, LessonTitleResponse, presentCourseTitle, presentLessonTitle } from '../courses';
import type { LessonNote } from './lesson-note.entity';
import { NotesService } from './notes.service';

const labels = definePhrases('notes', { moment: { ar: 'لحظة الفيديو', en: 'Moment of the video' } });

class RewriteNoteRequest extends EditRequest {
  @Input(noteField) content!: string;
}

class AddNoteRequest {
  @Input(noteField) content!: string;
  @Input({ label: labels.moment, rule: integerRule(0, 24 * 60 * 60) }, 'clearable') seconds?: number | null;
}

class NoteResponse {
  @Output() id!: number;
  @NullableOutput(Number) seconds!: number | null;
  @Output() content!: string;
  @Output() createdAt!: Date;
  @Output() revision!: string;
}

class MyNoteResponse extends NoteResponse {
  @Output() lesson!: LessonTitleResponse;
  @Output() course!: CourseTitleResponse;
}

const present = ({ id, seconds, content, createdAt }: LessonNote): NoteResponse => ({
  id,
  seconds,
  content,
  createdAt,
  revision: revisionOf([content]),
});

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
    return (await this.notes.list(student, id, query)).map(present);
  }

  /** From every lesson, hidden and deleted ones too. */
  @Get('user/notes')
  @Access('signed-in')
  @ReturnsPage(MyNoteResponse)
  async listMyNotes(@Caller() student: Actor, @Query() query: PageQuery): Promise<Page<MyNoteResponse>> {
    return (await this.notes.listAll(student, query)).map((note) => ({
      ...present(note),
      lesson: presentLessonTitle(note.lesson),
      course: presentCourseTitle(note.lesson.course),
    }));
  }

  @Post('lessons/:id/notes')
  @Access('signed-in')
  @ReturnsCreated(NoteResponse)
  async addNote(@Caller() student: Actor, @IdParam() id: number, @Body() body: AddNoteRequest): Promise<NoteResponse> {
    return present(await this.notes.add(student, id, body.content, body.seconds ?? null));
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
      read: async () => present(await this.notes.get(student, id)),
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
