import { join } from 'node:path';
import { serveApp } from '@mirqat/app-host';

serveApp({ name: 'teacher', clientDir: join(__dirname, '../client') });
