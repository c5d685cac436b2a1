import { isolate, type UploadKind } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { DatabaseService, defineErrors, isAmong, type Actor, type Page } from '../../../platform';
import { mediaErrors, MediaService, PicturesService, presentUpload, type FilePurpose } from '../../media';
import { LESSON_PURPOSES } from '../curriculum/lesson-media.service';
import { courseOfUse } from './course-of-use';
import { DeletedCourseFilesService } from './deleted-course-files.service';
import type { LibraryQuery, Shelf } from './teacher-library.requests';
import type { FileUserResponse, LibraryFileResponse, PicturePlace } from './teacher-library.responses';

const KINDS_ON: Record<Shelf, UploadKind[]> = {
  video: ['video'],
  audio: ['audio'],
  recording: ['video', 'audio'],
  image: ['image'],
  document: ['document', 'caption'],
};
const ALL_KINDS = Object.values(KINDS_ON).flat();

const PLACES: Partial<Record<FilePurpose, PicturePlace>> = {
  course_picture: 'description',
  question_picture: 'question',
  attempt_picture: 'attempt',
  attempt_key_picture: 'attempt',
  post_picture: 'post',
  page_picture: 'page',
};

interface FirstUse {
  purpose: FilePurpose;
  subjectId: number;
  user: FileUserResponse;
}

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
  FILE_USED_BY_DESCRIPTION: {
    status: 409,
    ar: 'لا يمكن حذف الصورة لأنها في وصف دورة «{{title}}». أزلها من الوصف أولاً.',
    en: 'The picture cannot be deleted because it is in the description of “{{title}}”. Remove it from there first.',
  },
  FILE_USED_BY_QUESTION: {
    status: 409,
    ar: 'لا يمكن حذف الصورة لأنها في السؤال «{{title}}» في بنك الأسئلة. أزلها من السؤال أولاً.',
    en: 'The picture cannot be deleted because it is in the bank’s question “{{title}}”. Remove it from there first.',
  },
  FILE_USED_BY_ATTEMPT: {
    status: 409,
    ar: 'لا يمكن حذف الصورة لأنها في سؤال عُرض على طالب في اختبار، وتبقى محفوظة مع محاولته.',
    en: 'The picture cannot be deleted because a student was given it in a quiz, and it is kept with their attempt.',
  },
  FILE_USED_BY_POST: {
    status: 409,
    ar: 'لا يمكن حذف الصورة لأنها في سؤال أو رد تحت درس «{{title}}». احذف السؤال أو الرد أولاً.',
    en: 'The picture cannot be deleted because it is in a post under the lesson “{{title}}”. Delete that post first.',
  },
  FILE_USED_BY_PAGE: {
    status: 409,
    ar: 'لا يمكن حذف الصورة لأنها في صفحة «{{title}}» من صفحات الموقع.',
    en: 'The picture cannot be deleted because it is in the site’s page “{{title}}”.',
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
    private readonly pictures: PicturesService,
    private readonly deletedCourseFiles: DeletedCourseFilesService,
  ) {}

  async list(teacher: Actor, query: LibraryQuery): Promise<Page<LibraryFileResponse>> {
    const files = await this.media.list(teacher.id, query.type ? KINDS_ON[query.type] : ALL_KINDS, query);
    const uses = await this.firstUses(files.items.map(({ id }) => id));
    return files.map((file) => ({ ...presentUpload(file), usedBy: uses.get(file.id)?.user ?? null }));
  }

  async remove(teacher: Actor, id: number): Promise<void> {
    const file = await this.media.getOwned(teacher.id, id);
    if (!ALL_KINDS.includes(file.kind)) throw mediaErrors.FILE_NOT_FOUND();
    if (await this.deletedCourseFiles.remove(file)) return;
    const use = (await this.firstUses([id])).get(id);
    if (!use) throw errors.FILE_IN_USE();
    const { user, purpose, subjectId } = use;
    const refusal = {
      lesson: errors.FILE_USED_BY_LESSON,
      course: errors.FILE_USED_BY_COURSE,
      description: errors.FILE_USED_BY_DESCRIPTION,
      question: errors.FILE_USED_BY_QUESTION,
      attempt: errors.FILE_USED_BY_ATTEMPT,
      post: errors.FILE_USED_BY_POST,
      page: errors.FILE_USED_BY_PAGE,
      other: user.isRecording ? errors.FILE_USED_BY_RECORDING : errors.FILE_IN_USE,
    };
    const title = user.titleAr ?? (await this.pictures.nameOf(purpose, subjectId));
    throw refusal[user.pictureIn ?? user.type]({ title: isolate(title ?? '') });
  }

  /** For each file, one thing that uses it. A use in a deleted course is given only if there is no other. */
  private async firstUses(fileIds: number[]): Promise<Map<number, FirstUse>> {
    const uses = await this.database.kysely
      .selectFrom('fileUses')
      .leftJoin('courses as whole', (join) => join.on('whole.id', '=', courseOfUse))
      .leftJoin('lessons', (join) => join.onRef('lessons.id', '=', 'subjectId').on('purpose', 'in', LESSON_PURPOSES))
      .leftJoin('courses as covered', (join) =>
        join.onRef('covered.id', '=', 'subjectId').on('purpose', 'in', ['course_cover', 'course_picture']),
      )
      .distinctOn('fileId')
      .select((eb) => [
        'fileId',
        'purpose',
        'subjectId',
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
      // A question, which can be edited, is named before the attempts that copied it.
      .orderBy('purpose', 'desc')
      .execute();
    return new Map(
      uses.map(({ fileId, purpose, subjectId, lessonId, courseId, isInDeletedCourse, ...rest }) => [
        fileId,
        {
          purpose,
          subjectId,
          user: {
            ...rest,
            pictureIn: PLACES[purpose] ?? null,
            type: lessonId !== null ? 'lesson' : courseId !== null ? 'course' : 'other',
            isRecording: purpose === 'live_recording',
            isInDeletedCourse: Boolean(isInDeletedCourse),
          },
        },
      ]),
    );
  }
}
