import { existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { StartupError } from '@mirqat/server-runtime';
import { NestFactory } from '@nestjs/core';
import { AppModule } from '../app.module';
import { API_PREFIX } from '../platform/http/configure-http';
import { buildOpenApiDocument } from '../platform/http/openapi';
import { PlatformModule, type PlatformOptions } from '../platform/platform.module';
import type { ApiDocument } from './breaking-changes';
import { compatibilityFault } from './compatibility';

export async function writeOpenApi([path]: string[]): Promise<void> {
  if (!path) throw new StartupError('Name the file to write.');
  // A preview builds the routes without making any provider, so neither settings nor a database are read.
  const platform = PlatformModule.register({ config: {}, dataSource: {} } as PlatformOptions);
  const app = await NestFactory.create(AppModule.on(platform), { preview: true, logger: false, abortOnError: false });
  app.setGlobalPrefix(API_PREFIX);
  await writeFile(path, `${JSON.stringify(buildOpenApiDocument(app), null, 1)}\n`);
}

/** Fails on a break since the released document that the changelog does not name. */
export async function checkCompatibility([currentPath, releasedPath, changelogPath]: string[]): Promise<void> {
  if (!currentPath || !releasedPath || !changelogPath)
    throw new StartupError('Name the current document, the released one and the changelog.');
  if (!existsSync(releasedPath))
    throw new StartupError(`${releasedPath} is missing. It is written when \`npm version\` makes a release.`);
  const read = async (path: string): Promise<ApiDocument> => JSON.parse(await readFile(path, 'utf8')) as ApiDocument;
  const changelog = await readFile(changelogPath, 'utf8');
  const fault = compatibilityFault(await read(releasedPath), await read(currentPath), changelog);
  if (fault) throw new StartupError(fault);
}
