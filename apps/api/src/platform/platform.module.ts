import { ClsPluginTransactional } from '@nestjs-cls/transactional';
import { TransactionalAdapterTypeOrm } from '@nestjs-cls/transactional-adapter-typeorm';
import { Global, Module, type DynamicModule } from '@nestjs/common';
import { APP_FILTER, APP_PIPE } from '@nestjs/core';
import { ClsModule } from 'nestjs-cls';
import { LoggerModule } from 'nestjs-pino';
import { DataSource } from 'typeorm';
import { Caches } from './caches';
import { Clock } from './clock';
import { Config } from './config';
import { Database } from './database/database';
import { Edits } from './edits';
import { ErrorFilter } from './errors/error.filter';
import { EventBus } from './events';
import { HealthController } from './http/health.controller';
import { InputPipe } from './http/input.pipe';
import { loggingOptions } from './http/logging';
import { Jobs } from './jobs';
import { Mailer } from './mailer';
import { Metrics } from './operations/metrics';
import { Operations } from './operations/operations';
import { PdfRenderer } from './pdf';
import { RateLimits } from './rate-limits';
import { RedisLink } from './redis/redis-link';
import { KeptAnswers } from './retries/kept-answers';
import { SmsSender } from './sms';
import { FileStorage } from './storage/file-storage';
import { openStorage, openUnfinishedFiles } from './storage/open-storage';
import { UnfinishedFiles } from './storage/unfinished-files';

export interface PlatformOptions {
  config: Config;
  dataSource: DataSource;
}

@Global()
@Module({})
export class PlatformModule {
  static register({ config, dataSource }: PlatformOptions): DynamicModule {
    const services = [
      Caches,
      Clock,
      Database,
      Edits,
      EventBus,
      Jobs,
      KeptAnswers,
      Mailer,
      Metrics,
      PdfRenderer,
      RateLimits,
      RedisLink,
      SmsSender,
    ];
    const transactions = new ClsPluginTransactional({
      adapter: new TransactionalAdapterTypeOrm({ dataSourceToken: DataSource }),
    });
    return {
      module: PlatformModule,
      imports: [LoggerModule.forRoot(loggingOptions(config)), ClsModule.forRoot({ plugins: [transactions] })],
      controllers: [HealthController],
      providers: [
        ...services,
        Operations,
        { provide: Config, useValue: config },
        { provide: DataSource, useValue: dataSource },
        { provide: FileStorage, useFactory: () => openStorage(config) },
        { provide: UnfinishedFiles, useFactory: openUnfinishedFiles, inject: [Config, FileStorage] },
        { provide: APP_FILTER, useClass: ErrorFilter },
        { provide: APP_PIPE, useClass: InputPipe },
      ],
      exports: [...services, Config, DataSource, FileStorage, UnfinishedFiles],
    };
  }
}
