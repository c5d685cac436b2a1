import {
  CAPTION_LABELS,
  CAPTION_LANGUAGES,
  embedUrlOf,
  isAddress,
  splitMaterials,
  videoLinkFault,
  type CaptionLanguage,
} from '@mirqat/domain';
import { ChoiceOutput, NullableOutput, Output, revisionOf } from '../../../platform';
import { fileUrl, presentUpload, UploadResponse, videoPartUrls } from '../../media';
import { CourseTitleResponse, presentCourseTitle } from '../courses.responses';
import type { CourseItem } from '../items/course-item.entity';
import { holdsCertificates, rulesOf } from '../items/item-rules';
import { ManagedItemResponse, presentManagedItem } from '../items/items.responses';
import type { Lesson } from './lesson.entity';
import { lessonRevision } from '../revisions';
import type { Section } from './section.entity';
import { titlesOf } from '../titles';

const LESSON_TYPES = ['video', 'audio', 'pdf', 'text'] as const;
const MATERIAL_TYPES = ['file', 'link', 'note'] as const;

export class SectionResponse {
  @Output() id!: number;
  @Output() title!: string;
  @Output() titleAr!: string;
  @Output() order!: number;
}

export class ManagedSectionResponse extends SectionResponse {
  @Output() revision!: string;
}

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
  /** In a list, the lessons of one section are always next to each other. */
  @NullableOutput(SectionResponse) section!: SectionResponse | null;
}

class MaterialResponse {
  @ChoiceOutput(MATERIAL_TYPES) type!: (typeof MATERIAL_TYPES)[number];
  @Output() name!: string;
  @NullableOutput(String) url!: string | null;
  @NullableOutput(Number) size!: number | null;
}

class CaptionResponse {
  @ChoiceOutput(CAPTION_LANGUAGES) language!: CaptionLanguage;
  @Output() label!: string;
  @Output() name!: string;
  /** Of a WebVTT file. */
  @Output() url!: string;
}

class PdfResponse {
  @Output() name!: string;
  /** It supports range requests. */
  @Output() url!: string;
  @Output() size!: number;
}

export class LessonContentResponse extends LessonOutlineResponse {
  /** Markdown. */
  @NullableOutput(String) content!: string | null;
  @NullableOutput(String) materials!: string | null;
  /** The entries of `materials`, one by one. */
  @Output([MaterialResponse]) materialList!: MaterialResponse[];
  @NullableOutput(PdfResponse) pdf!: PdfResponse | null;
  /** Of its sound, if its `type` is `audio`. */
  @NullableOutput(String) videoUrl!: string | null;
  @NullableOutput(String) url!: string | null;
  @NullableOutput(String) hlsUrl!: string | null;
  @NullableOutput(String) posterUrl!: string | null;
  /** The player to frame, when `videoUrl` is a YouTube or Vimeo page. */
  @NullableOutput(String) embedUrl!: string | null;
  /** The lesson's first video is still being converted. */
  @Output() isVideoPending!: boolean;
  @Output([CaptionResponse]) captions!: CaptionResponse[];
}

/** A lesson as its teacher edits it: the addresses are those of the uploads, and `videoUrl` is the newest choice. */
export class ManagedLessonResponse extends LessonContentResponse {
  @Output() isPublished!: boolean;
  /** It is hidden, and students who have not finished it get no certificate until it is shown or deleted. */
  @Output() holdsCertificates!: boolean;
  /** Its outside link is one that saving would now refuse. */
  @Output() hasUnplayableLink!: boolean;
  @NullableOutput(String) videoName!: string | null;
  @NullableOutput(UploadResponse) video!: UploadResponse | null;
  /** What students watch, an upload or a link. It is an earlier choice while `video` cannot play. */
  @NullableOutput(UploadResponse) playingVideo!: UploadResponse | null;
  @NullableOutput(String) playingLink!: string | null;
  @Output() isRequired!: boolean;
  @Output() waitsForPrevious!: boolean;
  @NullableOutput(Date) opensAt!: Date | null;
  @NullableOutput(Number) opensAfterDays!: number | null;
  @Output() course!: CourseTitleResponse;
  /** Send it back as `expectedRevision`. */
  @Output() revision!: string;
}

export function presentSection(section: Section): SectionResponse {
  return { id: section.id, ...titlesOf(section), order: section.position };
}

export function presentManagedSection(section: Section): ManagedSectionResponse {
  return { ...presentSection(section), revision: revisionOf([titlesOf(section)]) };
}

/** By what students get now. A lesson that has a PDF beside its recording goes by the recording. */
function typeOf({ videoFile, videoLink, nextVideoFile, pdf }: Lesson): LessonOutlineResponse['type'] {
  if (videoLink) return 'video';
  const recording = videoFile ?? nextVideoFile;
  if (recording) return recording.kind === 'audio' ? 'audio' : 'video';
  return pdf ? 'pdf' : 'text';
}

export function presentLessonOutline(lesson: Lesson): LessonOutlineResponse {
  return {
    id: lesson.id,
    courseId: lesson.courseId,
    ...titlesOf(lesson),
    description: lesson.description,
    type: typeOf(lesson),
    duration: Math.ceil(lesson.durationSeconds / 60),
    durationSeconds: lesson.durationSeconds,
    order: lesson.position,
    orderIndex: lesson.position,
    isPreview: lesson.isPreview,
    section: lesson.section && presentSection(lesson.section),
  };
}

