import { isolate, type UploadKind } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { DatabaseService, defineErrors, isAmong, type Actor, type Page } from '../../../platform';
import { mediaErrors, MediaService, presentUpload } from '../../media';
import { LESSON_PURPOSES } from '../curriculum/lesson-media.service';
import { courseOfUse } from './course-of-use';
import { DeletedCourseFilesService } from './deleted-course-files.service';
import type { LibraryQuery, Shelf } from './teacher-library.requests';
import type { FileUserResponse, LibraryFileResponse } from './teacher-library.responses';

const KINDS_ON: Record<Shelf, UploadKind[]> = { video: ['video'], image: ['image'], document: ['document', 'caption'] };
const ALL_KINDS = Object.values(KINDS_ON).flat();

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

  /** For each file, one thing that uses it. A use in a deleted course is given only if there is no other. */
  private async firstUsers(fileIds: number[]): Promise<Map<number, FileUserResponse>> {
    const uses = await this.database.kysely
      .selectFrom('fileUses')
      .leftJoin('courses as whole', (join) => join.on('whole.id', '=', courseOfUse))
      .leftJoin('lessons', (join) => join.onRef('lessons.id', '=', 'subjectId').on('purpose', 'in', LESSON_PURPOSES))
      .leftJoin('courses as covered', (join) =>
        join.onRef('covered.id', '=', 'subjectId').on('purpose', '=', 'course_cover'),
      )
      .distinctOn('fileId')
      .select((eb) => [
        'fileId',
        'purpose',
        'lessons.id as lessonId',
        'covered.id as courseId',
        eb.fn.coalesce('lessons.title', 'lessons.titleAr', 'covered.title', 'covered.titleAr').as('title'),
        eb.fn.coalesce('lessons.titleAr', 'lessons.title', 'covered.titleAr', 'covered.title').as('titleAr'),
        eb('whole.status', 'is not distinct from', 'archived').as('isInDeletedCourse'),
        eb.fn
          .countAll<number>()
          .over((all) => all.partitionBy('fileId'))
          .as('count'),
      ])
      .where((eb) => isAmong(eb.ref('fileId'), fileIds))
      .orderBy('fileId')
      .orderBy('isInDeletedCourse')
      .orderBy('lessons.id')
      .orderBy('covered.id')
      .execute();
    return new Map(
      uses.map(({ fileId, purpose, lessonId, courseId, isInDeletedCourse, ...rest }) => [
        fileId,
        {
          ...rest,
          type: lessonId !== null ? 'lesson' : courseId !== null ? 'course' : 'other',
          isRecording: purpose === 'live_recording',
          isInDeletedCourse: Boolean(isInDeletedCourse),
        },
      ]),
    );
  }
}
