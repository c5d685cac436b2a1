import { ensureBuilt } from '../scripts/prepare.mjs';

await ensureBuilt();
// Only now, since it needs packages that the line above may have just installed.
await import('./upload-memory.mjs');
