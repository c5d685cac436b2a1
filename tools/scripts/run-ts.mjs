// Runs one TypeScript file: Node 20 cannot do so by itself. Its arguments are at process.argv.slice(3).
import { resolve } from 'node:path';
import { runnerImport } from 'vite';

const [file] = process.argv.slice(2);
if (!file) throw new Error('Usage: node tools/scripts/run-ts.mjs FILE [ARGUMENT...]');
await runnerImport(resolve(file), { resolve: { tsconfigPaths: true } });
