import { join } from 'node:path';
import { serveApp } from '@mirqat/app-host';

serveApp({ name: 'admin', clientDir: join(__dirname, '../client') });
