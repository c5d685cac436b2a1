import { ChoiceOutput, NullableOutput, Output } from '../../platform';
import { fileUrl } from '../media';
import { CourseTitleResponse, presentCourseTitle } from './courses.responses';
import type { Lesson } from './lesson.entity';
import { titlesOf } from './titles';

const LESSON_TYPES = ['video', 'text'] as const;

/** What anyone who can see the course may know of a lesson. */
export class LessonOutlineResponse {
  @Output() id!: number;
  @Output() courseId!: number;
  @Output() title!: string;
  @Output() titleAr!: string;
  @NullableOutput(String) description!: string | null;
  @ChoiceOutput(LESSON_TYPES) type!: (typeof LESSON_TYPES)[number];
  /** Minutes, rounded up. */
  @Output() duration!: number;
  @Output() durationSeconds!: number;
  @Output() order!: number;
  @Output() orderIndex!: number;
  @Output() isPreview!: boolean;
}

export class LessonContentResponse extends LessonOutlineResponse {
  @NullableOutput(String) content!: string | null;
  @NullableOutput(String) materials!: string | null;
  @NullableOutput(String) videoUrl!: string | null;
  @NullableOutput(String) url!: string | null;
}

/** A lesson as its teacher edits it: its video's address is that of the upload. */
export class ManagedLessonResponse extends LessonContentResponse {
  @Output() isPublished!: boolean;
  @NullableOutput(String) videoName!: string | null;
  @Output() course!: CourseTitleResponse;
}

export function presentLessonOutline(lesson: Lesson): LessonOutlineResponse {
  return {
    id: lesson.id,
    courseId: lesson.courseId,
    ...titlesOf(lesson),
    description: lesson.description,
    type: lesson.videoFileId === null && lesson.videoLink === null ? 'text' : 'video',
    duration: Math.ceil(lesson.durationSeconds / 60),
    durationSeconds: lesson.durationSeconds,
    order: lesson.position,
    orderIndex: lesson.position,
    isPreview: lesson.isPreview,
  };
}

export function presentLessonContent(lesson: Lesson, uploadedVideoUrl: string | null): LessonContentResponse {
  const videoUrl = uploadedVideoUrl ?? lesson.videoLink;
  return {
    ...presentLessonOutline(lesson),
    content: lesson.content,
    materials: lesson.materials,
    videoUrl,
    url: videoUrl,
  };
}

export function presentManagedLesson(lesson: Lesson): ManagedLessonResponse {
  return {
    ...presentLessonContent(lesson, lesson.videoFile && fileUrl(lesson.videoFile)),
    isPublished: lesson.isPublished,
    videoName: lesson.videoFile?.originalName ?? null,
    course: presentCourseTitle(lesson.course),
  };
}
