import { join } from 'node:path';

export const WORKSPACE_DIR = join(import.meta.dirname, '../..');
export const DIST_DIR = join(WORKSPACE_DIR, 'dist');
export const CACHE_DIR = join(WORKSPACE_DIR, 'node_modules/.vite');
