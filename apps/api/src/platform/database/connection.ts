import { StartupError } from '@mirqat/server-runtime';
import type { Type } from '@nestjs/common';
import pg from 'pg';
import { DataSource } from 'typeorm';
import type { Config } from '../config';
import { poolOf } from './database.service';
import { openEmbeddedDatabase } from './embedded-database';
import { createKysely } from './kysely';
import { ReadableNames } from './naming';
import { watchForSilence } from './silence-watch';
import type { Queries } from './tables';

export interface Schema {
  entities: Type[];
  migrations: Type[];
}

export interface Connection {
  dataSource: DataSource;
  /** For an operator's command, which has no `DatabaseService`. It joins no transaction. */
  kysely: Queries;
  close: () => Promise<void>;
}

const POOL_SIZE = 20;
/** Also what turns a query that stepped outside its transaction into an error instead of a hang. */
const CONNECT_TIMEOUT_MS = 20_000;
const SILENCE = { checkEveryMs: 5000, answerWithinMs: CONNECT_TIMEOUT_MS };
/** Without these, a query to a server whose machine has vanished would wait for ever. */
const NOTICES_LOST_SERVER = { keepAlive: true, keepAliveInitialDelayMillis: 10_000 };

/** Connects to PostgreSQL, or to the embedded database when no address is set. */
export async function connect(config: Pick<Config, 'databaseUrl' | 'dataDir'>, schema: Schema): Promise<Connection> {
  const embedded = config.databaseUrl ? null : await openEmbeddedDatabase(config.dataDir);
  const dataSource = new DataSource({
    type: 'postgres',
    driver: pg,
    ...schema,
    namingStrategy: new ReadableNames(),
    // Counts and sums of money are far below 2^53.
    parseInt8: true,
    installExtensions: false,
    connectTimeoutMS: CONNECT_TIMEOUT_MS,
    ...(embedded
      ? {
          username: 'postgres',
          database: 'postgres',
          poolSize: 1,
          extra: { stream: embedded.createSocket, idleTimeoutMillis: 0, ssl: false },
        }
      : { url: config.databaseUrl ?? undefined, poolSize: POOL_SIZE, extra: NOTICES_LOST_SERVER }),
  });
  await dataSource.initialize().catch((error: unknown) => {
    if (embedded) throw error;
    const { message, code = 'no answer' } = error as NodeJS.ErrnoException;
    throw new StartupError(`Cannot connect to the database at DATABASE_URL: ${message || code}.`);
  });
  const stopWatching = embedded ? null : watchForSilence(poolOf(dataSource), SILENCE);
  return {
    dataSource,
    kysely: createKysely((statement) => poolOf(dataSource).query(statement)),
    async close() {
      // Closing waits for running queries, so the watch outlasts it.
      await dataSource.destroy();
      stopWatching?.();
      await embedded?.close();
    },
  };
}
