import { ForwardMigration } from '../platform/database/forward-migration';

export class MailSentTimes1798600900001 extends ForwardMigration {
  readonly sql = `
    ALTER TABLE "emails" ADD "sent_at" TIMESTAMP WITH TIME ZONE;
    CREATE INDEX "emails_sent_at_idx" ON "emails" ("sent_at") WHERE sent_at IS NOT NULL;
  `;
}
