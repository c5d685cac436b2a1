import type { CaptionLanguage } from '@mirqat/domain';
import { Column, DeleteDateColumn, Entity, Index } from 'typeorm';
import { IdColumn, References } from '../../../platform';
import { StoredFile } from '../../media';
import { Course } from '../course.entity';
import type { CourseItem } from '../items/course-item.entity';
import { Section } from './section.entity';

@Entity('lessons')
@Index(['courseId', 'position'])
@Index(['sectionId'])
@Index(['videoFileId'])
@Index(['nextVideoFileId'])
export class Lesson {
  @IdColumn() id!: number;
  @Column('int') courseId!: number;
  @References(() => Course, 'course_id', 'CASCADE') course!: Course;
  @Column('int', { nullable: true }) sectionId!: number | null;
  @References(() => Section, 'section_id') section!: Section | null;
  /** Its place among all the course's lessons, not in its section. */
  @Column('int') position!: number;

  @Column('text', { nullable: true }) title!: string | null;
  @Column('text', { nullable: true }) titleAr!: string | null;
  @Column('text', { select: false, default: '' }) searchTitle!: string;
  @Column('text', { nullable: true }) description!: string | null;
  @Column('text', { nullable: true }) content!: string | null;
  @Column('text', { nullable: true }) materials!: string | null;
  // A file never changes, so its name and size are copied here, which spares lists a second query.
  @Column('jsonb', { default: [] }) materialFiles!: { code: string; name: string; size: number }[];
  /** It is read in the page. */
  @Column('jsonb', { nullable: true }) pdf!: { code: string; name: string; size: number } | null;
  @Column('jsonb', { default: [] }) captions!: { language: CaptionLanguage; code: string; name: string }[];
  /** Its recording, which may be a sound. Whatever is said of a lesson's video holds for that too. */
  @Column('int', { nullable: true }) videoFileId!: number | null;
  @References(() => StoredFile, 'video_file_id') videoFile!: StoredFile | null;
  @Column('text', { nullable: true }) videoLink!: string | null;
  /** An upload that takes over once it can play. */
  @Column('int', { nullable: true }) nextVideoFileId!: number | null;
  @References(() => StoredFile, 'next_video_file_id') nextVideoFile!: StoredFile | null;
  /** Rises when the video is replaced: seconds of the old one mean nothing in the new one. */
  @Column('int', { default: 0 }) videoVersion!: number;
  /** Measured from an uploaded video; otherwise what the teacher said. */
  @Column('int', { default: 0 }) durationSeconds!: number;

  @Column('boolean', { default: false }) isPreview!: boolean;
  @Column('boolean', { default: true }) isPublished!: boolean;
  /** Its place on the course's path. Only `LessonsService` loads it. */
  item!: CourseItem;
  @Column('timestamptz') createdAt!: Date;
  /**
   * A deleted lesson keeps only its title, for the notes and questions written under it. TypeORM leaves it out unless
   * asked, and it is never published, so a Kysely query needs to check this column only where it reads hidden lessons too.
   */
  @DeleteDateColumn({ type: 'timestamptz' }) deletedAt!: Date | null;
}
