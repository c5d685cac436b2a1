import { readFile, writeFile } from 'node:fs/promises';
import { StartupError } from '@mirqat/server-runtime';
import { NestFactory } from '@nestjs/core';
import { AppModule } from '../app.module';
import { API_PREFIX } from '../platform/http/configure-http';
import { buildOpenApiDocument } from '../platform/http/openapi';
import { PlatformModule, type PlatformOptions } from '../platform/platform.module';
import { breakingChanges, type ApiDocument } from './breaking-changes';

/** Writes the document, unless it would break a client of one of the older documents that are named after it. */
export async function writeOpenApi([path, ...olderPaths]: string[]): Promise<void> {
  if (!path) throw new StartupError('Name the file to write.');
  // A preview builds the routes without making any provider, so neither settings nor a database are read.
  const platform = PlatformModule.register({ config: {}, dataSource: {} } as PlatformOptions);
  const app = await NestFactory.create(AppModule.on(platform), { preview: true, logger: false, abortOnError: false });
  app.setGlobalPrefix(API_PREFIX);
  const text = `${JSON.stringify(buildOpenApiDocument(app), null, 1)}\n`;
  const older = await Promise.all(olderPaths.map((olderPath) => readFile(olderPath, 'utf8')));
  const changes = new Set(
    older.flatMap((one) => breakingChanges(JSON.parse(one) as ApiDocument, JSON.parse(text) as ApiDocument)),
  );
  if (changes.size > 0)
    throw new StartupError(`These changes would break an older client:\n${[...changes].join('\n')}`);
  await writeFile(path, text);
}
