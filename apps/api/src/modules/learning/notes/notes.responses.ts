import { NullableOutput, Output, revisionOf, type Row } from '../../../platform';
import { CourseTitleResponse, LessonTitleResponse, presentCourseTitle, presentLessonTitle } from '../../courses';
import type { LessonNote } from './lesson-note.entity';

export class NoteResponse {
  @Output() id!: number;
  @NullableOutput(Number) seconds!: number | null;
  @Output() content!: string;
  @Output() createdAt!: Date;
  @Output() revision!: string;
}

export class MyNoteResponse extends NoteResponse {
  @Output() lesson!: LessonTitleResponse;
  @Output() course!: CourseTitleResponse;
}

export function presentNote({ id, seconds, content, createdAt }: Row<'lessonNotes'>): NoteResponse {
  return { id, seconds, content, createdAt, revision: revisionOf([content]) };
}

export function presentMyNote(note: LessonNote): MyNoteResponse {
  const { lesson } = note;
  return { ...presentNote(note), lesson: presentLessonTitle(lesson), course: presentCourseTitle(lesson.course) };
}
