import { rmSync } from 'node:fs';
import { BUILD_STAMP, ensureBuilt } from './prepare.mjs';
import { runOrExit } from './run.mjs';

await ensureBuilt();
// Watching rewrites the built API, so the next `npm start` must not trust it.
rmSync(BUILD_STAMP);
await runOrExit('node', ['dist/launcher/dev.js']);
