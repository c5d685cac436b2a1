import { Column, Entity, Index } from 'typeorm';
import { IdColumn, References } from '../../../platform';
import { Lesson } from '../../courses';
import { User } from '../../users';

/** Nobody but its writer reads it. */
@Entity('lesson_notes')
@Index(['userId', 'lessonId'])
@Index(['lessonId'])
export class LessonNote {
  @IdColumn() id!: number;
  @Column('int') userId!: number;
  @References(() => User, 'user_id') user!: User;
  @Column('int') lessonId!: number;
  @References(() => Lesson, 'lesson_id') lesson!: Lesson;
  /** The moment of the video that it is pinned to. Null in a lesson that has none. */
  @Column('int', { nullable: true }) seconds!: number | null;
  @Column('text') content!: string;
  @Column('timestamptz') createdAt!: Date;
}
