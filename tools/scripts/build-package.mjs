// npm's `prepare`: a tarball, and an install from a git address, must carry the built programs.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { buildIfStale } from './prepare.mjs';
import { WORKSPACE } from './run.mjs';

// An install that omits the development packages has nothing to build with.
if (existsSync(join(WORKSPACE, 'node_modules/nx'))) await buildIfStale();
