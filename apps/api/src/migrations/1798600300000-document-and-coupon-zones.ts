import { ForwardMigration } from '../platform/database/forward-migration';

const SITE_ZONE = `coalesce((SELECT value #>> '{}' FROM settings WHERE key = 'timezone'), 'Asia/Riyadh')`;

/**
 * Documents keep the time that they show now; a default fills them, since a trigger refuses an update. A coupon's day is
 * read at its noon, which is the day that was typed even if the zone has changed since.
 */
export class DocumentAndCouponZones1798600300000 extends ForwardMigration {
  readonly sql = `
    DO $$ BEGIN
      EXECUTE format('ALTER TABLE "documents" ADD "timezone" text NOT NULL DEFAULT %L', ${SITE_ZONE});
    END $$;
    ALTER TABLE "documents" ALTER "timezone" DROP DEFAULT;

    ALTER TABLE "coupons" ADD "last_day" date;
    UPDATE coupons SET last_day = ((expires_at - interval '12 hours') AT TIME ZONE ${SITE_ZONE})::date
    WHERE to_char(expires_at AT TIME ZONE 'UTC', 'HH24:MI:SS.MS') IN ('19:59:59.999', '20:59:59.999');
    UPDATE coupons SET expires_at = (last_day + time '23:59:59.999') AT TIME ZONE ${SITE_ZONE} WHERE last_day IS NOT NULL;
  `;
}
