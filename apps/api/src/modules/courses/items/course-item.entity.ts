import { ITEM_KINDS, type ItemKind } from '@mirqat/domain';
import { Check, Column, Entity, Index, Unique } from 'typeorm';
import { CheckOneOf, IdColumn, References } from '../../../platform';
import { Course } from '../course.entity';
import { Section } from '../curriculum/section.entity';
import { Intake } from '../intakes/intake.entity';

/** A lesson, quiz, assignment or live class in its place in the curriculum. Its own module keeps it through `ItemsService`. */
@Entity('course_items')
@Unique(['kind', 'subjectId'])
@Index(['courseId', 'position'])
@Index(['sectionId'])
@Index(['intakeId'])
@CheckOneOf('kind', ITEM_KINDS)
@Check('"opens_after_days" > 0')
export class CourseItem {
  @IdColumn() id!: number;
  @Column('int') courseId!: number;
  @References(() => Course, 'course_id', 'CASCADE') course!: Course;
  @Column('text') kind!: ItemKind;
  /** The id of the lesson, quiz, assignment or class. It is no foreign key, because most belong to higher modules. */
  @Column('int') subjectId!: number;
  @Column('int', { nullable: true }) sectionId!: number | null;
  @References(() => Section, 'section_id') section!: Section | null;
  /** Its place in the whole course, from 1. */
  @Column('int') position!: number;

  // Copied from its subject.
  @Column('text') title!: string;
  @Column('text') titleAr!: string;
  @Column('boolean') isPublished!: boolean;
  @Column('boolean', { default: false }) isPreview!: boolean;
  /** A live class's time. */
  @Column('timestamptz', { nullable: true }) startsAt!: Date | null;
  @Column('timestamptz', { nullable: true }) endsAt!: Date | null;
  /** Set for a live class that is held for one intake. */
  @Column('int', { nullable: true }) intakeId!: number | null;
  @References(() => Intake, 'intake_id') intake!: Intake | null;

  /** Once students have been shown a required item, hiding it earns nobody the certificate. */
  @Column('boolean') wasPublished!: boolean;
  @Column('boolean') isRequired!: boolean;
  @Column('boolean', { default: false }) waitsForPrevious!: boolean;
  @Column('timestamptz', { nullable: true }) opensAt!: Date | null;
  @Column('int', { nullable: true }) opensAfterDays!: number | null;
}
