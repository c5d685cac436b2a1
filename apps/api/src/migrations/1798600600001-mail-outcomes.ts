import { ForwardMigration } from '../platform/database/forward-migration';

/** Mail whose job ran out of attempts stayed queued for ever. The recent is tried again, and the rest has failed. */
export class MailOutcomes1798600600001 extends ForwardMigration {
  readonly sql = `
    ALTER TABLE "emails" ADD "expires_at" TIMESTAMP WITH TIME ZONE;
    ALTER TABLE "emails" DROP CONSTRAINT "emails_status_785c2e";
    ALTER TABLE "emails" ADD CONSTRAINT "emails_status_17f916"
      CHECK ("status" IN ('queued', 'sent', 'kept', 'failed', 'expired'));
    UPDATE emails SET expires_at = coalesce(
      (SELECT expires_at FROM account_tokens WHERE user_id = emails.user_id
       AND hash = encode(sha256(convert_to(substring(emails.text FROM 'token=([A-Za-z0-9_-]+)'), 'UTF8')), 'hex')),
      created_at)
    WHERE status = 'queued' AND text ~ '/(verify-email|reset-password)[?]token=';
    DO $$ BEGIN
      IF to_regclass('pgboss.job') IS NULL THEN RETURN; END IF;
      DELETE FROM pgboss.job WHERE name IN ('send-email', 'send-bulk-email') AND state = 'failed'
        AND created_on < now() - interval '5 days';
      UPDATE pgboss.job SET state = 'created', retry_count = 0, started_on = NULL, completed_on = NULL, output = NULL
      WHERE name IN ('send-email', 'send-bulk-email') AND state = 'failed';
      UPDATE emails SET status = 'failed', text = NULL, html = NULL
      WHERE status = 'queued' AND NOT EXISTS (
        SELECT FROM pgboss.job
        WHERE name IN ('send-email', 'send-bulk-email') AND state <= 'active' AND data ->> 'id' = emails.id::text);
    END $$;
  `;
}
