import {
  EXPERIENCE_BANDS,
  isResumable,
  isWatchedThrough,
  SPECIALIZATIONS,
  type ExperienceBand,
  type Specialization,
} from '@mirqat/domain';
import { ChoiceOutput, NullableOutput, Output, type Row } from '../../platform';
import {
  CourseResponse,
  LessonContentResponse,
  LessonOutlineResponse,
  presentCourse,
  presentLessonContent,
  presentLessonOutline,
  type Course,
  type Lesson,
} from '../courses';
import type { TeacherProfile } from '../users';

class TeacherProfileResponse {
  @ChoiceOutput(SPECIALIZATIONS, { nullable: true }) specialization!: Specialization | null;
  @ChoiceOutput(EXPERIENCE_BANDS, { nullable: true }) experience!: ExperienceBand | null;
  @NullableOutput(String) bio!: string | null;
}

export class CoursePageResponse extends CourseResponse {
  @NullableOutput(TeacherProfileResponse) teacherProfile!: TeacherProfileResponse | null;
}

export class StudiedLessonResponse extends LessonOutlineResponse {
  @Output() isCompleted!: boolean;
  @NullableOutput(Date) lastStudiedAt!: Date | null;
  /** Enough of its video was watched to complete it, but the student stopped before the end. */
  @Output() hasVideoLeft!: boolean;
}

export class LessonResponse extends LessonContentResponse {
  @Output() isCompleted!: boolean;
  /** Where the caller stopped. */
  @Output() positionSeconds!: number;
}

export class ProgressResponse {
  /** Of the whole course, from 0 to 100. */
  @Output() progress!: number;
  @Output() isCompleted!: boolean;
}

export function presentCoursePage(course: Course, profile: Omit<TeacherProfile, 'user'> | null): CoursePageResponse {
  const teacherProfile = profile && {
    specialization: profile.specialization,
    experience: profile.experience,
    bio: profile.bio,
  };
  return { ...presentCourse(course), teacherProfile };
}

export function presentStudiedLesson(
  lesson: Lesson,
  progress: Row<'lessonProgress'> | undefined,
): StudiedLessonResponse {
  const length = lesson.videoFile?.durationSeconds ?? 0;
  return {
    ...presentLessonOutline(lesson),
    isCompleted: Boolean(progress?.completedAt),
    lastStudiedAt: progress?.updatedAt ?? null,
    hasVideoLeft:
      progress !== undefined &&
      isWatchedThrough(progress.watched, length) &&
      isResumable(progress.positionSeconds, length),
  };
}

export function presentLesson(lesson: Lesson, progress: Row<'lessonProgress'> | undefined): LessonResponse {
  return {
    ...presentLessonContent(lesson),
    isCompleted: Boolean(progress?.completedAt),
    positionSeconds: progress?.positionSeconds ?? 0,
  };
}
