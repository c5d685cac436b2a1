import { Column, Entity, Index } from 'typeorm';
import { IdColumn, References } from '../../platform';
import { StoredFile } from '../media';
import { Course } from './course.entity';

@Entity('lessons')
@Index(['courseId', 'position'])
export class Lesson {
  @IdColumn() id!: number;
  @Column('int') courseId!: number;
  @References(() => Course, 'course_id', 'CASCADE') course!: Course;
  /** Lessons that share a position stand in the order in which they were made. */
  @Column('int') position!: number;

  @Column('text', { nullable: true }) title!: string | null;
  @Column('text', { nullable: true }) titleAr!: string | null;
  @Column('text', { nullable: true }) description!: string | null;
  @Column('text', { nullable: true }) content!: string | null;
  @Column('text', { nullable: true }) materials!: string | null;
  @Column('int', { nullable: true }) videoFileId!: number | null;
  @References(() => StoredFile, 'video_file_id') videoFile!: StoredFile | null;
  @Column('text', { nullable: true }) videoLink!: string | null;
  /** Measured from an uploaded video; otherwise what the teacher said. */
  @Column('int', { default: 0 }) durationSeconds!: number;

  @Column('boolean', { default: false }) isPreview!: boolean;
  @Column('boolean', { default: true }) isPublished!: boolean;
  @Column('timestamptz') createdAt!: Date;
}
