import { writeFile } from 'node:fs/promises';
import { StartupError } from '@mirqat/runtime';
import { NestFactory } from '@nestjs/core';
import { AppModule } from '../app.module';
import { API_PREFIX } from '../platform/http/configure-http';
import { buildOpenApiDocument } from '../platform/http/openapi';
import { PlatformModule, type PlatformOptions } from '../platform/platform.module';

export async function writeOpenApi([path]: string[]): Promise<void> {
  if (!path) throw new StartupError('Name the file to write.');
  // A preview builds the routes without making any provider, so neither settings nor a database are read.
  const platform = PlatformModule.register({ config: {}, dataSource: {} } as PlatformOptions);
  const app = await NestFactory.create(AppModule.on(platform), { preview: true, logger: false, abortOnError: false });
  app.setGlobalPrefix(API_PREFIX);
  await writeFile(path, JSON.stringify(buildOpenApiDocument(app)));
}
