// The floor: bare node:http and pg, answering any GET with 24 joined rows. `?page=N` chooses them.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import pg from 'pg';

const ROWS = 24;
/** By key and not by offset, so that it reads no row that it does not return. */
const PAGE = `
  SELECT course.id, title, title_ar, description_ar, price, level, rating, enrollment_count, course.created_at,
    first_name, last_name, name_ar
  FROM courses course LEFT JOIN users ON users.id = teacher_id LEFT JOIN categories ON categories.id = category_id
  WHERE course.id > $1 ORDER BY course.id LIMIT ${ROWS}`;

/** Starts it in a process of its own, on a database that has the site's schema. */
export async function startFloor(/** @type {string} */ databaseUrl) {
  const child = fork(import.meta.filename, { env: { DATABASE_URL: databaseUrl }, execArgv: [] });
  const [port] = await once(child, 'message');
  return {
    origin: `http://127.0.0.1:${port}`,
    async stop() {
      child.kill();
      await once(child, 'exit');
    },
  };
}

function serve() {
  const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL, max: 20 });
  const server = createServer(({ url = '' }, response) => {
    const page = Number(/page=(\d+)/.exec(url)?.[1] ?? 1);
    pool.query(PAGE, [(page - 1) * ROWS]).then(
      ({ rows }) => response.setHeader('content-type', 'application/json').end(JSON.stringify(rows)),
      (error) => response.writeHead(500).end(String(error)),
    );
  });
  server.listen(0, '127.0.0.1', () => {
    process.send?.(/** @type {import('node:net').AddressInfo} */ (server.address()).port);
  });
  process.on('disconnect', () => process.exit());
}

if (process.argv[1] === import.meta.filename) serve();
