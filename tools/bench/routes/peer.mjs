// Vendure, a commerce server on the same stack, against the same floor. It is installed from npm for the run and
// removed afterwards, unless BENCH_PEER_DIR names a folder to keep it in.
import { execFileSync, fork } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { MACHINE } from '../api.mjs';
import { searchPhrase } from './busy-routes.mjs';
import { startFloor } from '../floor.mjs';
import { againstFloor, warmFloor } from '../load.mjs';
import { databaseNamed, openSite } from '../site.mjs';

const VERSION = '3.8.2';
const PRODUCTS = 2000;
const START_MS = 10 * 60_000;
const PLAIN = 'id name slug description';
const FIELDS = `${PLAIN} variants { priceWithTax }`;

/** @type {(fields: string) => [string, () => object]} */
const listOf = (fields) => [
  `query ($skip: Int) { products(options: { take: 24, skip: $skip }) { totalItems items { ${fields} } } }`,
  () => ({ skip: 24 * randomInt(10) }),
];

/** Each query, and its variables. @type {Record<string, [string, () => object]>} */
const QUERIES = {
  list: listOf(PLAIN),
  'list with prices': listOf(FIELDS),
  detail: [`query ($id: ID) { product(id: $id) { ${FIELDS} } }`, () => ({ id: 1 + randomInt(PRODUCTS) })],
  search: [
    `query ($term: String) { search(input: { term: $term, take: 24, groupByProduct: true }) {
       totalItems items { productId productName description priceWithTax { ... on PriceRange { min } } } } }`,
    () => ({ term: searchPhrase() }),
  ],
};

function install(/** @type {string} */ folder) {
  if (existsSync(join(folder, 'node_modules/.package-lock.json'))) return;
  console.log(`Installing Vendure ${VERSION}…`);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), '{ "private": true }');
  const options = ['--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'];
  execFileSync('npm', ['install', ...options, `@vendure/core@${VERSION}`, 'pg@8'], { cwd: folder, stdio: 'inherit' });
}

async function measure(/** @type {string} */ origin, /** @type {string} */ floorOrigin) {
  const floor = await warmFloor(floorOrigin);
  /** @type {Record<string, object>} */
  const results = {};
  for (const [name, [query, variables]] of Object.entries(QUERIES)) {
    const next = () => ({
      method: /** @type {const} */ ('POST'),
      path: '/shop-api',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ query, variables: variables() }),
    });
    // GraphQL answers 200 to a query that failed.
    const { errors } = await (await fetch(origin + next().path, next())).json();
    if (errors) throw new Error(JSON.stringify(errors));
    results[name] = await againstFloor(floor, { origin, next }, { warmUp: { duration: 8 }, round: { duration: 6 } });
    console.error(name, results[name]);
  }
  return results;
}

const keptFolder = process.env.BENCH_PEER_DIR;
const folder = keptFolder ?? mkdtempSync(join(tmpdir(), 'mirqat-peer-'));
try {
  install(folder);
  const [site, port] = [await openSite('usual'), randomInt(20_000, 30_000)];
  const env = {
    NODE_ENV: 'production',
    VENDURE_DISABLE_TELEMETRY: 'true',
    PEER_FOLDER: folder,
    DATABASE_URL: await databaseNamed('peer'),
    PORT: String(port),
    PRODUCTS: String(PRODUCTS),
  };
  const floor = await startFloor(site.url);
  const peer = fork(join(import.meta.dirname, 'peer-server.mjs'), { cwd: folder, env });
  const exited = once(peer, 'exit');
  try {
    await Promise.race([once(peer, 'message', { signal: AbortSignal.timeout(START_MS) }), exited]);
    if (peer.exitCode !== null) throw new Error('Vendure did not start');
    const results = await measure(`http://127.0.0.1:${port}`, floor.origin);
    console.log(`Vendure ${VERSION} with ${PRODUCTS} products. ${MACHINE}`);
    console.table(results);
  } finally {
    peer.kill('SIGKILL');
    await Promise.all([exited, floor.stop()]);
  }
} finally {
  if (!keptFolder) rmSync(folder, { recursive: true });
}
