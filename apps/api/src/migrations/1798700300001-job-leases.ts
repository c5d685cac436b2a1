import { ForwardMigration } from '../platform/database/forward-migration';

export class JobLeases1798700300001 extends ForwardMigration {
  readonly sql = `
    CREATE TABLE "job_leases" (
      "job_id" uuid NOT NULL,
      "renewed_at" TIMESTAMP WITH TIME ZONE NOT NULL,
      CONSTRAINT "job_leases_pkey" PRIMARY KEY ("job_id")
    );
  `;
}
