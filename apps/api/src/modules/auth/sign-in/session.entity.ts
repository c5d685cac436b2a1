import { Column, Entity, Index, PrimaryColumn } from 'typeorm';

/** What a cookie stands for. connect-pg-simple reads and writes it, and fixes its column names. */
@Entity('sessions')
@Index(['expire'])
export class Session {
  @PrimaryColumn('text') sid!: string;
  @Column('jsonb') sess!: unknown;
  @Column('timestamptz') expire!: Date;
}
