import { Column, Entity, PrimaryColumn } from 'typeorm';

/** When a worker last said that it is still running a job. */
@Entity('job_leases')
export class JobLease {
  @PrimaryColumn('uuid') jobId!: string;
  @Column('timestamptz') renewedAt!: Date;
}
