import { ForwardMigration } from '../platform/database/forward-migration';

export class AuditSearch1798210400000 extends ForwardMigration {
  readonly sql = `
    CREATE INDEX "audit_entries_action_idx" ON "audit_entries" ("action");
    CREATE INDEX "audit_entries_actor_id_idx" ON "audit_entries" ("actor_id");
    CREATE INDEX audit_entries_details_trgm_idx ON audit_entries
      USING gin (CAST(jsonb_path_query_array(details, '$.*') AS text) gin_trgm_ops);
  `;
}
