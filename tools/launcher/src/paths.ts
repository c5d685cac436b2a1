import { join } from 'node:path';
import type { AppName } from '@mirqat/domain';

/** This program is built into `dist/launcher`. */
export const DIST_DIR = join(__dirname, '..');
export const PACKAGE_DIR = join(DIST_DIR, '..');

export const APP_FOLDERS: Record<AppName, string> = {
  storefront: 'storefront',
  teacher: 'teacher-portal',
  admin: 'admin-console',
};
export const API_PROGRAM = join(DIST_DIR, 'api/main.js');
export const API_COMMANDS = join(DIST_DIR, 'api/commands.js');
export const hostProgram = (app: AppName): string => join(DIST_DIR, APP_FOLDERS[app], 'server/main.js');
