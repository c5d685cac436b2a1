// Writes the SQL of released migrations, so what it writes for them must never change.

/** A table of sums that triggers keep equal to a recount. A key may have several rows, which a reader adds up. */
export interface KeptTotal {
  name: string;
  /** Columns and their types. One named `hour` takes the sources' moments, and gives the table `NAME_between()`. */
  keys: Record<string, string>;
  sums: string[];
  /** For each table, what its `rows` add: the keys and then the sums, in order and never null. */
  sources: Record<string, (rows: string) => string>;
  indexes: string[];
}

const hourOf = (moment: string): string => `date_trunc('hour', ${moment}, 'UTC')`;
const each = (names: string[], write: (name: string) => string, separator = ', '): string =>
  names.map(write).join(separator);
const columnsOf = ({ keys, sums }: KeptTotal): string => [...Object.keys(keys), ...sums].join(', ');

const everything = (total: KeptTotal): string =>
  Object.entries(total.sources)
    .map(([table, select]) => `(${select(table)})`)
    .join(' UNION ALL ');

function summed(total: KeptTotal, rows: string, keys = Object.keys(total.keys)): string {
  const groupOf = (key: string): string => (key === 'hour' ? hourOf(key) : key);
  const columns = [
    ...keys.map((key) => `${groupOf(key)} AS ${key}`),
    ...total.sums.map((sum) => `sum(${sum})::bigint AS ${sum}`),
  ];
  return `SELECT ${columns.join(', ')} FROM (${rows}) part (${columnsOf(total)})
    ${keys.length > 0 ? `GROUP BY ${each(keys, groupOf)}` : ''} HAVING ${each(total.sums, (sum) => `sum(${sum}) <> 0`, ' OR ')}`;
}

/** A row that another transaction holds is passed over for a new one, so a total never makes a writer wait or deadlock. */
function apply(total: KeptTotal, rows: string): string {
  const { name, sums } = total;
  const keys = Object.keys(total.keys);
  return `FOR change IN ${summed(total, rows)} LOOP
    UPDATE ${name} SET ${each(sums, (sum) => `${sum} = ${sum} + change.${sum}`)}
    WHERE id = (SELECT id FROM ${name} WHERE ${each(keys, (key) => `${key} = change.${key}`, ' AND ')} LIMIT 1 FOR UPDATE SKIP LOCKED)
    RETURNING id, ${each(sums, (sum) => `${sum} = 0`, ' AND ')} INTO changed_id, is_empty;
    IF NOT FOUND THEN
      INSERT INTO ${name} (${columnsOf(total)}) VALUES (${each([...keys, ...sums], (column) => `change.${column}`)});
    ELSIF is_empty THEN
      DELETE FROM ${name} WHERE id = changed_id;
    END IF;
  END LOOP;`;
}

function triggers(total: KeptTotal, table: string, select: (rows: string) => string): string {
  const keep = `keep_${total.name}_of_${table}`;
  const added = select('new_rows');
  const removed = `SELECT ${[...Object.keys(total.keys), ...total.sums.map((sum) => `-${sum}`)].join(', ')}
    FROM (${select('old_rows')}) gone (${columnsOf(total)})`;
  const on = (event: string, tables: string): string =>
    `CREATE TRIGGER ${total.name}_on_${event} AFTER ${event} ON ${table} REFERENCING ${tables}
     FOR EACH STATEMENT EXECUTE FUNCTION ${keep}();`;
  return `
    CREATE FUNCTION ${keep}() RETURNS trigger LANGUAGE plpgsql AS $$
    DECLARE change record; changed_id bigint; is_empty boolean;
    BEGIN
      IF TG_OP = 'INSERT' THEN ${apply(total, added)}
      ELSIF TG_OP = 'DELETE' THEN ${apply(total, removed)}
      ELSE ${apply(total, `(${added}) UNION ALL (${removed})`)}
      END IF;
      RETURN NULL;
    END $$;
    ${on('insert', 'NEW TABLE AS new_rows')}
    ${on('delete', 'OLD TABLE AS old_rows')}
    ${on('update', 'OLD TABLE AS old_rows NEW TABLE AS new_rows')}`;
}

/** Whole hours come from the table and the minutes at either end from the sources, so any zone and moment is exact. */
function between(total: KeptTotal): string {
  const { hour: _hour, ...keys } = total.keys;
  const names = Object.keys(keys);
  const results = [...Object.entries(keys).map((key) => key.join(' ')), ...total.sums.map((sum) => `${sum} bigint`)];
  const span = (rows: string, from: string, to: string): string =>
    `SELECT ${columnsOf(total)} FROM ${rows} WHERE hour >= ${from} AND hour < ${to}`;
  const whole = span(total.name, 'first_hour', 'last_hour');
  const sources = `(${everything(total)}) source (${columnsOf(total)})`;
  const ragged = [whole, span(sources, 'since', 'first_hour'), span(sources, 'last_hour', 'until')].join(' UNION ALL ');
  return `
    CREATE FUNCTION ${total.name}_between(since timestamptz, until timestamptz) RETURNS TABLE (${results.join(', ')})
    LANGUAGE plpgsql STABLE ROWS 10 SET jit = off AS $$
    #variable_conflict use_column
    DECLARE
      first_hour timestamptz := least(until, ${hourOf(`since + interval '1 hour' - interval '1 microsecond'`)});
      last_hour timestamptz := greatest(first_hour, ${hourOf('until')});
    BEGIN
      IF first_hour = since AND last_hour = until THEN RETURN QUERY ${summed(total, whole, names)};
      ELSE RETURN QUERY ${summed(total, ragged, names)};
      END IF;
    END $$;`;
}

/** The table, filled from what is there, its triggers, and `recount_NAME()`, which fills it afresh. */
export function keep(total: KeptTotal): string {
  const { name, keys, sums, sources, indexes } = total;
  const columns = [...Object.entries(keys).map((key) => key.join(' ')), ...sums.map((sum) => `${sum} bigint`)];
  return `
    CREATE TABLE ${name} (id bigint GENERATED BY DEFAULT AS IDENTITY PRIMARY KEY, ${each(columns, (column) => `${column} NOT NULL`)});
    ${Object.entries(sources)
      .map(([table, select]) => triggers(total, table, select))
      .join('')}
    CREATE FUNCTION recount_${name}() RETURNS void LANGUAGE plpgsql AS $$
    BEGIN
      LOCK ${Object.keys(sources).join(', ')} IN SHARE MODE;
      DELETE FROM ${name};
      INSERT INTO ${name} (${columnsOf(total)}) ${summed(total, everything(total))} ORDER BY 1;
    END $$;
    SELECT recount_${name}();
    ${each(indexes, (index) => `CREATE INDEX ON ${name} ${index};`, '')}
    ANALYZE ${name};
    ${'hour' in keys ? between(total) : ''}`;
}
