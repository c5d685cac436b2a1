import { TRIAL_DAYS } from '@mirqat/domain';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { ClockService, DatabaseService, DAY_MS, JobsService, JobType, Transactional } from '../../../platform';
import { FileUsesService, MediaService, StoredFile, type FilePurpose } from '../../media';
import { COURSE_OF_USE } from './course-files.service';
import { Course } from '../course.entity';
import { CoursesService } from '../courses.service';
import { LessonAuthoringService } from '../curriculum/lesson-authoring.service';
import { LESSON_PURPOSES } from '../curriculum/lesson-media.service';

interface Use {
  purpose: FilePurpose;
  subjectId: number;
  /** Null for a use outside any course. */
  courseId: number | null;
  isArchived: boolean;
  isStudied: boolean;
}

const SWEEP_RETIRED_FILES = new JobType('sweep-retired-files', '41 3 * * *');

/**
 * Nobody can edit a deleted course to take a file out of it, so deleting the file does that. While the course has a
 * student the file is only retired: it leaves its owner's files and quota, and its bytes go after the last student.
 */
@Injectable()
export class DeletedCourseFilesService implements OnModuleInit {
  constructor(
    private readonly database: DatabaseService,
    private readonly courses: CoursesService,
    private readonly lessons: LessonAuthoringService,
    private readonly media: MediaService,
    private readonly fileUses: FileUsesService,
    private readonly jobs: JobsService,
    private readonly clock: ClockService,
  ) {}

  onModuleInit(): void {
    this.jobs.handle(SWEEP_RETIRED_FILES, () => this.sweep());
  }

  async sweep(): Promise<void> {
    for (const file of await this.database.tx.findBy(StoredFile, { isRetired: true })) await this.remove(file);
  }

  /** Gives false, and leaves the file with its owner, if anything but a deleted course uses it. */
  @Transactional()
  async remove(file: StoredFile): Promise<boolean> {
    // Courses before the file, as an edit locks them.
    for (const { courseId } of await this.usesOf(file)) if (courseId !== null) await this.courses.lock(courseId);
    await this.database.rows('SELECT 1 FROM files WHERE id = $1 FOR UPDATE', [file.id]);
    const uses = await this.usesOf(file);
    const isRemovable = uses.every(({ isArchived }) => isArchived);
    if (isRemovable && !uses.some(({ isStudied }) => isStudied)) await this.discard(file, uses);
    else await this.media.setRetired(file, isRemovable);
    return isRemovable;
  }

  private async discard(file: StoredFile, uses: Use[]): Promise<void> {
    for (const { purpose, subjectId: id } of uses) {
      if (purpose === 'course_cover') await this.database.tx.update(Course, { id }, { coverFileId: null });
      else if (LESSON_PURPOSES.includes(purpose)) await this.lessons.dropFile(id, file);
    }
    await this.fileUses.releaseFile(file.id);
    await this.media.discard(file);
  }

  private usesOf({ id }: StoredFile): Promise<Use[]> {
    return this.database.rows(
      `SELECT purpose, subject_id AS "subjectId", courses.id AS "courseId", status IS NOT DISTINCT FROM 'archived' AS "isArchived",
         enrollment_count > 0 OR EXISTS (SELECT 1 FROM trials WHERE course_id = courses.id AND started_at > $3) AS "isStudied"
       FROM file_uses LEFT JOIN courses ON courses.id = ${COURSE_OF_USE} WHERE file_id = $2 ORDER BY courses.id`,
      [LESSON_PURPOSES, id, new Date(this.clock.now().getTime() - TRIAL_DAYS * DAY_MS)],
    );
  }
}
