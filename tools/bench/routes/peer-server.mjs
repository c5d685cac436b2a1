// Vendure as it comes, with its own search plugin, from the folder that peer.mjs installed it in.
import { randomBytes } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { AUDIENCES, OPENINGS, seeded, SUBJECTS } from '../data/words.mjs';
import { query } from '../site.mjs';

const { PEER_FOLDER: folder = '', DATABASE_URL: url = '', PORT, PRODUCTS } = process.env;
const load = createRequire(join(folder, 'package.json'));
const vendure = load('@vendure/core');

const config = {
  apiOptions: { hostname: '127.0.0.1', port: Number(PORT) },
  authOptions: { superadminCredentials: { identifier: 'admin', password: randomBytes(16).toString('hex') } },
  dbConnectionOptions: { type: 'postgres', url, synchronize: true, extra: { max: 20 } },
  paymentOptions: { paymentMethodHandlers: [] },
  logger: new vendure.DefaultLogger({ level: vendure.LogLevel.Error }),
  plugins: [vendure.DefaultSearchPlugin.init({})],
};

/** Products with the words of the generated courses, in Vendure's import format. */
function writeProducts() {
  const { pick, sentence } = seeded(2027);
  const header = `name,slug,description,assets,facets,optionGroups,optionValues,sku,price,taxCategory,stockOnHand,trackInventory,variantAssets,variantFacets`;
  const rows = Array.from({ length: Number(PRODUCTS) }, (_, index) => {
    const neighbours = pick(SUBJECTS);
    const subject = pick(neighbours);
    const about = [subject, subject, pick(neighbours), pick(neighbours)].map(sentence).join(' ');
    return `${pick(OPENINGS)} ${subject} ${pick(AUDIENCES)},p${index},${about},,,,,p${index},99,standard,100,false,,`;
  });
  const path = join(folder, 'products.csv');
  writeFileSync(path, [header, ...rows].join('\n'));
  return path;
}

const INITIAL_DATA = {
  defaultLanguage: 'en',
  defaultZone: 'Asia',
  countries: [{ name: 'Saudi Arabia', code: 'SA', zone: 'Asia' }],
  taxRates: [{ name: 'standard', percentage: 15 }],
  shippingMethods: [],
  paymentMethods: [],
  collections: [],
};
const countOf = async (/** @type {string} */ table) =>
  Number((await query(url, `SELECT count(*) FROM ${table}`))[0].count);

const app = await vendure.bootstrap(config);
if ((await countOf('product')) === 0)
  await load('@vendure/core/cli').populate(async () => app, INITIAL_DATA, writeProducts());
if ((await countOf('search_index_item')) < Number(PRODUCTS)) {
  await app.get(vendure.JobQueueService).start();
  await app
    .get(vendure.SearchService)
    .reindex(await app.get(vendure.RequestContextService).create({ apiType: 'admin' }));
  while ((await countOf('search_index_item')) < Number(PRODUCTS)) await sleep(500);
}
await query(url, 'VACUUM ANALYZE');
process.on('disconnect', () => process.exit());
process.send?.('ready');
