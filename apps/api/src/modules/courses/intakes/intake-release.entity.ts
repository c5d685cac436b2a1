import { Column, Entity, Index, PrimaryColumn } from 'typeorm';
import { References } from '../../../platform';
import { CourseItem } from '../items/course-item.entity';
import { Intake } from './intake.entity';

/** When an item opens for one intake, in place of the item's own date and days. */
@Entity('intake_releases')
@Index(['itemId'])
export class IntakeRelease {
  @PrimaryColumn('int') intakeId!: number;
  @References(() => Intake, 'intake_id', 'CASCADE') intake!: Intake;
  @PrimaryColumn('int') itemId!: number;
  @References(() => CourseItem, 'item_id', 'CASCADE') item!: CourseItem;
  @Column('timestamptz') opensAt!: Date;
}