/** Where the caller may read one of the lesson's files. */
type Locate = (file: { code: string }) => string;

function presentMaterials(lesson: Lesson, locate: Locate): Pick<LessonContentResponse, 'materials' | 'materialList'> {
  const materialList = splitMaterials(lesson.materials).map((entry): MaterialResponse => {
    const file = lesson.materialFiles.find((candidate) => fileUrl(candidate) === entry);
    if (file) return { type: 'file', name: file.name, url: locate(file), size: file.size };
    return {
      name: entry,
      size: null,
      ...(isAddress(entry) ? { type: 'link', url: entry } : { type: 'note', url: null }),
    };
  });
  const materials = lesson.materialFiles.reduce(
    (text, file) => text?.replaceAll(fileUrl(file), locate(file)) ?? null,
    lesson.materials,
  );
  return { materials, materialList };
}

function presentContent(lesson: Lesson, videoUrl: string | null, locate: Locate): LessonContentResponse {
  const { videoFile, nextVideoFile, pdf } = lesson;
  return {
    ...presentLessonOutline(lesson),
    content: lesson.content,
    ...presentMaterials(lesson, locate),
    pdf: pdf && { name: pdf.name, url: locate(pdf), size: pdf.size },
    videoUrl,
    url: videoUrl,
    ...(videoFile ? videoPartUrls(videoFile, locate(videoFile)) : { hlsUrl: null, posterUrl: null }),
    embedUrl: videoUrl && embedUrlOf(videoUrl),
    isVideoPending: !videoFile && !lesson.videoLink && nextVideoFile !== null && nextVideoFile.state !== 'failed',
    captions: lesson.captions.map(({ language, name, code }) => ({
      language,
      label: CAPTION_LABELS[language],
      name,
      url: locate({ code }),
    })),
  };
}

/** Every address is under the lesson's own, so each file is exactly as private as the lesson. */
export function presentLessonContent(lesson: Lesson): LessonContentResponse {
  const base = `/api/lessons/${lesson.id}`;
  return presentContent(
    lesson,
    lesson.videoFile ? `${base}/video` : lesson.videoLink,
    ({ code }) => `${base}/files/${code}`,
  );
}

const hasUnplayableLink = ({ videoLink }: Lesson): boolean => videoLink !== null && videoLinkFault(videoLink) !== null;

export function presentManagedLesson(lesson: Lesson): ManagedLessonResponse {
  const video = lesson.nextVideoFile ?? lesson.videoFile;
  return {
    ...presentContent(lesson, video ? fileUrl(video) : lesson.videoLink, fileUrl),
    isPublished: lesson.isPublished,
    holdsCertificates: holdsCertificates(lesson.item),
    hasUnplayableLink: hasUnplayableLink(lesson),
    videoName: video?.originalName ?? null,
    video: video && presentUpload(video),
    playingVideo: lesson.videoFile && presentUpload(lesson.videoFile),
    playingLink: lesson.videoLink,
    ...rulesOf(lesson.item),
    course: presentCourseTitle(lesson.course),
    revision: lessonRevision(lesson),
  };
}

/** A row of the curriculum editor. */
export class CurriculumLessonResponse extends LessonOutlineResponse {
  @Output() isPublished!: boolean;
  /** It is hidden, and students who have not finished it get no certificate until it is shown or deleted. */
  @Output() holdsCertificates!: boolean;
  /** Its outside link is one that saving would now refuse. */
  @Output() hasUnplayableLink!: boolean;
  @Output() hasText!: boolean;
  @NullableOutput(UploadResponse) video!: UploadResponse | null;
}

export class CurriculumResponse {
  @Output([ManagedSectionResponse]) sections!: ManagedSectionResponse[];
  @Output([CurriculumLessonResponse]) lessons!: CurriculumLessonResponse[];
  /** The whole sequence: the lessons, and the quizzes, assignments and live classes among them. */
  @Output([ManagedItemResponse]) items!: ManagedItemResponse[];
}

export function presentCurriculum(sections: Section[], lessons: Lesson[], items: CourseItem[]): CurriculumResponse {
  return {
    sections: sections.map(presentManagedSection),
    items: items.map(presentManagedItem),
    lessons: lessons.map((lesson) => {
      const video = lesson.nextVideoFile ?? lesson.videoFile;
      return {
        ...presentLessonOutline(lesson),
        isPublished: lesson.isPublished,
        holdsCertificates: holdsCertificates(lesson.item),
        hasUnplayableLink: hasUnplayableLink(lesson),
        hasText: lesson.content !== null || lesson.materials !== null || lesson.pdf !== null,
        video: video && presentUpload(video),
      };
    }),
  };
}

const LESSON_STATES = ['published', 'hidden', 'deleted'] as const;

/** The lesson that a note or a question was written under, which they outlast. */
export class LessonTitleResponse {
  @Output() id!: number;
  @Output() title!: string;
  @Output() titleAr!: string;
  @ChoiceOutput(LESSON_STATES) state!: (typeof LESSON_STATES)[number];
}

export function presentLessonTitle(
  lesson: Pick<Lesson, 'id' | 'title' | 'titleAr' | 'isPublished' | 'deletedAt'>,
): LessonTitleResponse {
  const state = lesson.isPublished ? 'published' : lesson.deletedAt ? 'deleted' : 'hidden';
  return { id: lesson.id, ...titlesOf(lesson), state };
}
