import { choiceRule, definePhrases, isolate, textRule, type UploadKind } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import {
  ChoiceOutput,
  DatabaseService,
  defineErrors,
  Input,
  NullableOutput,
  Output,
  SearchQuery,
  type Actor,
  type Page,
} from '../../../platform';
import { DeletedCourseFilesService } from './deleted-course-files.service';
import { LESSON_PURPOSES } from '../curriculum/lesson-media.service';
import { mediaErrors, MediaService, presentUpload, UploadResponse } from '../../media';

const SHELVES = ['video', 'image', 'document'] as const;
type Shelf = (typeof SHELVES)[number];
const KINDS_ON: Record<Shelf, UploadKind[]> = { video: ['video'], image: ['image'], document: ['document', 'caption'] };
const ALL_KINDS = Object.values(KINDS_ON).flat();
const USERS = ['lesson', 'course', 'other'] as const;

const labels = definePhrases('library', {
  type: { ar: 'نوع الملف', en: 'File type' },
  fingerprint: { ar: 'بصمة الملف', en: 'Fingerprint' },
});

const errors = defineErrors({
  FILE_USED_BY_LESSON: {
    status: 409,
    ar: 'لا يمكن حذف الملف لأن درس «{{title}}» يستخدمه. أزله من الدرس أولاً.',
    en: 'The file cannot be deleted because the lesson “{{title}}” uses it. Remove it from the lesson first.',
  },
  FILE_USED_BY_COURSE: {
    status: 409,
    ar: 'لا يمكن حذف الصورة لأنها غلاف دورة «{{title}}». غيّر الغلاف أولاً.',
    en: 'The image cannot be deleted because it is the cover of “{{title}}”. Change the cover first.',
  },
  FILE_USED_BY_RECORDING: {
    status: 409,
    ar: 'هذا الملف جزء من تسجيل جلسة مباشرة. احذفه من صفحة تسجيلها.',
    en: 'The file is a part of a live class’s recording. Delete it on that recording’s page.',
  },
  FILE_IN_USE: {
    status: 409,
    ar: 'لا يمكن حذف الملف لأنه مستخدم في حسابك',
    en: 'The file cannot be deleted because your account uses it',
  },
});

export class LibraryQuery extends SearchQuery {
  @Input({ label: labels.type, rule: choiceRule(SHELVES) }, 'optional') type?: Shelf;
  @Input({ label: labels.fingerprint, rule: textRule({ max: 200 }) }, 'optional') fingerprint?: string;
}

class FileUserResponse {
  @ChoiceOutput(USERS) type!: (typeof USERS)[number];
  @NullableOutput(String) title!: string | null;
  @NullableOutput(String) titleAr!: string | null;
  /** Of type `other`: it is a part of a live class's recording. */
  @Output() isRecording!: boolean;
  /** Of all the file's uses, this first one included. */
  @Output() count!: number;
  /** Only deleted courses use it, so it can be deleted. Their students keep it. */
  @Output() isInDeletedCourse!: boolean;
}

export class LibraryFileResponse extends UploadResponse {
  @NullableOutput(FileUserResponse) usedBy!: FileUserResponse | null;
}

/** A teacher's own uploads, each with what uses it. */
@Injectable()
export class TeacherLibraryService {
  constructor(
    private readonly database: DatabaseService,
    private readonly media: MediaService,
    private readonly deletedCourseFiles: DeletedCourseFilesService,
  ) {}

  async list(teacher: Actor, query: LibraryQuery): Promise<Page<LibraryFileResponse>> {
    const files = await this.media.list(teacher.id, query.type ? KINDS_ON[query.type] : ALL_KINDS, query);
    const users = await this.firstUsers(files.items.map(({ id }) => id));
    return files.map((file) => ({ ...presentUpload(file), usedBy: users.get(file.id) ?? null }));
  }

  async remove(teacher: Actor, id: number): Promise<void> {
    const file = await this.media.getOwned(teacher.id, id);
    if (!ALL_KINDS.includes(file.kind)) throw mediaErrors.FILE_NOT_FOUND();
    if (await this.deletedCourseFiles.remove(file)) return;
    const user = (await this.firstUsers([id])).get(id);
    const refusal = {
      lesson: errors.FILE_USED_BY_LESSON,
      course: errors.FILE_USED_BY_COURSE,
      other: user?.isRecording ? errors.FILE_USED_BY_RECORDING : errors.FILE_IN_USE,
    };
    throw refusal[user?.type ?? 'other']({ title: isolate(user?.titleAr ?? '') });
  }

  private async firstUsers(fileIds: number[]): Promise<Map<number, FileUserResponse>> {
    const rows = await this.database.rows<FileUserResponse & { fileId: number }>(
      `SELECT DISTINCT ON (use.file_id) use.file_id AS "fileId", count(*) OVER (PARTITION BY use.file_id) AS count,
              CASE WHEN lesson.id IS NOT NULL THEN 'lesson' WHEN course.id IS NOT NULL THEN 'course' ELSE 'other' END AS type,
              use.purpose = 'live_recording' AS "isRecording",
              coalesce(lesson.title, lesson.title_ar, course.title, course.title_ar) AS title,
              coalesce(lesson.title_ar, lesson.title, course.title_ar, course.title) AS "titleAr",
              coalesce(whole.status, course.status) IS NOT DISTINCT FROM 'archived' AS "isInDeletedCourse"
       FROM file_uses use
       LEFT JOIN lessons lesson ON use.purpose = ANY($2) AND lesson.id = use.subject_id
       LEFT JOIN courses whole ON whole.id = CASE WHEN use.purpose = 'live_recording' THEN use.subject_id ELSE lesson.course_id END
       LEFT JOIN courses course ON use.purpose = 'course_cover' AND course.id = use.subject_id
       WHERE use.file_id = ANY($1)
       ORDER BY use.file_id, "isInDeletedCourse", lesson.id, course.id`,
      [fileIds, LESSON_PURPOSES],
    );
    return new Map(rows.map(({ fileId, ...user }) => [fileId, user]));
  }
}
