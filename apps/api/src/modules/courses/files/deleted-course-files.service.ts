import { TRIAL_DAYS, type CourseStatus } from '@mirqat/domain';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import type { SqlBool } from 'kysely';
import { ClockService, DatabaseService, DAY_MS, JobsService, JobType, Transactional } from '../../../platform';
import { FileUsesService, MediaService, StoredFile, type FilePurpose } from '../../media';
import { courseOfUse } from './course-of-use';
import { Course } from '../course.entity';
import { CoursesService } from '../courses.service';
import { LessonAuthoringService } from '../curriculum/lesson-authoring.service';
import { LESSON_PURPOSES } from '../curriculum/lesson-media.service';

interface Use {
  purpose: FilePurpose;
  subjectId: number;
  /** Null for a use outside any course. */
  courseId: number | null;
  status: CourseStatus | null;
  /** The course has a student, or a trial that is still running. */
  isStudied: SqlBool;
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
    // An edit locks the course and then the file. The same order here avoids a deadlock.
    for (const { courseId } of await this.usesOf(file)) if (courseId !== null) await this.courses.lock(courseId);
    await this.database.kysely.selectFrom('files').select('id').where('id', '=', file.id).forUpdate().execute();
    const uses = await this.usesOf(file);
    const isRemovable = uses.every(({ status }) => status === 'archived');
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
    const trialsSince = new Date(this.clock.now().getTime() - TRIAL_DAYS * DAY_MS);
    return this.database.kysely
      .selectFrom('fileUses')
      .leftJoin('courses', (join) => join.on('courses.id', '=', courseOfUse))
      .select((eb) => {
        const trials = eb
          .selectFrom('trials')
          .select('trials.courseId')
          .whereRef('trials.courseId', '=', 'courses.id')
          .where('startedAt', '>', trialsSince);
        const isStudied = eb('enrollmentCount', '>', 0).or(eb.exists(trials));
        return ['purpose', 'subjectId', 'courses.id as courseId', 'status', isStudied.as('isStudied')];
      })
      .where('fileId', '=', id)
      .orderBy('courses.id')
      .execute();
  }
}
