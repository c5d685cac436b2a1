// node tools/bench/data/main.mjs SIZE fills the migrated, empty database at DATABASE_URL.
import { generate, SIZES } from './generate.mjs';

const [name = ''] = process.argv.slice(2);
if (!Object.hasOwn(SIZES, name) || !process.env.DATABASE_URL) {
  console.error(`Set DATABASE_URL and name a size: ${Object.keys(SIZES).join(', ')}.`);
  process.exit(1);
}
await generate(process.env.DATABASE_URL, /** @type {import('./generate.mjs').SizeName} */ (name));
