/** Written by any request, a refused one included. */
const BOOKKEEPING = ['sessions', 'sign_ins', 'active_days'];

/** A trigger on each table notes a committed change. The replica role keeps triggers and foreign keys out of the undoing. */
const INSTALL = `
  CREATE SCHEMA snapshot;
  CREATE TABLE snapshot.touched (name text);
  CREATE TABLE snapshot.tables AS
    SELECT attrelid::regclass::text AS name, 'snapshot.t' || attrelid AS copy, string_agg(quote_ident(attname), ', ') AS columns
    FROM pg_attribute JOIN pg_class ON pg_class.oid = attrelid
    WHERE ((relkind = 'r' AND relnamespace = 'public'::regnamespace) OR attrelid = 'pgboss.job'::regclass)
      AND attnum > 0 AND NOT attisdropped AND attgenerated = '' GROUP BY attrelid;
  CREATE FUNCTION snapshot.touch() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN INSERT INTO snapshot.touched VALUES (TG_ARGV[0]); RETURN NULL; END $$;
  DO $$ DECLARE one record; BEGIN
    FOR one IN TABLE snapshot.tables LOOP
      EXECUTE format('CREATE TABLE %s AS SELECT %s FROM %s', one.copy, one.columns, one.name);
      EXECUTE format('CREATE TRIGGER touch AFTER INSERT OR UPDATE OR DELETE ON %s FOR EACH ROW
                      EXECUTE FUNCTION snapshot.touch(%L)', one.name, one.name);
    END LOOP;
  END $$;
  CREATE FUNCTION snapshot.undo() RETURNS SETOF text LANGUAGE plpgsql SET session_replication_role = replica AS $$
    DECLARE one record; BEGIN
      FOR one IN WITH taken AS (DELETE FROM snapshot.touched RETURNING name)
                 SELECT * FROM snapshot.tables WHERE name IN (TABLE taken) LOOP
        EXECUTE format('DELETE FROM %s', one.name);
        EXECUTE format('INSERT INTO %s (%s) OVERRIDING SYSTEM VALUE TABLE %s', one.name, one.columns, one.copy);
        RETURN NEXT one.name;
      END LOOP;
    END $$`;

/** Remembers a site's rows, so that each of thousands of requests can start from the same ones. */
export async function takeSnapshot(site) {
  await site.rows(INSTALL);
  return {
    /** How many rows have been written since the last undoing. */
    async writes() {
      return (await site.rows('SELECT name FROM snapshot.touched WHERE name <> ALL($1)', [BOOKKEEPING])).length;
    },
    /** Puts the rows back, and names the tables that had changed. */
    async undo() {
      const changed = await site.rows('SELECT snapshot.undo() AS name');
      return changed.map(({ name }) => name).filter((name) => !BOOKKEEPING.includes(name));
    },
  };
}
