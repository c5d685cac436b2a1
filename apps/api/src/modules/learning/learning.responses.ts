import {
  EXPERIENCE_BANDS,
  isResumable,
  isWatchedThrough,
  SPECIALIZATIONS,
  watchedPercent,
  type ExperienceBand,
  type Specialization,
} from '@mirqat/domain';
import { ChoiceOutput, NullableOutput, Output, type Row } from '../../platform';
import {
  CourseResponse,
  hasTeam,
  LessonContentResponse,
  LessonOutlineResponse,
  presentCourse,
  presentLessonContent,
  presentLessonOutline,
  type Course,
  type Lesson,
} from '../courses';
import { PersonResponse, presentPerson, type Person, type TeacherProfile } from '../users';
import { mustBePlayed } from './progress.service';

class TeacherProfileResponse {
  @ChoiceOutput(SPECIALIZATIONS, { nullable: true }) specialization!: Specialization | null;
  @ChoiceOutput(EXPERIENCE_BANDS, { nullable: true }) experience!: ExperienceBand | null;
  @NullableOutput(String) bio!: string | null;
}

export class CoursePageResponse extends CourseResponse {
  @NullableOutput(TeacherProfileResponse) teacherProfile!: TeacherProfileResponse | null;
  @Output([PersonResponse]) coTeachers!: PersonResponse[];
  /** Whether its staff, and not its owner alone, read what a student writes to it. */
  @Output() hasSharedInbox!: boolean;
  /** The percent of their live classes that a student must attend for the certificate. */
  @Output() minAttendance!: number;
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
  /** It counts only by being played, and cannot be marked as done. */
  @Output() mustBePlayed!: boolean;
  /** How much of its uploaded recording the caller has played. */
  @Output() watchedPercent!: number;
}

export class ProgressResponse {
  /** Of the whole course, from 0 to 100. */
  @Output() progress!: number;
  @Output() isCompleted!: boolean;
  /** Of the lesson's uploaded recording. */
  @Output() watchedPercent!: number;
}

export function presentCoursePage(
  course: Course,
  profile: Omit<TeacherProfile, 'user'> | null,
  coTeachers: Person[],
): CoursePageResponse {
  const teacherProfile = profile && {
    specialization: profile.specialization,
    experience: profile.experience,
    bio: profile.bio,
  };
  return {
    ...presentCourse(course),
    teacherProfile,
    coTeachers: coTeachers.map(presentPerson),
    hasSharedInbox: hasTeam(course),
    minAttendance: course.minAttendance,
  };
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
    mustBePlayed: mustBePlayed(lesson),
    watchedPercent: watchedPercent(progress?.watched ?? [], lesson.videoFile?.durationSeconds ?? 0),
  };
}
