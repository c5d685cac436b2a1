import 'reflect-metadata';
import { NestFactory } from '@nestjs/core';
import type { NestExpressApplication } from '@nestjs/platform-express';
import { Logger } from 'nestjs-pino';
import { AppModule } from './app.module';
import type { Config } from './platform';
import { connect } from './platform/database/connection';
import { migrate } from './platform/database/migrate';
import { configureHttp } from './platform/http/configure-http';
import { HttpAdapter } from './platform/http/http-adapter';
import { PlatformModule } from './platform/platform.module';
import { schema } from './schema';

export interface Api {
  app: NestExpressApplication;
  close: () => Promise<void>;
}

/** A migrated, ready API that is neither listening nor running jobs. The server, commands and tests all start here. */
export async function createApi(config: Config): Promise<Api> {
  const { dataSource, close: disconnect } = await connect(config, schema);
  try {
    await migrate(dataSource);
    const app = await NestFactory.create<NestExpressApplication>(
      AppModule.on(PlatformModule.register({ config, dataSource })),
      new HttpAdapter(),
      { logger: false, abortOnError: false, bodyParser: false },
    );
    app.useLogger(app.get(Logger));
    configureHttp(app, config);
    await app.init();
    return {
      app,
      async close() {
        await app.close();
        await disconnect();
      },
    };
  } catch (error) {
    await disconnect();
    throw error;
  }
}
