import { ForwardMigration } from '../platform/database/forward-migration';

/** Certificates keep the day that they show now. */
export class CertificateDays1798600300002 extends ForwardMigration {
  readonly sql = `
    ALTER TABLE "certificates" ADD "issued_on" date;
    UPDATE certificates SET issued_on =
      (issued_at AT TIME ZONE coalesce((SELECT value #>> '{}' FROM settings WHERE key = 'timezone'), 'Asia/Riyadh'))::date;
    ALTER TABLE "certificates" ALTER "issued_on" SET NOT NULL;
  `;
}
