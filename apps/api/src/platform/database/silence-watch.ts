import pg, { type Pool, type PoolClient } from 'pg';

interface Waits {
  checkEveryMs: number;
  answerWithinMs: number;
}

/** A refusal is an answer too: a server that is full or stopping still finishes the queries that it has. */
async function isSilent(pool: Pool, answerWithinMs: number): Promise<boolean> {
  const probe = new pg.Client({ ...pool.options, connectionTimeoutMillis: answerWithinMs });
  probe.on('error', () => undefined);
  try {
    await probe.connect();
    return false;
  } catch (error) {
    return (error as Error).message === 'timeout expired';
  } finally {
    probe.end().catch(() => undefined);
  }
}

/**
 * Breaks the connections that wait on a frozen server, whose machine keeps them open. A timeout on queries would also
 * end a backup or a migration, so a long wait only prompts a try at a new connection. Gives the way to stop.
 */
export function watchForSilence(pool: Pool, { checkEveryMs, answerWithinMs }: Waits): () => void {
  const inUse = new Set<PoolClient>();
  let inUseSinceLastCheck = new Set<PoolClient>();
  let isChecking = false;
  pool.on('acquire', (client) => inUse.add(client));
  pool.on('release', (_error, client) => {
    inUse.delete(client);
    inUseSinceLastCheck.delete(client);
  });

  async function check(): Promise<void> {
    isChecking = true;
    if (inUseSinceLastCheck.size > 0 && (await isSilent(pool, answerWithinMs)))
      for (const client of inUse) client.connection.stream.destroy();
    inUseSinceLastCheck = new Set(inUse);
    isChecking = false;
  }

  const timer = setInterval(() => {
    if (!isChecking) void check();
  }, checkEveryMs).unref();
  return () => {
    clearInterval(timer);
  };
}
