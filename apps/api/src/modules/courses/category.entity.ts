import { Column, Entity, Unique } from 'typeorm';
import { IdColumn } from '../../platform';

@Entity('categories')
@Unique(['slug'])
export class Category {
  @IdColumn() id!: number;
  @Column('text') slug!: string;
  @Column('text') name!: string;
  @Column('text') nameAr!: string;
}
